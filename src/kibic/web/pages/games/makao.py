"""Makaó on the pages: its card on the home page, its lesson, and what its rules page asks the engine."""

from functools import cache

from kibic.locales import N_
from kibic.web.pages.lesson import Lesson, Step
from kibic.web.pages.presentation import Presentation
from kibic.web.pages.stacking import stacked

# Seven moves: matching, drawing, the ace, a penalty, the call and the last round.
LESSON = Lesson(
    deal=lambda: stacked("makao", ["7H 9S 2D 8D KD", "9H 4S 3D 5D JD"], "5H", "AS 6C 8H TS QC 4H"),
    steps=(
        Step(
            N_("Match the suit"),
            N_("The aim is to get rid of your cards. A heart lies on the pile, so tap your seven of hearts."),
            ("play 7H",),
            ("play 9H",),
        ),
        Step(
            N_("Or match the rank"),
            N_("You have no more hearts, but the same rank fits too. Play your nine on the nine."),
            ("play 9S",),
            ("play 4S",),
        ),
        Step(
            N_("When nothing fits"),
            N_("You have no spade and no four, so you must draw one card. Tap the stock."),
            ("draw",),
        ),
        Step(
            N_("An ace asks for a suit"),
            N_("The ace you drew fits, so you may play it at once. Play it and ask for diamonds."),
            ("play AS D",),
            ("play 3D",),
            N_("All your other cards are diamonds, so play the ace and ask for diamonds."),
        ),
        Step(
            N_("Answer a penalty"),
            N_("A three makes you draw three. Answer with the two of that suit, and the bot draws five."),
            ("play 2D",),
            ("draw",),
        ),
        Step(
            N_("Call “Makaó!”"),
            N_("You must call with your last card but one. Press MAKAÓ!, then play a card."),
            ("play 8D makao", "play KD makao"),
            ("play 5D",),
            N_("You forgot to call! In a real game that costs five cards. Press MAKAÓ! first."),
        ),
        Step(
            N_("The last round"),
            N_("Play your last card. You win only if no penalty reaches you before your next turn."),
            ("play KD", "play 8D"),
            ("play JD",),
        ),
    ),
    farewell=N_("The bot had no two or three to bring you back in. That is the whole game!"),
)


@cache
def fits(card: str, top: str, suit: str | None, penalty: int) -> bool:
    """Whether a card may be played in Makaó."""
    game = stacked("makao", [card, "KC"], top, suit=suit, penalty=penalty)
    return any(str(move).startswith("play") for move in game.legal_moves())


PRESENTATION = Presentation(
    name="makao",
    title=N_("Makaó"),
    blurb=N_("Match the suit or the rank, and be the first to run out of cards."),
    fan=("2C", "AD", "JS", "KH"),
    lesson=LESSON,
    rules_functions={"fits": fits},
)
