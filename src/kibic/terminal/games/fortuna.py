"""Fortuna Remi in a terminal."""

from collections.abc import Iterator

from rich.text import Text

from kibic.core.cards import card_texts
from kibic.core.errors import NOT_IN_HAND, IllegalMove, Refusal
from kibic.core.game import View
from kibic.core.move import Move, card_in_move
from kibic.games.fortuna import refusals
from kibic.terminal.board import Board, Data, MenuEntry
from kibic.terminal.screen import by_suit

NO_MELD = Refusal("no_meld", "Those cards make no meld, and fit none of yours.")
LONG_LIST = 12
INDENT = " " * 5


class FortunaBoard(Board):
    def show_seats(self, view: Data) -> None:
        t, rules = self.t, view["rules"]
        if rules["deals"]:
            progress = t.gettext("Deal {deal} of {deals}", deal=view["deal"], deals=rules["deals"])
        else:
            progress = t.gettext(
                "Deal {deal}, playing to {target}", deal=view["deal"], target=rules["target"]
            )
        self.screen.say("   ", progress, style="dim")
        for seat, melds in enumerate(view["melds"]):
            laid = sum(meld["points"] for meld in melds)
            points = t.gettext("melded: {laid}, total: {total}", laid=laid, total=view["totals"][seat])
            self.screen.say(self.seat_head(view, seat), "  ", Text(points, "dim"))
            if melds:
                own = seat == view["seat"]
                shown = [Text.assemble(f"{n}: " * own, self._meld(meld)) for n, meld in enumerate(melds)]
                self.screen.flow(Text(INDENT), shown, gap="   ")

    def _meld(self, meld: Data) -> Text:
        """With its points, and for a two in a run the rank that it stands for."""
        cards = [
            self.screen.card(card) + Text(f"={meant[0].replace('T', '10')}" if meant and meant[1:] else "")
            for card, meant in zip(meld["cards"], meld["stands_for"], strict=True)
        ]
        return Text.assemble(Text(" ").join(cards), (f" ({meld['points']})", "dim"))

    def tell_own(self, event: Data) -> None:
        t, kind = self.t, event["kind"]
        if kind == "take":
            self.narrate(
                t.gettext(
                    "{name} takes the pile with {card} (cards under it: {count}).", count=event["count"]
                ),
                event,
            )
        elif kind == "meld":
            self.narrate(t.gettext("{name} melds {meld}"), event, meld=self._meld(event["meld"]))
        elif kind == "add":
            self.narrate(
                t.gettext("{name} adds {card} to make {meld}"), event, meld=self._meld(event["meld"])
            )
        elif kind == "discard":
            self.narrate(t.gettext("{name} discards {card}"), event)
        elif kind == "score":
            self._show_sheet(event)

    def _show_sheet(self, event: Data) -> None:
        t, screen = self.t, self.screen
        if event["seat"] is None:
            self.narrate(t.gettext("The stock has run out, which ends the deal."), event)
        else:
            self.narrate(t.gettext("{name} has no cards left, which ends the deal."), event)
        screen.rule(t.gettext("The score of deal {deal}", deal=event["deal"]))
        for seat, line in enumerate(event["sheet"]):
            points = f"{line['points']:+}"
            score = t.gettext("{points} in this deal, total: {total}", points=points, total=line["total"])
            screen.say("   ", self.name(seat), "  ", score)
            if line["melds"]:
                head = Text(f"{INDENT}{sum(meld['points'] for meld in line['melds']):>+5}  ")
                screen.flow(head, [self._meld(meld) for meld in line["melds"]], gap="   ")
            if line["hand"]:
                head = Text(f"{INDENT}{sum(line['hand_values']):>+5}  ")
                screen.flow(head, [screen.card(card) for card in by_suit(line["hand"])])
        screen.say()

    def replay_lines(self, event: Data) -> Iterator[str]:
        if event["kind"] == "score":
            yield from self.score_lines(event)

    def advice(self, view: View) -> Text:
        t, kinds = self.t, {move.kind for move in view.legal_moves()}
        if "take" in kinds:
            sentence = t.gettext("Draw, or take the pile by melding its top card.")
        elif "draw" in kinds:
            sentence = t.gettext("Draw a card from the stock.")
        elif kinds - {"discard"}:
            sentence = t.gettext("Meld and add as you wish, then discard a card.")
        else:
            sentence = t.gettext("Discard a card to end your turn.")
        if len(self.listed(view)) < len(view.legal_moves()):
            sentence += " " + t.gettext("For a meld with two twos, type its cards.")
        return Text(sentence)

    def listed(self, view: View) -> list[str]:
        """Two twos make a meld with any card, which would bury the rest. Discards follow the hand's order."""
        moves = view.legal_moves()
        layings = [move for move in moves if move.kind != "discard"]
        if len(layings) > LONG_LIST:
            layings = [move for move in layings if _wild_cards(move) < 2]
        discards = by_suit(str(move.card) for move in moves if move.kind == "discard")
        return [str(move) for move in layings] + [f"discard {card}" for card in discards]

    def choices_with(self, words: list[str], view: View) -> list[MenuEntry]:
        cards = card_texts(map(card_in_move, words))
        data = view.to_dict()
        offers = view.offers(cards)
        if not data["has_drawn"] and data["top"] in cards:  # The top card may be named or left out.
            cards.remove(data["top"])
            offers = view.offers(cards) or offers
        choices = [offer["moves"] for offer in offers]
        if data["has_drawn"] and len(cards) == 1:
            return [*choices, [f"discard {cards[0]}"]]
        if choices:
            return choices
        if any(cards.count(card) > data["hand"].count(card) for card in cards):
            raise IllegalMove(NOT_IN_HAND)
        raise IllegalMove(NO_MELD if data["has_drawn"] else refusals.DRAW_FIRST)

    def how_to_move(self) -> str:
        return self.t.gettext(
            "Type a move's number, or cards in any order: `5h 7h 6h` melds them or takes the pile with them, "
            "and one card is added or discarded."
        )


def _wild_cards(move: Move) -> int:
    """How many cards of a move's new meld stand for others."""
    meld = move.to_dict()["meld"]
    return 0 if meld is None else sum(meant is not None for meant in meld["stands_for"])


BOARD = FortunaBoard
