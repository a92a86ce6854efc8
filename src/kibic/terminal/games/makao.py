"""Makaó in a terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from kibic.core.cards import ACES, SUITS, card_from_text
from kibic.core.game import View
from kibic.locales import Translator
from kibic.terminal.board import Board, Data, MenuEntry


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
        else:
            sentence = (
                t.gettext("Match the top card's suit or rank.")
                if can_play
                else t.gettext("No card of yours fits.")
            )
        if can_play and len(data["hand"]) == 2:
            sentence += " " + t.gettext("If you type the card, add “{word}”.", word=self.words.shown["makao"])
        return screen.fill(sentence, suit=screen.suit(data["suit"] or "C"))

    def listed(self, view: View) -> list[str]:
        """Nobody would pick the number that forgets the call."""
        moves = super().listed(view)
        return [move for move in moves if f"{move} makao" not in moves]

    def choices_with(self, words: list[str], view: View) -> list[MenuEntry]:
        card = card_from_text(words[0])
        if card.bit & ACES and words[1:] in ([], ["makao"]):
            asking = [" ".join(["play", card.text, suit, *words[1:]]) for suit in SUITS]
            return [[move] for move in asking if move in map(str, view.legal_moves())] or [asking[:1]]
        return [[" ".join(["play", *words])]]

    def how_to_move(self) -> str:
        return self.t.gettext(
            "Type a move's number, or a card: `7s`, `10h`, an ace with the suit to ask for as `as h`, "
            "and your last card but one as `7s makao`."
        )


BOARD = MakaoBoard
