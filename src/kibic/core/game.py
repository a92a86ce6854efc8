"""What every game does: take moves, keep its history, and show each seat its view."""

from __future__ import annotations

from operator import index
from typing import Any, Final

from mypy_extensions import i64

from kibic.core import errors
from kibic.core.cards import Card, card_texts, cards_to_text
from kibic.core.dice import Dice
from kibic.core.errors import IllegalMove, Refusal
from kibic.core.events import Deal, Event, Over, Reshuffle
from kibic.core.fields import whole_number
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.core.pack import Pack
from kibic.core.picture import table_html
from kibic.core.record import Place, RecordWriter, checked_names
from kibic.core.shuffle import checked_seed, shuffle
from kibic.core.standings import Standing

NOBODY: Final[i64] = -1


class NewStock:
    """What a reshuffle gave. The move that caused it may go on to deal again, so it is kept for records."""

    def __init__(self, deal: int, number: int, cards: list[Card]) -> None:
        self.deal: Final = deal
        self.number: Final = number
        self.cards: Final = cards


class Game:
    """A match with all its secrets. The last card of `stock` and of `pile` is the top one.

    An *imagined* game has `dice`: it shuffles with them, keeps no history, and ends with its deal.
    """

    def __init__(self, players: i64, seed: int, pack: Pack) -> None:
        self.pack: Final = pack
        self.players: Final[i64] = players
        self.seed: int = seed
        self.turn: i64 = 0
        self.hands: list[Hand] = []
        self.stock: list[Card] = []
        self.pile: list[Card] = []
        self.reshuffled: i64 = 0
        self.dice: Dice | None = None
        self.events: list[Event] = []
        self.played: list[Move] = []
        self.first: Game | None = None  # The game at its start, if that was not a deal.
        self.last_reshuffle: NewStock | None = None

    # What each game supplies.

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def rules(self) -> dict[str, Any]:
        """The options' values. Those added since the first release are left out at their default."""
        raise NotImplementedError

    @property
    def winners(self) -> list[int]:
        """The seats that won; empty until the end."""
        raise NotImplementedError

    def standings(self) -> list[Standing]:
        """Every seat with its place and points as they stand, the best first."""
        raise NotImplementedError

    def legal_moves(self) -> list[Move]:
        """The moves of the seat to move. It is never empty before the end."""
        raise NotImplementedError

    def read_move(self, text: str) -> Move:
        """The move that a text names, legal now or not. Raises IllegalMove if it names none."""
        raise NotImplementedError

    def refusal(self, move: Move) -> Refusal | None:
        """Why the seat to move may not make this move, if it may not."""
        raise NotImplementedError

    def apply(self, move: Move) -> None:
        """Make a move that is known to be legal."""
        raise NotImplementedError

    def view_for(self, seat: int | None) -> View:
        raise NotImplementedError

    def bare_copy(self) -> Game:
        """The same position, with no past."""
        raise NotImplementedError

    def deal_again(self) -> Game:
        """A newly dealt game with the same seats, rules and seed."""
        raise NotImplementedError

    def own_position(self) -> dict[str, Any]:
        raise NotImplementedError

    def laid(self, seat: int) -> list[dict[str, Any]]:
        """What lies face up before a seat, as JSON data with `kind`, `cards` and `points`."""
        return []

    def replace_drawn(self, card: Card) -> None:
        """For a dealer who picks the cards: the card drawn last has been exchanged for this one."""

    # The public interface.

    @property
    def to_move(self) -> int | None:
        return None if self.turn == NOBODY else int(self.turn)

    @property
    def is_over(self) -> bool:
        return self.turn == NOBODY

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self.played)

    @property
    def history(self) -> tuple[Event, ...]:
        """This deal's events, secrets included."""
        return tuple(self.events)

    @property
    def start(self) -> dict[str, Any] | None:
        """The position that the game was begun from, or None if it was dealt."""
        return None if self.first is None else self.first.position()

    def play(self, move: object) -> list[Event]:
        """Make a move and return its events, secrets included.

        `move` is a `Move` or its text, as in `game.play("draw")`. If the rules refuse it, this raises
        `IllegalMove` and changes nothing.
        """
        if self.turn == NOBODY:
            raise IllegalMove(errors.GAME_OVER)
        if isinstance(move, Move):
            chosen = move
        elif isinstance(move, str):
            chosen = self.read_move(move)
        else:
            raise IllegalMove(errors.UNKNOWN_MOVE)
        refusal = self.refusal(chosen)
        if refusal is not None:
            raise IllegalMove(refusal)
        events = self.events
        before: i64 = len(events)
        self.played.append(chosen)
        self.apply(chosen)
        if self.events is not events:
            return events[before:] + self.events
        return [events[before]] if len(events) == before + 1 else events[before:]

    def playout(self, seed: object, limit: object = 100_000) -> int:
        """Play uniformly random moves until the end, or `limit` moves. Returns how many were made."""
        dice = Dice(checked_seed(seed))
        most: i64 = whole_number(limit, "limit", 0, 10**9)
        made: i64 = 0
        while self.turn != NOBODY and made < most:
            move = self.random_move(dice)
            if self.dice is None:
                self.played.append(move)
            self.apply(move)
            made += 1
        return made

    def imagine(self, seed: object) -> Game:
        """A lighter copy for search, whose reshuffles follow this seed."""
        twin = self.bare_copy()
        twin.dice = Dice(checked_seed(seed))
        twin.dice.stir(1)  # Unlike the dice of a play-out with the same seed.
        return twin

    def view(self, seat: Any) -> View:
        """All that a seat may know, and nothing more; `None` is an onlooker."""
        if seat is None:
            return self.view_for(None)
        if not hasattr(seat, "__index__") or not 0 <= index(seat) < int(self.players):
            raise ValueError(f"a seat is a number from 0 to {self.players - 1}, or None for an onlooker")
        return self.view_for(index(seat))

    def copy(self) -> Game:
        """An independent game with the same past and the same shuffles to come."""
        twin = self.bare_copy()
        twin.events = self.events.copy()
        twin.played = self.played.copy()
        twin.first = self.first
        twin.dice = None if self.dice is None else self.dice.copy()
        return twin

    def position(self) -> dict[str, Any]:
        """The whole state as JSON data, hidden cards included. `kibic.from_position` reads it."""
        return {
            "game": self.name,
            "hands": [cards_to_text(hand.cards()) for hand in self.hands],
            "stock": cards_to_text(reversed(self.stock)),
            "pile": cards_to_text(reversed(self.pile)),
            "rules": self.rules,
            "to_move": self.to_move,
            **self.own_position(),
        }

    def record(self, names: Any = None) -> str:
        """The match so far as text. It holds the seed, and so every hidden card.

        `names` has a text or None for each seat. `kibic.from_record` reads the result.
        """
        return self.write_record(checked_names(names, self.players), {})

    def write_record(self, names: dict[int, str], notes: dict[str, str]) -> str:
        """As `record`, with names by seat and free-text headers such as `Date`."""
        if self.dice is not None:
            raise ValueError("an imagined game has no record")
        replayed = self.deal_again()
        fresh = replayed.position()
        if self.first is not None:
            replayed = self.first.copy()
        writer = RecordWriter(self.seed, self.start, fresh)
        writer.dealt = replayed.shuffles_in(replayed.events)
        for move in self.played:
            if replayed.is_over or replayed.refusal(move) is not None:
                break
            writer.add_move(move.text, replayed.shuffles_in(replayed.play(move)))
        if replayed.position() != self.position():
            # Its past does not lead here (its cards were picked, say), so only the present is recorded.
            writer = RecordWriter(self.seed, self.position(), fresh)
        return writer.text(names, notes)

    def shuffles_in(self, events: list[Event]) -> dict[Place, list[str]]:
        """Where the shuffles among the latest events put the cards, each stock from the top down."""
        dealt: dict[Place, list[str]] = {}
        for event in events:
            if isinstance(event, Reshuffle) and self.last_reshuffle is not None:
                new = self.last_reshuffle
                dealt[Place(new.deal, "reshuffle", new.number)] = card_texts(reversed(new.cards))
            elif isinstance(event, Deal):
                for seat, hand in enumerate(self.hands):
                    dealt[Place(event.deal, "hand", seat)] = card_texts(hand.cards())
                dealt[Place(event.deal, "upcard")] = [event.card.text]
                dealt[Place(event.deal, "stock")] = card_texts(reversed(self.stock))
        return dealt

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __repr__(self) -> str:
        state = f"won by {self.winners}" if self.is_over else f"seat {self.turn} to move"
        return f"<{self.name}, {self.players} players, {state}>"

    def _repr_html_(self) -> str:
        hands = {seat: card_texts(hand.cards()) for seat, hand in enumerate(self.hands)}
        return self.view_for(None).picture(hands)

    # What the games share.

    def mark_start(self) -> None:
        """Make the present position the one that the game, and so its record, begins from."""
        self.first = self.bare_copy()

    def seat_after(self, seat: i64) -> i64:
        if seat + 1 < self.players:
            return seat + 1
        return 0

    def random_move(self, dice: Dice) -> Move:
        moves = self.legal_moves()
        return moves[dice.below(len(moves))]

    def copy_cards_to(self, twin: Game) -> None:
        twin.turn = self.turn
        twin.hands = [hand.copy() for hand in self.hands]
        twin.stock = self.stock.copy()
        twin.pile = self.pile.copy()
        twin.reshuffled = self.reshuffled

    def deal_cards(self, deal: i64, count: i64, starter: i64) -> None:
        """From the front of the shuffled packs: each hand in turn, then the upcard."""
        cards = self.pack.cards.copy()
        shuffle(cards, self.seed, deal, 0)
        self.hands = []
        dealt: i64 = 0
        while dealt < self.players * count:
            hand = Hand(0, 0, 0)
            while hand.size < count:
                hand.add(cards[dealt])
                dealt += 1
            self.hands.append(hand)
        self.pile = [cards[dealt]]
        self.stock = cards[dealt + 1 :]
        self.reshuffled = 0
        self.turn = starter
        self.events = [Deal(starter, deal, cards[dealt], count, tuple(cards[:dealt]))]

    def refill_stock(self, deal: i64) -> None:
        """Shuffle the pile under its top card into the empty stock."""
        self.stock = self.pile
        self.pile = [self.stock.pop()]
        self.reshuffled += 1
        if self.dice is None:
            shuffle(self.stock, self.seed, deal, self.reshuffled)
            self.events.append(Reshuffle(len(self.stock)))
            self.last_reshuffle = NewStock(deal, self.reshuffled, self.stock.copy())
        else:
            self.dice.shuffle(self.stock)

    def finish(self) -> None:
        self.turn = NOBODY
        if self.dice is None:
            self.events.append(Over(tuple(self.winners)))


