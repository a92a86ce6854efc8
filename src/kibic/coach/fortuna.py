"""Why one way to play a Fortuna Remi turn and not another."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kibic.bots.fortuna.patterns import completing, near
from kibic.bots.fortuna.plan import Plan
from kibic.coach.choice import Choice, GameCoach, MoveSequence, Reason
from kibic.coach.fortuna_turn import earlier_views, points_in_turn, rest_of
from kibic.core.cards import TWOS, Card, count_cards, first_card
from kibic.core.hand import Hand
from kibic.games.fortuna.rules import FortunaView
from kibic.games.fortuna.scoring import QUEEN_OF_SPADES, face_value
from kibic.locales import Translator
from kibic.locales.cards import card_name

FEW_CARDS = 3


class TurnResult(NamedTuple):
    """What a line does: `plan` is its laying, and `kept` the hand after its discard."""

    plan: Plan
    discard: Card | None
    kept: Hand


def reasons(choice: Choice, t: Translator) -> Iterator[Reason]:
    """Yield the true reasons for a choice in Fortuna Remi, the most important first."""
    view = choice.view
    assert isinstance(view, FortunaView)
    ours = _result_of(view, choice.line)
    rival = _result_of(view, choice.rival) if choice.rival else None
    if not view.has_drawn:
        yield from (_taking if ours.plan.moves else _drawing)(view, ours, rival, t)
        return
    yield from _laying(view, ours, rival, t)
    if rival is not None:
        yield from _holding(view, ours, rival, t)
    if ours.discard is not None and rival is not None and ours.plan.hand == rival.plan.hand:
        yield from _discarding(choice, view, ours, rival, t)


def _taking(view: FortunaView, ours: TurnResult, rival: TurnResult | None, t: Translator) -> Iterator[Reason]:
    if rival is not None and rival.plan.moves and ours.kept.count_of(TWOS) > rival.kept.count_of(TWOS):
        yield Reason("take_saves_two", t.gettext("Taking the pile this way saves you a two."))
    if rival is not None and rival.plan.moves and ours.plan.points > rival.plan.points:
        sentence = t.gettext(
            "Taking the pile this way lays {points} points, and the other way only {fewer}.",
            points=ours.plan.points,
            fewer=rival.plan.points,
        )
        yield Reason("take_scores_more", sentence)
    # What is laid after the take is planned once the pile is in hand, so nothing is promised of it.
    if view.pile_size > 1:
        sentence = t.ngettext(
            "You lay {points} points at once, and pick up {n} more card.",
            "You lay {points} points at once, and pick up {n} more cards.",
            view.pile_size - 1,
            points=ours.plan.points,
        )
        yield Reason("take", sentence)
    else:
        sentence = t.ngettext(
            "With the top card you lay {n} point at once.",
            "With the top card you lay {n} points at once.",
            ours.plan.points,
        )
        yield Reason("take_top", sentence)


def _drawing(
    view: FortunaView, ours: TurnResult, rival: TurnResult | None, t: Translator
) -> Iterator[Reason]:
    if len(view.legal_moves()) == 1:
        yield Reason("cannot_take", t.gettext("You cannot lay the top card, so you cannot take the pile."))
    if rival is None:
        return
    if view.pile_size - 1 > FEW_CARDS >= _fewest_cards(view):
        sentence = t.ngettext(
            "Leave the pile: an opponent has only {n} card left, and cards in hand count against you.",
            "Leave the pile: an opponent has only {n} cards left, and cards in hand count against you.",
            _fewest_cards(view),
        )
        yield Reason("pile_is_risky", sentence)
    if rival.kept.count_of(TWOS) < ours.kept.count_of(TWOS):
        sentence = t.ngettext(
            "Taking the pile would use up a two, and it holds only {n} card.",
            "Taking the pile would use up a two, and it holds only {n} cards.",
            view.pile_size,
        )
        if view.pile_size > FEW_CARDS:
            sentence = t.gettext("Taking the pile would use up a two, and drawing lets you keep it.")
        yield Reason("pile_costs_two", sentence)
    if view.pile_size <= FEW_CARDS:
        sentence = t.ngettext(
            "The pile holds only {n} card, so keep your cards for a larger one.",
            "The pile holds only {n} cards, so keep your cards for a larger one.",
            view.pile_size,
        )
        yield Reason("pile_is_small", sentence)


def _laying(view: FortunaView, ours: TurnResult, rival: TurnResult | None, t: Translator) -> Iterator[Reason]:
    if not ours.kept and (rival is None or rival.kept):
        sentence = t.ngettext(
            "You can go out in this turn, with {n} point for the deal.",
            "You can go out in this turn, with {n} points for the deal.",
            _melded(ours),
        )
        yield Reason("go_out", sentence)
    if ours.plan.points <= (0 if rival is None else rival.plan.points):
        return
    queens = (view.hand if rival is None else rival.plan.hand).count_of(QUEEN_OF_SPADES)
    if ours.plan.hand.count_of(QUEEN_OF_SPADES) < queens:
        sentence = t.gettext(
            "In this turn you can lay the queen of spades: 50 points for you, and not against you."
        )
        yield Reason("lay_queen", sentence)
    if _fewest_cards(view) <= FEW_CARDS:
        sentence = t.ngettext(
            "Lay your cards now: an opponent has only {n} card left.",
            "Lay your cards now: an opponent has only {n} cards left.",
            _fewest_cards(view),
        )
        yield Reason("lay_in_time", sentence)
    sentence = t.ngettext(
        "This way you lay {n} point in this turn.",
        "This way you lay {n} points in this turn.",
        points_in_turn(view) + ours.plan.points,
    )
    yield Reason("lay", sentence)


def _holding(view: FortunaView, ours: TurnResult, rival: TurnResult, t: Translator) -> Iterator[Reason]:
    if ours.kept and not rival.kept:
        sentence = t.ngettext(
            "Do not go out yet: you would end the deal with {n} point, and there may be more to win.",
            "Do not go out yet: you would end the deal with {n} points, and there may be more to win.",
            _melded(rival),
        )
        yield Reason("stay_in", sentence)
    if ours.kept.count_of(TWOS) > rival.kept.count_of(TWOS) and ours.kept.once & ~TWOS:
        yield Reason(
            "keep_two",
            t.gettext("Keep a two in hand: with it, one matching card is enough to take the pile."),
        )
    if len(ours.kept) > len(rival.kept) and _takers(ours.kept) > _takers(rival.kept):
        sentence = t.ngettext(
            "Hold cards back: then {n} different top card lets you take the pile, even without a two.",
            "Hold cards back: then {n} different top cards let you take the pile, even without a two.",
            _takers(ours.kept),
        )
        yield Reason("hold_back", sentence)


def _discarding(
    choice: Choice, view: FortunaView, ours: TurnResult, rival: TurnResult, t: Translator
) -> Iterator[Reason]:
    thrown, spared = ours.discard, rival.discard
    if thrown is None or spared is None or thrown is spared or (thrown.bit | spared.bit) & TWOS:
        return
    after = view.next_player
    assert after is not None
    names = {"card": card_name(t, thrown.text), "kept": card_name(t, spared.text)}
    known = choice.memory.known[after].once
    feeds = completing(known) | (near(known) if known & TWOS else 0)
    if spared.bit & feeds and not thrown.bit & feeds:
        sentence = t.gettext(
            "Keep the {kept}: the next player picked up cards with which it would take the pile.", **names
        )
        yield Reason("do_not_feed", sentence)
    if thrown.bit == QUEEN_OF_SPADES:
        yield Reason(
            "drop_queen", t.gettext("Left in your hand, the queen of spades would cost you 50 points.")
        )
    if _fewest_cards(view) <= FEW_CARDS and face_value(thrown) > face_value(spared):
        sentence = t.ngettext(
            "The {card} would cost you {points} points, and an opponent has only {n} card left.",
            "The {card} would cost you {points} points, and an opponent has only {n} cards left.",
            _fewest_cards(view),
            points=face_value(thrown),
            **names,
        )
        yield Reason("drop_points", sentence)
    if spared.bit == QUEEN_OF_SPADES:
        yield Reason("keep_queen", t.gettext("Keep the queen of spades: in a meld it scores 50 points."))
    partners = near(spared.bit) & ours.kept.once
    if partners and _takers(ours.kept) > _takers(rival.kept):
        partner = card_name(t, first_card(partners).text)
        sentence = t.gettext(
            "Keep the {kept}: with the {partner} it is one card short of a meld.", partner=partner, **names
        )
        yield Reason("keep_pair", sentence)
    if choice.notes.lacks[after] & thrown.bit and not choice.notes.lacks[after] & spared.bit:
        yield Reason("passed_over", t.gettext("The next player has already let one {card} go.", **names))
    if not (near(thrown.bit) | (thrown.bit if view.house.repeat_suits else 0)) & ours.kept.once:
        yield Reason(
            "lone_card", t.gettext("Apart from twos, nothing in your hand pairs with the {card}.", **names)
        )

    if ours.kept.once & thrown.bit and not rival.kept.once & spared.bit and not view.house.repeat_suits:
        yield Reason("twin", t.gettext("You hold the {card} twice, so you still have one.", **names))
    if face_value(thrown) > face_value(spared):
        sentence = t.gettext(
            "If the deal ends, the {card} costs you {points} points, and the {kept} only {fewer}.",
            points=face_value(thrown),
            fewer=face_value(spared),
            **names,
        )
        yield Reason("keep_cheaper", sentence)


def contrast(choice: Choice, t: Translator) -> Iterator[Reason]:
    """Yield what the better of two lines lays, keeps or gives away, where the other does not."""
    view = choice.view
    assert isinstance(view, FortunaView)
    ours, rival = _result_of(view, choice.line), _result_of(view, choice.rival)
    kept, lost = _only_in(ours.kept, rival.kept), _only_in(rival.kept, ours.kept)
    if not view.has_drawn and ours.plan.moves:
        return  # A take always has a reason of its own.
    if not view.has_drawn:
        sentence = t.ngettext(
            "Taking the pile put {n} more card in your hand, and what you cannot lay counts against you.",
            "Taking the pile put {n} more cards in your hand, and what you cannot lay counts against you.",
            view.pile_size - 1,
        )
        if view.pile_size > 1:
            yield Reason("pile_burdens", sentence)
    elif kept and ours.plan.points < rival.plan.points:
        sentence = t.gettext(
            "It lays {fewer} points now instead of {points}, and keeps these for later: {cards}.",
            fewer=ours.plan.points,
            points=rival.plan.points,
            cards=_names(t, kept),
        )
        yield Reason("lays_less", sentence)
    elif ours.discard and rival.discard and ours.discard in lost and rival.discard in kept:
        sentence = t.gettext(
            "It keeps the {kept}, and offers the next player the {card} instead.",
            kept=card_name(t, rival.discard.text),
            card=card_name(t, ours.discard.text),
        )
        yield Reason("gives_another", sentence)
    if kept:
        yield Reason("keeps", t.gettext("It keeps these in your hand: {cards}.", cards=_names(t, kept)))
    elif lost:
        yield Reason("sheds", t.gettext("It gets these out of your hand: {cards}.", cards=_names(t, lost)))
    elif view.has_drawn:
        yield Reason(
            "other_ends", t.gettext("It lays the same cards, but leaves other places open to add to.")
        )


def _only_in(hand: Hand, other: Hand) -> list[Card]:
    return list((Counter(hand.cards()) - Counter(other.cards())).elements())


def _names(t: Translator, cards: list[Card]) -> str:
    return ", ".join(card_name(t, card.text) for card in cards)


def _result_of(view: FortunaView, line: MoveSequence) -> TurnResult:
    plan, discard = (
        Plan([], view.hand.copy(), list(view.melds[view.seat or 0]), 0, view.house.repeat_suits),
        None,
    )
    for move in line:
        if move.kind == "take" and view.top is not None:
            plan.hand.add(view.top)
        if move.kind == "discard":
            discard = move.card
        elif move.kind != "draw":
            plan = plan.then(move)
    kept = plan.hand.copy()
    if discard is not None:
        kept.remove(discard)
    return TurnResult(plan, discard, kept)


def _melded(outcome: TurnResult) -> int:
    return sum(int(meld.points) for meld in outcome.plan.melds)


def _takers(hand: Hand) -> int:
    return int(count_cards(completing(hand.once)))


def _fewest_cards(view: FortunaView) -> int:
    return min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)


COACH = GameCoach(reasons, contrast=contrast, earlier_views=earlier_views, rest_of=rest_of)
