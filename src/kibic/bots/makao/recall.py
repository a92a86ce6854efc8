"""Reads a Makaó history: the cards played, and what each seat could not follow."""

from mypy_extensions import i64

from kibic.bots.memory import CardMemory
from kibic.core.events import Draw
from kibic.core.game import View
from kibic.games.makao.events import Play
from kibic.games.makao.house_rules import HouseRules
from kibic.games.makao.matching import fitting
from kibic.games.makao.moves import NO_REQUEST, cards_asked, request_for
from kibic.games.makao.rules import MakaoView


def _saved_cards(house: HouseRules) -> i64:
    """The cards that players hold on to: those with a power."""
    return house.pack.mask & ~house.powers.plain


def _first_hand_sizes(view: View) -> list[int]:
    sizes = list(view.hand_sizes)
    for event in view.history:
        if isinstance(event, Draw) and event.seat is not None:
            sizes[event.seat] -= event.count
        elif isinstance(event, Play) and event.seat is not None:
            sizes[event.seat] += 1
    return sizes


def _presume_from_play(memory: CardMemory, seat: int, play: Play, could_play: i64, saved: i64) -> None:
    """Players spend plain cards first, and ask for a suit that they hold."""
    if not play.card.bit & saved:
        memory.kept_back(seat, saved)
    elif play.suit is not None or play.rank is not None:
        memory.rule_out(seat, could_play & ~saved)


def _note_no_play(
    memory: CardMemory, seat: int, could_play: i64, saved: i64, forced: bool, presume: bool
) -> None:
    if forced:
        memory.rule_out(seat, could_play)
    elif presume:
        memory.rule_out(seat, could_play & ~saved)


def recall(view: View, presume: bool) -> CardMemory:
    """Work out what a Makaó view's history says about the hidden cards. See `Strategy.recall`."""
    assert isinstance(view, MakaoView)
    memory = CardMemory(view, _first_hand_sizes(view))
    history, house = view.history, view.house
    asked = NO_REQUEST
    saved = _saved_cards(house)
    has_drawn = stopped = promised = False
    for number, event in enumerate(history):
        seat = event.seat
        reason = event.reason if isinstance(event, Draw) else ""
        could_play: i64 = 0
        if memory.pile:
            could_play = fitting(memory.pile[-1], asked, reason == "penalty", house)
        if seat is None:
            pass
        elif isinstance(event, Play):
            memory.shown(seat, event.card, has_drawn)
            memory.pile.append(event.card)
            asked = request_for(event.suit or event.rank)
            if presume and not (has_drawn or stopped or promised):
                _presume_from_play(memory, seat, event, could_play, saved)
            if presume and asked != NO_REQUEST:
                memory.holds_one_of(seat, cards_asked(asked))
            stopped, promised = False, event.more
        elif event.kind == "stop":
            stopped = True
        elif stopped and event.kind == "pass":
            # Nobody has to answer a stop, so a pass proves nothing.
            stopped = False
        elif reason == "turn":
            _note_no_play(memory, seat, could_play, saved, not house.free_draw, presume)
        elif event.kind == "pass":
            _note_no_play(memory, seat, could_play, saved, not has_drawn, presume)
        elif reason:
            missed_turn = number + 1 < len(history) and history[number + 1].kind == "skip"
            if presume and reason == "penalty" and not missed_turn:
                memory.rule_out(seat, could_play)
        has_drawn = reason == "turn"
        memory.observe(event)
    memory.count_unseen()
    return memory
