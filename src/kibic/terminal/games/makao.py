"""Makaó in a terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from kibic.core.cards import SUITS, card_from_text
from kibic.core.game import View
from kibic.games.makao.moves import play_move
from kibic.games.makao.rules import MakaoView
from kibic.locales import Translator
from kibic.terminal.board import Board, Data, MenuEntry
from kibic.terminal.screen import by_suit


class MakaoBoard(Board):
    def show_seats(self, view: Data) -> None:
        for seat in range(view["players"]):
            self.screen.say(self.seat_head(view, seat), "  ", Text(self._standing(view, seat), "yellow"))

    def _standing(self, view: Data, seat: int) -> str:
        t, size = self.t, view["hand_sizes"][seat]
        if seat in view["finished"]:
            return t.gettext("place {place}", place=view["finished"].index(seat) + 1)
        if seat in view["skips"]:
            return t.gettext("will miss a turn")
        if size == 0:
            return t.gettext("waits out the last round")
        return t.gettext("Makaó!") if size == 1 else ""

    def tell_own(self, event: Data) -> None:
        t, kind = self.t, event["kind"]
        if kind == "play" and event["suit"]:
            self.narrate(
                t.gettext("{name} plays {card} and asks for {suit}"),
                event,
                suit=self.screen.suit(event["suit"]),
            )
        elif kind == "play":
            self.narrate(t.gettext("{name} plays {card}"), event)
        elif kind == "pass":
            self.narrate(t.gettext("{name} passes."), event)
        elif kind == "skip":
            self.narrate(t.gettext("{name} misses a turn."), event)
        elif kind == "out":
            self.narrate(t.gettext("{name} goes out in place {place}.", place=event["place"]), event)
        if event.get("call"):
            self.narrate(t.gettext("{name} calls: Makaó!"), {"kind": kind, "seat": event["seat"]})

    @staticmethod
    def replay_lines(event: Data, names: Sequence[str], t: Translator) -> Iterator[str]:
        if event["kind"] == "skip":
            yield t.gettext("{name}: turn missed", name=names[event["seat"]])
        elif event["kind"] == "out":
            yield t.gettext("{name}: out in place {place}", name=names[event["seat"]], place=event["place"])

    def advice(self, view: View) -> Text:
        assert isinstance(view, MakaoView)
        t, screen, data = self.t, self.screen, view.to_dict()
        can_play = any(move.card for move in view.legal_moves())
        if data["penalty"] and can_play:
            sentence = t.ngettext(
                "Answer the penalty, or draw {n} card.",
                "Answer the penalty, or draw {n} cards.",
                data["penalty"],
            )
        elif data["penalty"]:
            sentence = t.ngettext(
                "You have no answer: draw {n} card.", "You have no answer: draw {n} cards.", data["penalty"]
            )
        elif data["has_drawn"]:
            sentence = (
                t.gettext("Play the drawn card, or pass.")
                if can_play
                else t.gettext("The drawn card does not fit.")
            )
        elif data["suit"]:
            sentence = t.gettext("The suit asked for is {suit}")
        elif can_play:
            sentence = t.gettext("Play a card that fits: {cards}.")
        else:
            sentence = t.gettext("No card of yours fits.")
        if can_play and len(data["hand"]) == 2:
            sentence += " " + t.gettext("If you type the card, add “{word}”.", word=self.words.shown["makao"])
        return screen.fill(sentence, suit=screen.suit(data["suit"] or "C"), cards=self._fitting(view))

    def _fitting(self, view: MakaoView) -> Text:
        """The cards that go on the pile, in short: whole suits, then whole ranks, then single cards."""
        pack, fitting = view.house.pack, view.fitting()
        unfit = [card for card in pack.cards if not card.bit & fitting]
        suits = [suit for suit in SUITS if all(card.suit != suit for card in unfit)]
        ranks = [rank for rank in pack.ranks if all(card.rank != rank for card in unfit)]
        others = {
            c.text for c in pack.cards if c.bit & fitting and c.suit not in suits and c.rank not in ranks
        }
        return Text(", ").join(
            [
                *map(self.screen.suit, suits),
                *(Text(rank.replace("T", "10"), "bold") for rank in ranks),
                *map(self.screen.card, by_suit(others)),
            ]
        )

    def listed(self, view: View) -> list[str]:
        """Nobody would pick the number that forgets the call."""
        moves = super().listed(view)
        return [move for move in moves if f"{move} makao" not in moves]

    def choices_with(self, words: list[str], view: View) -> list[MenuEntry]:
        """A card that has to ask for something, typed without it, stands for each thing it can ask for."""
        assert isinstance(view, MakaoView)
        card = card_from_text(words[0])
        if words[1:] not in ([], ["makao"]):
            return [[" ".join(["play", *words])]]
        meant = [play_move(card, asked, "makao" in words) for asked in view.house.requests(card)]
        # If none is legal, trying one gets the engine's reason.
        return [[str(move)] for move in meant if move in view.legal_moves()] or [[str(meant[0])]]

    def how_to_move(self) -> str:
        return self.t.gettext(
            "Type a move's number, or a card: `7s`, `10h`. After a card that asks for a suit, type the "
            "suit's letter. Type your last card but one as `7s makao`."
        )


BOARD = MakaoBoard
