"""What the layouts of all games share."""

from typing import Final

from mypy_extensions import i64

from kibic.core.cards import first_card
from kibic.core.events import Deal, Event, Reshuffle
from kibic.core.game import View
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.observations.seen_cards import SeenCards

ALL_CARDS: Final = 104  # Version 0 is fixed to two French packs.


class Layout:
    """The actions and observations of one game at one number of players.

    Attributes:
        action_names: What each action number means.
        options: The house rules that it can show. Any other must keep its default.
        parts: Where each named part lies in an observation, which is a row of signed bytes.
        lowest, highest: The bounds of each byte.
    """

    def __init__(self, players: i64, action_names: list[str], options: tuple[str, ...]) -> None:
        self.players: Final[i64] = players
        self.action_names: Final = action_names
        self.options: Final = options
        self.blank_mask: Final = bytearray(len(action_names))
        self.blank: Final = bytearray()
        self.parts: Final[dict[str, slice]] = {}
        self.lowest: Final[list[int]] = []
        self.highest: Final[list[int]] = []
        self.hand_at: Final[i64] = self.part("hand", 52, 0, 2)
        self.top_at: Final[i64] = self.part("top", 52, 0, 1)
        self.pile_at: Final[i64] = self.part("pile", 52, 0, 2)
        self.pile_size_at: Final[i64] = self.part("pile_size", 1, 0, ALL_CARDS)
        self.stock_size_at: Final[i64] = self.part("stock_size", 1, 0, ALL_CARDS)
        self.hand_sizes_at: Final[i64] = self.part("hand_sizes", players, 0, ALL_CARDS)
        self.to_move_at: Final[i64] = self.part("to_move", players, 0, 1)

    # What each game supplies.

    def action_of(self, move: Move) -> i64:
        """Return a move's action number, or -1 for a move that takes several actions."""
        raise NotImplementedError

    def note_own(self, seen: SeenCards, event: Event) -> None:
        """Update `seen` with an event that only this game has."""
        raise NotImplementedError

    def write_own(self, out: bytearray, view: View, seen: SeenCards, seat: i64) -> None:
        """Write this game's own parts of the observation for `seat` into `out`."""
        raise NotImplementedError

    def own_lines(self, view: View) -> list[str]:
        """Return this game's own lines of `describe`."""
        raise NotImplementedError

    # What the games share.

    def part(self, name: str, size: int, lowest: int, highest: int) -> i64:
        """Add a named part of `size` bytes to the observation, and return where it starts."""
        start = len(self.lowest)
        self.parts[name] = slice(start, start + size)
        self.lowest.extend([lowest] * size)
        self.highest.extend([highest] * size)
        self.blank.extend(bytes(size))
        return start

    def place_of(self, other: i64, seat: i64) -> i64:
        """Count the `other` seat from the viewer's `seat`, so that one agent can play any seat."""
        return other - seat if other >= seat else other - seat + self.players

    def note(self, seen: SeenCards, event: Event) -> None:
        """Update `seen` with what an onlooker sees of an event."""
        if isinstance(event, Deal):
            seen.deal(event.card)
        elif isinstance(event, Reshuffle):
            seen.reshuffle()
        else:
            self.note_own(seen, event)

    def encode(self, view: View) -> bytearray:
        """Return a view's observation. Read its bytes as signed."""
        seen = SeenCards(self.players)
        for event in view.history:
            self.note(seen, event)
        return self.encode_with(view, seen)

    def encode_with(self, view: View, seen: SeenCards) -> bytearray:
        """Like `encode`, but faster, for a caller that has given every event to `note` already."""
        out = self.blank.copy()
        seat: i64 = 0 if view.seat is None else view.seat
        write_cards(out, self.hand_at, view.hand)
        write_cards(out, self.pile_at, seen.pile)
        if view.top is not None:
            out[self.top_at + view.top.index] = 1
        out[self.pile_size_at] = view.pile_size
        out[self.stock_size_at] = view.stock_size
        for other in range(self.players):
            out[self.hand_sizes_at + self.place_of(other, seat)] = view.hand_sizes[other]
        if view.to_move is not None:
            out[self.to_move_at + self.place_of(view.to_move, seat)] = 1
        self.write_own(out, view, seen, seat)
        return out

    def actions_of(self, moves: list[Move]) -> tuple[int, ...]:
        """Return the action number of each move."""
        return tuple([int(self.action_of(move)) for move in moves])

    def mask_of(self, actions: tuple[int, ...]) -> bytearray:
        """Return one byte for each action there is: 1 for those given, and 0 for the rest."""
        mask = self.blank_mask.copy()
        for action in actions:
            mask[action] = 1
        return mask

    def describe(self, view: View) -> str:
        """Return a view as a few lines of English."""
        turn = f"won by {list(view.winners)}" if view.is_over else f"seat {view.to_move} to move"
        lines = [
            f"{view.game}, as seat {view.seat} sees it: {turn}",
            f"hand: {view.hand!r}",
            f"top: {view.top or 'none'}, pile: {view.pile_size}, stock: {view.stock_size}",
            f"hand sizes: {list(view.hand_sizes)}",
        ]
        return "\n".join(lines + self.own_lines(view))


def write_cards(out: bytearray, start: i64, cards: Hand) -> None:
    """Write how many there are of each card into the 52 bytes from `start`."""
    mask = cards.once
    while mask:
        card = first_card(mask)
        mask &= mask - 1
        out[start + card.index] = 2 if cards.twice & card.bit else 1
