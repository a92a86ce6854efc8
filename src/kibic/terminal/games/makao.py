"""Makaó in a terminal."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from rich.text import Text

from kibic.bots.sampling import sample_game
from kibic.core.cards import RANKS, card_from_text, find_card
from kibic.core.game import View
from kibic.core.move import Move
from kibic.games.makao.house_rules import house_rules
from kibic.games.makao.kind import MAKAO
from kibic.games.makao.legend import legend
from kibic.games.makao.moves import MakaoMove, more_move, play_move
from kibic.games.makao.rules import MakaoView
from kibic.locales import Translator
from kibic.locales.cards import card_name, rank_name, suit_name
from kibic.terminal import tell_pack
from kibic.terminal.board import Board, Data, MenuEntry
from kibic.terminal.games.makao_advice import advice
from kibic.terminal.screen import by_suit, padded


class MakaoBoard(Board):
    # The rules.

    def tell_house_rules(self, game: str, rules: Data) -> None:
        told, preset = legend(rules, self.t), MAKAO.preset_of(rules)
        if preset is not None and MAKAO.presets[preset].rules:
            self.screen.say(self.t.gettext(MAKAO.presets[preset].title), style="bold")
        if told["sentences"]:
            self.screen.say(self.t.gettext("House rules: {rules}", rules=" ".join(told["sentences"])))
        if "powers" in rules:
            self.show_powers(rules)
        if self.screen.pack == tell_pack.PACK:
            self.show_letters()

    def show_powers(self, rules: Data) -> None:
        powers = legend(rules, self.t)["powers"]
        if not powers:
            self.screen.say(self.t.gettext("No card has a special power."))
            return
        self.screen.say(self.t.gettext("What the cards do"), ":")
        widest = max(len(power["name"]) for power in powers)
        for power in powers:
            self.screen.say("  ", padded(Text(power["name"], "bold"), widest + 2), power["sentence"])

    # The table.

    def show_seats(self, view: Data) -> None:
        t, screen = self.t, self.screen
        if "deal" in view:
            progress = t.gettext("Deal {deal} of {deals}", deal=view["deal"], deals=view["rules"]["deals"])
            screen.say("   ", progress, style="dim")
        for seat in range(view["players"]):
            total = "  " + t.gettext("total: {total}", total=view["totals"][seat]) if "totals" in view else ""
            standing = Text(self._standing(view, seat), "yellow")
            screen.say(self.seat_head(view, seat), Text(total, "dim"), "  ", standing)
        can_turn = house_rules(view["rules"]).powers.reverse
        if view.get("direction", 1) < 0:
            screen.say("   ", t.gettext("Play goes up this list."), style="yellow")
        elif can_turn and view["players"] > 2:
            screen.say("   ", t.gettext("Play goes down this list."), style="dim")

    def _standing(self, view: Data, seat: int) -> str:
        t, size = self.t, view["hand_sizes"][seat]
        if seat in view["finished"]:
            return (
                "" if "totals" in view else t.gettext("place {place}", place=view["finished"].index(seat) + 1)
            )
        if seat in view["skips"]:
            return t.gettext("will miss a turn")
        if seat == view["to_move"] and view.get("stopped"):
            return t.gettext("stopped")
        if size == 0 and seat != view["to_move"]:
            return t.gettext("waits out the last round")
        return t.gettext("Makaó!") if size == 1 else ""

    def show_pile(self, view: Data, label: Text) -> None:
        t, screen = self.t, self.screen
        sizes = t.pgettext(
            "makao", "pile: {pile}, stock: {stock}", pile=view["pile_size"], stock=view["stock_size"]
        )
        screen.say(label, screen.card(view["top"]), "  ", Text(sizes, "dim"))
        if view["suit"]:
            screen.say(
                "   ", screen.fill(t.gettext("The suit asked for is {suit}"), suit=self._suit(view["suit"]))
            )
        elif view.get("rank"):
            screen.say(
                "   ", screen.fill(t.gettext("The rank asked for is {rank}"), rank=screen.rank(view["rank"]))
            )

    def _suit(self, suit: str) -> Text:
        """A Hungarian suit also by its name, since a terminal has only likenesses of its sign."""
        sign, pack = self.screen.suit(suit), self.screen.pack
        return Text.assemble(sign, " ", suit_name(self.t, suit, pack)) if pack == tell_pack.PACK else sign

    # Events.

    @staticmethod
    def reshuffle_sentence(t: Translator) -> str:
        return t.pgettext("makao", "The pile is shuffled into a new stock.")

    def tell_own(self, event: Data) -> None:
        t, kind = self.t, event["kind"]
        if kind == "play":
            self._tell_play(event)
        elif kind == "score":
            self._show_sheet(event)
        elif kind == "out" and not self.rules.get(
            "deals"
        ):  # In a match for points, the totals give the places.
            self.narrate(t.gettext("{name} goes out in place {place}.", place=event["place"]), event)
        elif kind in (sentences := _turn_sentences(t)):
            self.narrate(sentences[kind], event)

    def _tell_play(self, event: Data) -> None:
        t = self.t
        if event["suit"]:
            self.narrate(
                t.gettext("{name} plays {card} and asks for {suit}"), event, suit=self._suit(event["suit"])
            )
        elif event.get("rank"):
            rank = self.screen.rank(event["rank"])
            self.narrate(t.gettext("{name} plays {card} and asks for the rank {rank}"), event, rank=rank)
        elif event.get("more"):
            self.narrate(t.gettext("{name} plays {card}, with another to follow"), event)
        else:
            self.narrate(t.gettext("{name} plays {card}"), event)
        if event["call"]:
            self.narrate(t.gettext("{name} calls: Makaó!"), {"kind": "call", "seat": event["seat"]})

    def _show_sheet(self, event: Data) -> None:
        t, screen = self.t, self.screen
        self.narrate(t.gettext("{name} goes out: the deal is over."), event)
        deals = self.rules["deals"]
        screen.rule(t.pgettext("makao", "Score of deal {deal} of {deals}", deal=event["deal"], deals=deals))
        if event["doubled"]:
            screen.say("   ", t.gettext("The last card was wild, so this deal counts double."))
        for seat, line in sorted(enumerate(event["sheet"]), key=lambda entry: entry[1]["total"]):
            points = f"{line['points']:+}"
            score = t.gettext("{points} in this deal, total: {total}", points=points, total=line["total"])
            screen.say("   ", self.name(seat), "  ", score)
            if values := dict(zip(line["hand"], line["hand_values"], strict=True)):
                cards = [
                    Text.assemble(screen.card(card), f" ({values[card]})") for card in by_suit(line["hand"])
                ]
                screen.flow(Text(" " * 5), cards, gap="  ")
        screen.say("   ", t.gettext("The lowest total wins."), style="dim")
        screen.say()

    def replay_lines(self, event: Data) -> Iterator[str]:
        t, kind, name = self.t, event["kind"], "" if event["seat"] is None else self.names[event["seat"]]
        if kind == "skip":
            yield t.gettext("{name}: turn missed", name=name)
        elif kind == "out" and not self.rules.get("deals"):
            yield t.gettext("{name}: out in place {place}", name=name, place=event["place"])
        elif kind == "score":
            if event["doubled"]:
                yield t.gettext("The last card was wild, so this deal counts double.")
            yield from self.score_lines(event)
        elif kind != "pass" and kind in (sentences := _turn_sentences(t)):
            yield self.screen.fill(sentences[kind], name=name).plain

    def replay_note(self, move: Move) -> str:
        assert isinstance(move, MakaoMove)
        t, pack = self.t, self.screen.pack
        if pack != tell_pack.PACK or move.card is None:
            return ""
        asked = [suit_name(t, move.suit, pack)] if move.suit else []
        asked += [rank_name(t, move.rank, pack)] if move.rank else []
        return " > ".join([card_name(t, move.card.text, pack), *asked])

    # Moves.

    def advice(self, view: View) -> Text:
        assert isinstance(view, MakaoView)
        return advice(self.screen, view, self.words.shown["makao"])

    def listed(self, view: View) -> list[str]:
        """Nobody would pick the number that forgets the call."""
        moves = super().listed(view)
        return [move for move in moves if f"{move} makao" not in moves]

    def show_word(self, word: str) -> Text:
        return self.screen.rank(word) if word in list(RANKS) else super().show_word(word)

    def read(self, line: str) -> list[str]:
        is_tell = self.screen.pack == tell_pack.PACK
        return super().read(tell_pack.in_notation(self.t, line) if is_tell else line)

    def choices_with(self, words: list[str], view: View) -> list[MenuEntry]:
        """Several cards are played in the order typed, and all of them or none."""
        *first, last = takewhile(find_card, words)
        promises, rest = [str(more_move(card_from_text(card))) for card in first], words[len(first) + 1 :]
        if not promises:
            return self._plays_of(last, rest, view)
        trial = sample_game(view, 0)
        for promise in promises:
            trial.play(promise)
        choices = self._plays_of(last, rest, trial.view(view.seat))
        trial.play(choices[0][0])
        return [promises + choice for choice in choices]

    def _plays_of(self, word: str, rest: Sequence[str], view: View) -> list[MenuEntry]:
        """A card that has to ask for something, typed without it, stands for each thing it can ask for."""
        assert isinstance(view, MakaoView)
        if rest not in ([], ["makao"]):
            return [[" ".join(["play", word, *rest])]]
        card = card_from_text(word)
        meant = [play_move(card, asked, bool(rest)) for asked in view.house.requests(card)]
        # If none is legal, trying one gets the engine's reason.
        return [[str(move)] for move in meant if move in view.legal_moves()] or [[str(meant[0])]]

    def how_to_move(self) -> str:
        t, powers = self.t, {power["kind"] for power in legend(self.rules, self.t)["powers"]}
        sentences = [
            t.gettext(
                "Type a move's number, or a card: `7s`, `10h`. After a card that asks for a suit, type the "
                "suit's letter. Type your last card but one as `7s makao`."
            )
        ]
        if "rank" in powers:
            sentences.append(t.gettext("After a card that asks for a rank, type the rank: `qs 9`."))
        if self.rules.get("several"):
            sentences.append(t.gettext("Type several of a rank in the order you play them: `7s 7d`."))
        return " ".join(sentences)


def _turn_sentences(t: Translator) -> dict[str, str]:
    return {
        "pass": t.gettext("{name} passes."),
        "skip": t.gettext("{name} misses a turn."),
        "stop": t.gettext("{name} is stopped."),
        "reverse": t.gettext("{name} turns the direction of play."),
        "again": t.gettext("{name} takes another turn."),
    }


BOARD = MakaoBoard
