"""Makaó's actions and observations, version 1: the same shape under every pack and all powers."""

from functools import lru_cache

from kibic.core.cards import CARDS, RANKS, SUITS
from kibic.core.events import Event
from kibic.core.game import View
from kibic.core.move import Move
from kibic.games.makao.house_rules import HouseRules
from kibic.games.makao.rules import MakaoView
from kibic.observations.layout import write_cards
from kibic.observations.makao import MakaoLayout
from kibic.observations.seen_cards import SeenCards

POWERS = ("draw", "back", "suit", "wild", "rank", "skip", "stop", "reverse", "again")
SWITCHES = (
    "wild_aces",
    "ace_stops_penalty",
    "free_draw",
    "forgotten_call_skips",
    "play_on",
    "several",
    "last_round",
)
NUMBERS = ("hand_size", "call_penalty", "deals")
MOST_CARDS = 104
MOST_POINTS = 12_700

_REQUESTS = ["", *(f" {letter}" for letter in SUITS + RANKS)]
_ENDINGS = [*_REQUESTS, *(f"{request} makao" for request in _REQUESTS), " more"]
_NAMES = ["draw", "pass", *(f"play {card}{ending}" for card in CARDS for ending in _ENDINGS)]
_ACTIONS = {name: action for action, name in enumerate(_NAMES)}


class MakaoLayoutV1:
    """Has the attributes and methods of `AnyLayout`. An observation ends with the rules in force."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.action_names = _NAMES
        self.options: tuple[str, ...] = ("pack", "packs", "powers", *SWITCHES, *NUMBERS)
        self.parts: dict[str, slice] = {}
        self.lowest: list[int] = []
        self.highest: list[int] = []
        self._older = MakaoLayout(players)
        for name, size, lowest, highest in (
            ("hand", 52, 0, 2),
            ("top", 52, 0, 1),
            ("pile", 52, 0, 2),
            ("pile_size", 1, 0, MOST_CARDS),
            ("stock_size", 1, 0, MOST_CARDS),
            ("hand_sizes", players, 0, MOST_CARDS),
            ("to_move", players, 0, 1),
            ("drawn", 52, 0, 1),
            ("has_drawn", 1, 0, 1),
            ("suit", 4, 0, 1),
            ("penalty", 1, 0, MOST_CARDS),
            ("skips", players, 0, 1),
            ("finished", players, 0, 1),
            ("rank", 13, 0, 1),
            ("reversed", 1, 0, 1),
            ("stopped", 1, 0, 1),
            ("more", 1, 0, 1),
            ("deal", 1, 0, 50),
            ("totals", 2 * players, -127, 127),
            ("pack", 52, 0, 2),
            ("powers", 52 * len(POWERS), 0, 9),
            ("switches", len(SWITCHES), 0, 1),
            ("numbers", len(NUMBERS), 0, 50),
        ):
            self.parts[name] = slice(len(self.lowest), len(self.lowest) + size)
            self.lowest += [lowest] * size
            self.highest += [highest] * size
        self._starts = {name: part.start for name, part in self.parts.items()}

    def action_of(self, move: Move) -> int:
        return _ACTIONS[move.text]

    def actions_of(self, moves: list[Move]) -> tuple[int, ...]:
        return tuple(_ACTIONS[move.text] for move in moves)

    def mask_of(self, actions: tuple[int, ...]) -> bytearray:
        mask = bytearray(len(_NAMES))
        for action in actions:
            mask[action] = 1
        return mask

    def note(self, seen: SeenCards, event: Event) -> None:
        self._older.note(seen, event)

    def encode(self, view: View) -> bytearray:
        seen = SeenCards(self.players)
        for event in view.history:
            self.note(seen, event)
        return self.encode_with(view, seen)

    def encode_with(self, view: View, seen: SeenCards) -> bytearray:
        assert isinstance(view, MakaoView)
        at = self._starts
        out = bytearray(at["pack"]) + _rules_bytes(view.house)
        write_cards(out, at["hand"], view.hand)
        write_cards(out, at["pile"], seen.pile)
        for name, card in (("top", view.top), ("drawn", view.drawn)):
            if card is not None:
                out[at[name] + card.index] = 1
        if view.suit is not None:
            out[at["suit"] + SUITS.index(view.suit)] = 1
        if view.rank is not None:
            out[at["rank"] + RANKS.index(view.rank)] = 1
        out[at["pile_size"]] = view.pile_size
        out[at["stock_size"]] = view.stock_size
        out[at["has_drawn"]] = view.has_drawn
        out[at["penalty"]] = min(view.penalty, MOST_CARDS)
        out[at["reversed"]] = view.direction < 0
        out[at["stopped"]] = view.stopped
        out[at["more"]] = view.more
        out[at["deal"]] = view.deal
        for place in range(self.players):
            seat = ((view.seat or 0) + place) % self.players
            out[at["hand_sizes"] + place] = view.hand_sizes[seat]
            out[at["to_move"] + place] = seat == view.to_move
            out[at["skips"] + place] = seat in view.skips
            out[at["finished"] + place] = seat in view.finished
            if view.totals:
                hundreds, rest = divmod(max(-MOST_POINTS, min(view.totals[seat], MOST_POINTS)), 100)
                out[at["totals"] + 2 * place] = hundreds % 256
                out[at["totals"] + 2 * place + 1] = rest
        return out

    def describe(self, view: View) -> str:
        assert isinstance(view, MakaoView)
        lines = [
            self._older.describe(view),
            f"rank asked for: {view.rank or 'none'}, direction: {view.direction}, "
            f"stopped: {view.stopped}, more: {view.more}",
        ]
        if view.totals:
            lines.append(f"deal: {view.deal}, totals: {list(view.totals)}")
        return "\n".join(lines)


@lru_cache(maxsize=256)
def _rules_bytes(house: HouseRules) -> bytes:
    """The parts from `pack` on, which stay the same through a game."""
    copies = [house.pack.cards.count(card) for card in CARDS]
    powers = [house.powers.of(card) for card in CARDS]
    planes = [
        (power.count or 1) if held and power.kind == kind else 0
        for kind in POWERS
        for held, power in zip(copies, powers, strict=True)
    ]
    return bytes([*copies, *planes, *(getattr(house, name) for name in SWITCHES + NUMBERS)])


LAYOUT = MakaoLayoutV1
