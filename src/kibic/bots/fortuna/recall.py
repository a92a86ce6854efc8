"""Reads a Fortuna Remi history: what lies in the pile, and what went into a hand with it."""

from kibic.bots.fortuna.appraisal import open_ends
from kibic.bots.heuristic import Notes, blank_notes
from kibic.bots.memory import CardMemory
from kibic.core.cards import Card
from kibic.core.events import Draw, Event
from kibic.core.game import View
from kibic.games.fortuna.events import Added, Discard, Melded, Take
from kibic.games.fortuna.melds import Meld
from kibic.games.fortuna.rules import FortunaView


def _cards_shown(event: Event) -> tuple[Card, ...]:
    if isinstance(event, Melded):
        return event.meld.cards
    if isinstance(event, Added | Discard):
        return (event.card,)
    return ()


def _first_hand_sizes(view: View) -> list[int]:
    sizes = list(view.hand_sizes)
    for event in view.history:
        if event.seat is not None:
            sizes[event.seat] += len(_cards_shown(event))
            if isinstance(event, Draw):
                sizes[event.seat] -= event.count
            elif isinstance(event, Take):
                sizes[event.seat] -= event.count + 1
    return sizes


def recall(view: View, presume: bool) -> tuple[CardMemory, Notes]:
    """Work out what a Fortuna Remi view's history says about the hidden cards. See `Heuristic.recall`."""
    assert isinstance(view, FortunaView)
    memory, notes = CardMemory(view, _first_hand_sizes(view)), blank_notes(view.players)
    laid: list[dict[int, Meld]] = [{} for _ in range(view.players)]
    for event in view.history:
        memory.observe(event)
        seat = event.seat
        if seat is None:
            continue
        if isinstance(event, Take):
            memory.pile = memory.pile or [event.card]
            memory.picked_up(seat, event.count + 1)
            notes.lacks[seat] = 0
        elif isinstance(event, Draw) and memory.pile:
            notes.lacks[seat] |= memory.pile[-1].bit
        for card in _cards_shown(event):
            memory.shown(seat, card)
        if isinstance(event, Melded | Added):
            laid[seat][event.index] = event.meld
        elif isinstance(event, Discard):
            memory.pile.append(event.card)
            notes.lacks[seat] |= event.card.bit
            if presume:
                for meld in laid[seat].values():
                    memory.rule_out(seat, open_ends(meld, view.house.repeat_suits))
    for seat, hand in enumerate(memory.known):
        notes.holds[seat] = hand.once
    memory.count_unseen()
    return memory, notes
