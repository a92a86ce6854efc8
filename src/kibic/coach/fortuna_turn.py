"""Follows a Fortuna Remi turn: where its laying began, and what is left of a plan for it."""

from collections.abc import Sequence

from kibic.bots.fortuna.plan import Plan
from kibic.bots.sampling import sample_game
from kibic.coach.choice import MoveSequence
from kibic.core.cards import TWOS, Card
from kibic.core.game import View
from kibic.games.fortuna.events import Added, Melded
from kibic.games.fortuna.melds import GROUP, Meld, make_meld
from kibic.games.fortuna.moves import DISCARDS
from kibic.games.fortuna.rules import Fortuna, FortunaView


def laid_in_turn(view: View) -> list[Melded | Added]:
    """Return the melds and adds of the turn in progress, the latest first. That of a take is one of them."""
    laid: list[Melded | Added] = []
    for event in reversed(view.history):
        if not isinstance(event, Melded | Added):
            break
        laid.append(event)
    return laid


def points_in_turn(view: View) -> int:
    """Return the points that the seat to move has laid so far in this turn."""
    return sum(
        int(event.meld.points - (_without_card(event).points if isinstance(event, Added) else 0))
        for event in laid_in_turn(view)
    )


def earlier_views(view: View) -> list[View]:
    """Return the seat's view before each meld or add since it drew or took the pile, the earliest first."""
    laid = laid_in_turn(view)
    if any(event.kind == "take" for event in view.history[-len(laid) - 1 :]):
        laid = laid[:-1]
    if not laid:
        return []
    game, seat = sample_game(view, 0), view.seat
    assert isinstance(game, Fortuna)
    assert seat is not None
    views = []
    for event in laid:
        game.events.pop()
        if isinstance(event, Added):
            game.hands[seat].add(event.card)
            game.melds[seat][event.index] = _without_card(event)
        else:
            for card in game.melds[seat].pop().cards:
                game.hands[seat].add(card)
        views.append(game.view(seat))
    return views[::-1]


def rest_of(line: MoveSequence, start: View, view: View) -> MoveSequence | None:
    """Return the moves that finish a line planned at `start`, or None if the player has left it.

    The player may have laid its cards in another order, several at once, or with another of their twos.
    """
    assert isinstance(start, FortunaView)
    assert isinstance(view, FortunaView)
    assert view.seat is not None
    goal = Plan([], start.hand, list(start.melds[view.seat]), 0, view.house.repeat_suits)
    old = len(goal.melds)
    for move in line:
        goal = goal.then(move) if move.undoable else goal

    def leads_there(plan: Plan) -> bool:
        return all(map(_is_part, plan.melds[:old], goal.melds)) and _are_parts(
            plan.melds[old:], goal.melds[old:]
        )

    plan = Plan([], view.hand, list(view.melds[view.seat]), 0, view.house.repeat_suits)
    if not leads_there(plan):
        return None
    while len(plan.hand) > len(goal.hand):
        moves = plan.laying_moves()
        moves.sort(key=lambda move: line.index(move) if move in line else len(line))
        plan = next(filter(leads_there, map(plan.then, moves)))
    thrown = line[-1].card if line[-1].kind == "discard" else None
    if thrown is None:
        return plan.moves
    held = thrown if plan.hand.once & thrown.bit else plan.hand.cards_of(TWOS)[0]
    return [*plan.moves, DISCARDS[held.index]]


def _without_card(event: Added) -> Meld:
    cards = event.meld.cards
    return make_meld(event.meld.low != GROUP, cards[1:] if event.end == "low" else cards[:-1])


def _are_parts(melds: Sequence[Meld], goals: Sequence[Meld]) -> bool:
    """Whether each meld can grow into a goal of its own."""
    return not melds or any(
        _is_part(melds[0], goal) and _are_parts(melds[1:], [*goals[:at], *goals[at + 1 :]])
        for at, goal in enumerate(goals)
    )


def _is_part(meld: Meld, goal: Meld) -> bool:
    ours, theirs = _alike(meld.cards), _alike(goal.cards)
    if GROUP in (meld.low, goal.low):
        return meld.low == goal.low and all(ours.count(card) <= theirs.count(card) for card in ours)
    offset = meld.low - goal.low
    return offset >= 0 and theirs[offset : offset + len(ours)] == ours


def _alike(cards: Sequence[Card]) -> list[Card | None]:
    """One two is as good as another."""
    return [None if card.bit & TWOS else card for card in cards]
