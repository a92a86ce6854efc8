"""Reads a Fortuna Remi history: what lies in the pile, and what went into a hand with it."""

from kibic.bots.fortuna.notes import cards_shown
from kibic.bots.fortuna.plan import open_ends
from kibic.bots.memory import CardMemory
from kibic.core.events import Draw
from kibic.core.game import View
from kibic.games.fortuna.events import Added, Discard, Melded, Take
from kibic.games.fortuna.melds import Meld
from kibic.games.fortuna.rules import FortunaView


def _first_hand_sizes(view: View) -> list[int]:
    sizes = list(view.hand_sizes)
    for event in view.history:
        if event.seat is not None:
            sizes[event.seat] += len(cards_shown(event))
            if isinstance(event, Draw):
                sizes[event.seat] -= event.count
            elif isinstance(event, Take):
                sizes[event.seat] -= event.count + 1
    return sizes


def recall(view: View, presume: bool) -> CardMemory:
    """Work out what a Fortuna Remi view's history says about the hidden cards. See `Strategy.recall`."""
    assert isinstance(view, FortunaView)
    memory = CardMemory(view, _first_hand_sizes(view))
    laid: list[dict[int, Meld]] = [{} for _ in range(view.players)]
    for event in view.history:
        memory.observe(event)
        seat = event.seat
        if seat is None:
            continue
        if isinstance(event, Take):
            memory.pile = memory.pile or [event.card]
            memory.picked_up(seat, event.count + 1)
        for card in cards_shown(event):
            memory.shown(seat, card)
        if isinstance(event, Melded | Added):
            laid[seat][event.index] = event.meld
        elif isinstance(event, Discard):
            memory.pile.append(event.card)
            if presume:
                for meld in laid[seat].values():
                    memory.rule_out(seat, open_ends(meld, view.house.repeat_suits))
    memory.count_unseen()
    return memory
