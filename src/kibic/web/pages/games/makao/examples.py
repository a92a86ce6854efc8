"""The pictures on Makaó's rules page. The engine plays each one out, under any mixture of the options."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from kibic.core.cards import ACES, Card
from kibic.core.options import Rules
from kibic.games.makao.house_rules import house_rules
from kibic.games.makao.kind import MAKAO
from kibic.games.makao.rules import Makao
from kibic.games.makao.scoring import card_points
from kibic.games.makao.wording import power_cards
from kibic.locales import Translator
from kibic.locales.cards import rank_name, suit_name
from kibic.web.pages.stacking import stacked


class Answers(NamedTuple):
    """A top card, what it asked for in words, and whether each of a few cards may go on it."""

    top: str
    asked: str
    tries: dict[str, bool]


class Effect(NamedTuple):
    """A card, and for the previous player, its own and the next: who they are, and what befalls them."""

    card: str
    seats: list[tuple[str, str]]


class Holder(NamedTuple):
    """A rank or a card with a power. `exceptions` names the cards of the rank that have another."""

    card: str
    name: str
    sentence: str
    exceptions: list[str]


class Examples:
    """A `kind` is a kind of power, such as "draw"."""

    def __init__(self, t: Translator, rules: Rules) -> None:
        self.t = t
        self.rules = MAKAO.every_rule(rules)
        self.house = house_rules(MAKAO.check_rules(rules))
        self.most_players = MAKAO.most_players(rules)
        # Plain cards and numbers come first, since they distract least from what a picture shows.
        self.cards = sorted(
            set(self.house.pack.cards),
            key=lambda card: (
                self._kind(card) != "plain",
                "789T65432KQJA".index(card.rank),
                "HSDC".index(card.suit),
            ),
        )

    def has(self, kind: str) -> bool:
        """Whether any card has such a power."""
        return bool(self._having(kind))

    def holders(self, kind: str) -> list[Holder]:
        """The ranks and single cards that have such a power."""
        entries = power_cards(self.t, self.rules)
        found = []
        for entry in entries:
            others = [one for one in entries if one.key[0] == entry.key and one.power != entry.power]
            own = [card for card in self._having(kind) if card.text.startswith(entry.key)]
            own = [card for card in own if self.house.powers.of(card).text == entry.power]
            if own:
                names = [one.name for one in others]
                found.append(Holder(own[0].text, entry.name.capitalize(), entry.sentence, names))
        return found

    @property
    def cancelling_aces(self) -> str:
        """Which aces cancel a penalty: "none", "any", those of its "suit", or only "some"."""
        cancels, powers = self.house.cancels, self.house.powers
        if not cancels:
            return "none"
        return "any" if cancels & powers.wild == ACES else "suit" if cancels & powers.suit == ACES else "some"

    def ordinary_turn(self) -> Answers:
        """What goes on the upcard."""
        top = self.cards[0]
        game = self._game(top, self.cards[1])
        return self._answers(
            game, "", [self._of_suit(top.suit), self._of_rank(top.rank), self._having("wild")]
        )

    def after(self, kind: str) -> Answers:
        """What the next player may answer a card with."""
        card = self._having(kind)[0]
        pack, alike = self.rules["pack"], self._of_rank(card.rank)
        if kind in ("draw", "stop"):
            same = self._having(kind)
            groups = [[one for one in same if one in alike], [one for one in same if one.suit == card.suit]]
            if kind == "draw":
                aces = [one for one in self._of_rank("A") if one.bit & self.house.powers.asks_suit]
                groups.append([one for one in aces if one.suit == card.suit] or self._having("wild"))
            # The card that one might think an answer comes before one that plainly is none.
            doubtful = [*same, *self._of_suit(card.suit)]
            return self._answers(self._played(card), "", groups, doubtful)
        if kind == "rank":
            rank = next(one.rank for one in self.cards if one.rank != card.rank)
            request, asked, wanted = rank, rank_name(self.t, rank, pack), self._of_rank(rank)
        else:
            suit = "D" if card.suit != "D" else "H"
            request, asked, wanted = suit, suit_name(self.t, suit, pack), self._of_suit(suit)
        game = self._played(card, request)
        return self._answers(game, asked, [wanted, alike, self._having("wild")], self._of_suit(card.suit))

    def effect(self, kind: str) -> Effect:
        """Who draws, who misses a turn and who plays next after a card, among three players."""
        t, card = self.t, self._having(kind)[0]
        game = self._played(card)
        outcomes = {game.to_move: t.pgettext("example", "plays now")}
        for event in (event.to_dict() for event in game.view(0).history):
            if event["kind"] == "draw":
                outcomes[event["seat"]] = t.ngettext("draws {n} card", "draws {n} cards", event["count"])
            elif event["kind"] == "skip":
                outcomes[event["seat"]] = t.pgettext("example", "misses a turn")
            elif event["kind"] == "again":
                outcomes[0] = t.pgettext("example", "play again")
        names = {
            2: t.pgettext("player", "Previous"),
            0: t.pgettext("player", "You"),
            1: t.pgettext("player", "Next"),
        }
        return Effect(card.text, [(name, outcomes.get(seat, "")) for seat, name in names.items()])

    def several(self) -> list[str]:
        """Up to three cards that may be played together, if any may."""
        runs = (
            [one.text for one in self._of_rank(card.rank) if one.bit & self.house.powers.of(card).cards]
            for card in self.cards
        )
        return next((run[:3] for run in runs if len(run) > 1), [])

    def scored(self) -> dict[str, int]:
        """One card of each sort that is scored differently, with its points."""
        sorts: dict[object, Card] = {}
        for card in self.cards:
            kind = self._kind(card)
            sorts.setdefault(
                card.rank.isdigit() if kind == "plain" else "wild" if kind == "wild" else "power", card
            )
        points = {card.text: int(card_points(card, self.house.powers)) for card in sorts.values()}
        return dict(sorted(points.items(), key=lambda scored: scored[1]))

    def _kind(self, card: Card) -> str:
        return self.house.powers.of(card).kind

    def _having(self, kind: str) -> list[Card]:
        return [card for card in self.cards if self._kind(card) == kind]

    def _of_suit(self, suit: str) -> list[Card]:
        return [card for card in self.cards if card.suit == suit]

    def _of_rank(self, rank: str) -> list[Card]:
        return [card for card in self.cards if card.rank == rank]

    def _game(self, top: Card, held: Card) -> Makao:
        """Three players with three cards each, so that no call is due. The first holds `held`."""
        spare = [card.text for card in self.cards if card not in (top, held)]
        hands = [" ".join(hand) for hand in ([held.text, *spare[:2]], spare[2:5], spare[5:8])]
        return cast(Makao, stacked("makao", hands, top.text, rules=self.rules))

    def _played(self, card: Card, request: str = "") -> Makao:
        game = self._game(next(one for one in self._of_suit(card.suit) if one is not card), card)
        game.play(f"play {card.text} {request}")
        return game

    def _answers(
        self, game: Makao, asked: str, groups: list[list[Card]], doubtful: Iterable[Card] = ()
    ) -> Answers:
        """One card from each group, and one that does not fit, from among the `doubtful` if possible."""
        top, fitting = game.pile[-1], game.fitting()
        misfits = [card for card in (*doubtful, *self.cards) if not card.bit & fitting]
        tries: list[Card] = []
        for group in (*groups, misfits):
            tries += [card for card in group if card is not top and card not in tries][:1]
        tries.sort(key=lambda card: not card.bit & fitting)
        return Answers(top.text, asked, {card.text: bool(card.bit & fitting) for card in tries})