class View:
    """A snapshot of what one seat may know. It is built by naming what goes in, and keeps no game."""

    def __init__(self, game: Game, seat: int | None) -> None:
        self.game: Final = game.name
        self.seat: Final = seat
        self.players: Final[int] = game.players
        self.rules: Final = game.rules
        self.pack: Final = game.pack
        self.to_move: Final = game.to_move
        self.is_over: Final = game.is_over
        self.winners: Final = tuple(game.winners)
        self.hand: Final = Hand() if seat is None else game.hands[seat].copy()
        self.hand_sizes: Final = tuple([int(hand.size) for hand in game.hands])
        self.top: Final = game.pile[-1] if game.pile else None
        self.pile_size: Final = len(game.pile)
        self.stock_size: Final = len(game.stock)
        self.history: Final = tuple([event.seen_by(seat) for event in game.events])
        self.choices: Final[list[Move]] = game.legal_moves() if seat is not None and seat == game.turn else []

    def legal_moves(self) -> list[Move]:
        """Empty when it is not this seat's turn."""
        return self.choices.copy()

    def offers(self, cards: Any) -> list[dict[str, Any]]:
        """What exactly these cards of the hand can be laid as now, in a game where cards combine."""
        return []

    def laid(self, seat: int) -> list[dict[str, Any]]:
        """As `Game.laid`."""
        return []

    def card_points(self, card: Card | str) -> int:
        """What a card counts against its holder if a deal is scored with it in the hand."""
        raise NotImplementedError

    def cards_in_sight(self) -> list[Card]:
        """The hand, the top card, and whatever else lies face up."""
        return self.hand.cards() if self.top is None else [*self.hand.cards(), self.top]

    def game_with(self, hands: list[Hand], stock: list[Card], pile: list[Card], dice: Dice) -> Game:
        """A game that shows this view, given a guess at where all the cards lie."""
        raise NotImplementedError

    def lay_out(self, game: Game, hands: list[Hand], stock: list[Card], pile: list[Card]) -> None:
        game.turn = NOBODY if self.to_move is None else self.to_move
        game.hands = hands
        game.stock = stock
        game.pile = pile

    def own_dict(self) -> dict[str, Any]:
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        """What is in sight now, as JSON data."""
        return self.dict_with(self.own_dict())

    def dict_with(self, own: dict[str, Any]) -> dict[str, Any]:
        """The fields that every game's view has, and then the game's `own`."""
        return {
            "game": self.game,
            "seat": self.seat,
            "players": self.players,
            "rules": dict(self.rules),
            "to_move": self.to_move,
            "is_over": self.is_over,
            "winners": list(self.winners),
            "hand": card_texts(self.hand.cards()),
            "hand_sizes": list(self.hand_sizes),
            "top": None if self.top is None else self.top.text,
            "pile_size": self.pile_size,
            "stock_size": self.stock_size,
            **own,
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict() and self.history == other.history

    def __repr__(self) -> str:
        return f"<{self.game} view of seat {self.seat}: {self.hand!r} on {self.top}>"

    def _repr_html_(self) -> str:
        return self.picture({} if self.seat is None else {self.seat: card_texts(self.hand.cards())})

    def picture(self, hands: dict[int, list[str]]) -> str:
        return table_html(self.to_dict(), hands, [self.laid(seat) for seat in range(self.players)])
