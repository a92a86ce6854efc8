"""The line that tells a Makaó player what to do now."""

from rich.text import Text

from kibic.games.makao import wire
from kibic.games.makao.facts import facts_of
from kibic.games.makao.rules import MakaoView
from kibic.locales import Translator
from kibic.terminal.screen import Screen, by_suit


def advice(screen: Screen, view: MakaoView, call_word: str) -> Text:
    """For the seat to move. `call_word` is how the call is typed."""
    t, facts = screen.t, facts_of(view)
    assert facts is not None
    sentences = [_sentence(t, facts)]
    if any(move.card for move in view.legal_moves()):
        if facts.get("together") and not view.more:
            sentences.append(t.gettext("To play several of a rank, type them in order."))
        if len(view.hand) == 2:
            sentences.append(t.gettext("If you type the card, add “{word}”.", word=call_word))
        elif facts["call"] and any(len(cards) >= len(view.hand) - 1 for cards in facts.get("together", ())):
            sentences.append(t.gettext("If that leaves you one card, add “{word}”.", word=call_word))
    return screen.fill(" ".join(sentences), cards=_fitting(screen, facts["fitting"]))


def _sentence(t: Translator, facts: wire.MakaoFacts) -> str:
    draws = facts.get("draws", 0)
    match facts["situation"]:
        case "answer":
            return t.ngettext(
                "Answer the penalty, or draw {n} card.", "Answer the penalty, or draw {n} cards.", draws
            )
        case "take_penalty":
            return t.ngettext(
                "You have no answer: draw {n} card.", "You have no answer: draw {n} cards.", draws
            )
        case "answer_stop":
            return t.gettext("You are stopped: answer with a stop card that fits, or pass.")
        case "take_stop":
            return t.gettext("You are stopped and cannot answer, so you pass.")
        case "play_more":
            return t.gettext("Go on with another card of the same rank and power.")
        case "play_drawn":
            return t.gettext("Play the drawn card, or pass.")
        case "pass_drawn":
            return t.gettext("The drawn card does not fit.")
        case "draw_again":
            return t.gettext("Nobody goes out on an extra turn: draw a card.")
        case "play" | "play_or_draw":
            return t.gettext("Play a card that fits: {cards}.")
    return t.gettext("No card of yours fits.")


def _fitting(screen: Screen, fitting: wire.Fitting) -> Text:
    """The cards that go on the pile, in short: whole suits, then whole ranks, then single cards."""
    return Text(", ").join(
        [
            *map(screen.suit, fitting["suits"]),
            *map(screen.rank, fitting["ranks"]),
            *map(screen.card, by_suit(card["rank"] + card["suit"] for card in fitting["cards"])),
        ]
    )
