"""Reads a Makaó history: the cards played, and what each seat could not follow."""

from kibic.bots.heuristic import Notes, blank_notes
from kibic.bots.memory import Memory
from kibic.core.cards import ACES, SUITS
from kibic.core.events import Draw
from kibic.core.game import View
from kibic.games.makao.events import Play
from kibic.games.makao.matching import PENALTY_CARDS, fitting
from kibic.games.makao.moves import NO_SUIT
from kibic.games.makao.rules import MakaoView


def _first_hand_sizes(view: View) -> list[int]:
    sizes = list(view.hand_sizes)
    for event in view.history:
        if isinstance(event, Draw) and event.seat is not None:
            sizes[event.seat] -= event.count
        elif isinstance(event, Play) and event.seat is not None:
            sizes[event.seat] += 1
    return sizes


def recall(view: View, presume: bool) -> tuple[Memory, Notes]:
    assert isinstance(view, MakaoView)
    memory, notes = Memory(view, _first_hand_sizes(view)), blank_notes(view.players)
    asked = NO_SUIT
    has_drawn = False
    for number, event in enumerate(view.history):
        seat = event.seat
        if seat is not None and isinstance(event, Play):
            memory.shown(seat, event.card, has_drawn)
            memory.pile.append(event.card)
            asked = NO_SUIT if event.suit is None else SUITS.index(event.suit)
            if not has_drawn and notes.lacks[seat] & event.card.bit:
                notes.lacks[seat] &= ~event.card.same_suit
        elif seat is not None and memory.pile and event.kind in ("draw", "pass"):
            reason = event.reason if isinstance(event, Draw) else "pass"
            unplayed = fitting(memory.pile[-1], asked, reason == "penalty", view.house)
            if reason == "turn" or (reason == "pass" and not has_drawn):
                notes.lacks[seat] |= unplayed
                if not view.house.free_draw:
                    memory.rule_out(seat, unplayed)
                elif presume:
                    memory.rule_out(seat, unplayed & ~PENALTY_CARDS & ~ACES)
            elif reason == "pass":
                if presume:
                    memory.rule_out(seat, unplayed & ~PENALTY_CARDS & ~ACES)
            else:
                notes.lacks[seat] = 0
                missed_turn = number + 1 < len(view.history) and view.history[number + 1].kind == "skip"
                if presume and reason == "penalty" and not missed_turn:
                    memory.rule_out(seat, unplayed)
        has_drawn = isinstance(event, Draw) and event.reason == "turn"
        memory.hear(event)
    memory.settle()
    return memory, notes
