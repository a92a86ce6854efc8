"""Reads a Makaó history: the cards played, and what each seat could not follow."""

from typing import Final

from mypy_extensions import i64

from kibic.bots.heuristic import Notes, blank_notes
from kibic.bots.memory import CardMemory
from kibic.core.cards import ACES, SUITS, THREES, TWOS, suit_mask
from kibic.core.events import Draw
from kibic.core.game import View
from kibic.games.makao.events import Play
from kibic.games.makao.matching import fitting
from kibic.games.makao.moves import NO_REQUEST
from kibic.games.makao.rules import MakaoView

SAVED_CARDS: Final[i64] = ACES | TWOS | THREES


def _first_hand_sizes(view: View) -> list[int]:
    sizes = list(view.hand_sizes)
    for event in view.history:
        if isinstance(event, Draw) and event.seat is not None:
            sizes[event.seat] -= event.count
        elif isinstance(event, Play) and event.seat is not None:
            sizes[event.seat] += 1
    return sizes


def _presume_from_play(memory: CardMemory, seat: int, play: Play, could_play: i64) -> None:
    """Players spend plain cards first, and ask for a suit that they hold."""
    if not play.card.bit & SAVED_CARDS:
        memory.kept_back(seat, SAVED_CARDS)
    elif play.suit is not None:
        memory.rule_out(seat, could_play & ~SAVED_CARDS)


def _note_no_play(
    memory: CardMemory, notes: Notes, seat: int, could_play: i64, forced: bool, presume: bool
) -> None:
    notes.lacks[seat] |= could_play
    if forced:
        memory.rule_out(seat, could_play)
    elif presume:
        memory.rule_out(seat, could_play & ~SAVED_CARDS)


def recall(view: View, presume: bool) -> tuple[CardMemory, Notes]:
    """Work out what a Makaó view's history says about the hidden cards. See `Heuristic.recall`."""
    assert isinstance(view, MakaoView)
    memory, notes = CardMemory(view, _first_hand_sizes(view)), blank_notes(view.players)
    history, house = view.history, view.house
    asked = NO_REQUEST
    has_drawn = False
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
            asked = NO_REQUEST if event.suit is None else SUITS.index(event.suit)
            if not has_drawn and notes.lacks[seat] & event.card.bit:
                notes.lacks[seat] &= ~event.card.same_suit
            if presume and not has_drawn:
                _presume_from_play(memory, seat, event, could_play)
            if presume and asked != NO_REQUEST:
                memory.holds_one_of(seat, suit_mask(asked))
        elif reason == "turn":
            _note_no_play(memory, notes, seat, could_play, not house.free_draw, presume)
        elif event.kind == "pass":
            _note_no_play(memory, notes, seat, could_play, not has_drawn, presume)
        elif reason:
            notes.lacks[seat] = 0
            missed_turn = number + 1 < len(history) and history[number + 1].kind == "skip"
            if presume and reason == "penalty" and not missed_turn:
                memory.rule_out(seat, could_play)
        has_drawn = reason == "turn"
        memory.observe(event)
    memory.count_unseen()
    return memory, notes
