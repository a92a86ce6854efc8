"""What the games' boards share. A board is given a seat's view and events, and nothing else."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.text import Text

from kibic.bots.levels import LEVELS
from kibic.core.cards import SUITS, find_card
from kibic.core.game import View
from kibic.core.move import Move
from kibic.games.catalogue import GAMES, part
from kibic.locales import Translator
from kibic.locales.cards import rank_name, suit_name
from kibic.terminal import tell_pack
from kibic.terminal.screen import Screen, by_suit, padded
from kibic.terminal.words import Words

Data = dict[str, Any]
#: The moves that one entry of the menu makes: a meld may grow by several cards at once.
MenuEntry = list[str]


class Board:
    """Shows one game in the terminal. Each game has a subclass in `kibic.terminal.games`."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.t = screen.t
        self.words = Words(screen.t)
        self.names: Sequence[str] = ()
        self.seat: int | None = None
        self.rules: Data = {}

    # What each game supplies.

    def show_seats(self, view: Data) -> None:
        """Print a line or more for each seat, from a view's `to_dict()`."""
        raise NotImplementedError

    def tell_own(self, event: Data) -> None:
        """Put into words an event that only this game has."""
        raise NotImplementedError

    def advice(self, view: View) -> Text:
        """One line that says what to do now."""
        raise NotImplementedError

    def choices_with(self, words: list[str], view: View) -> list[MenuEntry]:
        """What a line that begins with a card may mean."""
        raise NotImplementedError

    def how_to_move(self) -> str:
        """The paragraph of the help that says how to type a move."""
        raise NotImplementedError

    def listed(self, view: View) -> list[str]:
        """The moves that get a number."""
        return [str(move) for move in view.legal_moves()]

    def replay_lines(self, event: Data) -> Iterator[str]:
        """For `kibic replay`: what an event of this game's own adds to the notation of its move."""
        raise NotImplementedError

    # What a game may do in its own way.

    def replay_note(self, move: Move) -> str:
        """For `kibic replay`: a move in words, where its notation is not how its cards are called."""
        return ""

    def read(self, line: str) -> list[str]:
        """The words of a typed line, in English."""
        return self.words.in_english(line)

    def show_powers(self, rules: Data) -> None:
        """Print what each card does, in a game where cards have powers."""

    def show_pile(self, view: Data, label: Text) -> None:
        """Print the top card after its label, with the sizes of the pile and the stock."""
        sizes = self.t.gettext(
            "pile: {pile}, stock: {stock}", pile=view["pile_size"], stock=view["stock_size"]
        )
        self.screen.say(
            label, self.screen.card(view["top"]) if view["top"] else "-", "  ", Text(sizes, "dim")
        )

    def show_word(self, word: str) -> Text:
        """One word of a move's notation, as the player reads it."""
        if find_card(word):
            return self.screen.card(word)
        return self.screen.suit(word) if word in list(SUITS) else Text(self.words.shown.get(word, word))

    @staticmethod
    def reshuffle_sentence(t: Translator) -> str:
        """Serbian has other words for the pile and the stock in each game."""
        return t.gettext("The pile is shuffled into a new stock.")

    # What the games share.

    def follow_rules(self, game: str, rules: Data) -> None:
        """Take on a game's rules, and its pack's faces. Raises ValueError for rules that cannot be."""
        self.rules = GAMES[game].check_rules(rules)
        self.screen.pack = GAMES[game].pack(rules).name

    def show_letters(self) -> None:
        """Print the letter for each suit, and for each figure of the Hungarian pack."""
        t, screen, pack = self.t, self.screen, self.screen.pack
        suits = [
            Text.assemble(f"{suit.lower()} = ", screen.suit(suit), " ", suit_name(t, suit, pack))
            for suit in SUITS
        ]
        screen.flow(Text("  "), suits, gap="   ")
        if pack == tell_pack.PACK:
            screen.flow(
                Text("  "), [Text(f"{r.lower()} = {rank_name(t, r, pack)}") for r in "JQKA"], gap="   "
            )

    def score_lines(self, event: Data) -> Iterator[str]:
        """For `kibic replay`: each seat's points in a scored deal."""
        for name, line in zip(self.names, event["sheet"], strict=True):
            points, total = f"{line['points']:+}", line["total"]
            yield self.t.gettext("{name}: {points}, total {total}", name=name, points=points, total=total)

    def name(self, seat: int) -> Text:
        """A seat's name, marked if it is the viewer's."""
        return Text.assemble((self.names[seat], "bold green" if seat == self.seat else "bold"))

    def seat_head(self, view: Data, seat: int) -> Text:
        """The start of a seat's line: whose turn it is, the name and the size of the hand."""
        counts = [self.t.ngettext("{n} card", "{n} cards", size) for size in view["hand_sizes"]]
        return Text.assemble(
            (" > " if seat == view["to_move"] else "   ", "bold yellow"),
            padded(self.name(seat), max(Text(name).cell_len for name in self.names) + 2),
            counts[seat].rjust(max(map(len, counts))),
        )

    def show(self, view: Data) -> None:
        """Print the seats, the top card and the hand, from a view's `to_dict()`."""
        screen, t = self.screen, self.t
        screen.rule(t.gettext(GAMES[view["game"]].title))
        self.show_seats(view)
        screen.say()
        labels = [t.gettext("Top card"), t.gettext("Your hand")]
        top, hand = (Text(f"   {label}".ljust(max(map(len, labels)) + 5)) for label in labels)
        self.show_pile(view, top)
        if view["hand"]:
            screen.say()
            screen.flow(hand, [screen.card(card) for card in by_suit(view["hand"])], screen.gap)
        screen.say()

    def label(self, choice: MenuEntry) -> Text:
        """A choice as it could be typed."""
        return Text(", ").join(Text(" ").join(map(self.show_word, move.split())) for move in choice)

    def tell(self, event: Data) -> None:
        """Put an event's `to_dict()` into words."""
        t, kind = self.t, event["kind"]
        if kind == "deal":
            self.narrate(t.gettext("The cards are dealt, and {name} starts."), event)
        elif kind == "draw":
            self._tell_draw(event)
        elif kind == "reshuffle":
            self.narrate(self.reshuffle_sentence(t), event)
        elif kind == "over":
            self.tell_winners(event["winners"])
        else:
            self.tell_own(event)

    def tell_house_rules(self, game: str, rules: Data) -> None:
        """Print the sentence of each option that is not at its default."""
        if sentences := GAMES[game].rule_sentences(rules, self.t):
            self.screen.say(self.t.gettext("House rules: {rules}", rules=" ".join(sentences.values())))

    def tell_winners(self, winners: list[int]) -> None:
        """Announce the seats that won."""
        t, names = self.t, Text(", ").join(map(self.name, winners))
        if len(winners) > 1:
            sentence = t.gettext("The win is shared: {names}.")
        else:
            sentence = t.gettext("You win!") if self.seat in winners else t.gettext("The winner is {names}.")
        self.screen.say()
        self.screen.say(self.screen.fill(sentence, names=names), style="bold")

    def narrate(self, sentence: str, event: Data, **parts: Text) -> None:
        """Print a sentence about an event, filling `{name}` and `{card}` from it."""
        if event["seat"] is not None:
            parts["name"] = self._mover(event)
        if event.get("card"):
            parts["card"] = self.screen.card(event["card"])
        self.screen.say(
            self.screen.fill(sentence, **parts), " ", self.screen.cards(self._cards_received(event))
        )

    def _mover(self, event: Data) -> Text:
        """Who made an event's move: the seat's holder, or a bot in their place."""
        t, name, substitute = self.t, self.name(event["seat"]), event.get("substitute") or {}
        if substitute.get("reason") == "clock":
            return self.screen.fill(t.gettext("A bot ({name} ran out of time)"), name=name)
        if substitute.get("reason") == "cover":
            return self.screen.fill(t.gettext("A bot (covering for {name})"), name=name)
        if level := LEVELS.get(substitute.get("level", "")):
            title = Text(level.title(t))
            return self.screen.fill(t.gettext("{name} (this move: {level})"), name=name, level=title)
        return name

    def _cards_received(self, event: Data) -> list[str]:
        """The cards that an event brings into the viewer's hand in the middle of a deal."""
        return [] if event["kind"] == "deal" else by_suit(event.get("cards") or [])

    def _tell_draw(self, event: Data) -> None:
        t, count = self.t, event["count"]
        if event["reason"] == "penalty":
            sentence = t.ngettext("{name} draws {n} penalty card.", "{name} draws {n} penalty cards.", count)
        elif event["reason"] == "forgot":
            sentence = t.ngettext(
                "{name} forgets the call and draws {n} card.",
                "{name} forgets the call and draws {n} cards.",
                count,
            )
        elif event["reason"] == "back":
            sentence = sent_backwards(t, count)
        else:
            sentence = t.gettext("{name} draws a card.")
        self.narrate(sentence, event)


def sent_backwards(t: Translator, count: int) -> str:
    """The sentence for cards that the previous player draws, with `{name}` still to fill."""
    return t.ngettext(
        "{name} draws {count} card, sent backwards.",
        "{name} draws {count} cards, sent backwards.",
        count,
        count=count,
    )


def board_class(game: str) -> type[Board]:
    """The board of the game of that name."""
    board: type[Board] = part("kibic.terminal.games", game).BOARD
    return board
