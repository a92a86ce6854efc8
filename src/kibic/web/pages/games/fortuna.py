"""Fortuna Remi on the pages: its card on the home page, its lesson, and the melds on its rules page."""

from typing import Any

import kibic
from kibic.games.fortuna.melds import meld_from_text
from kibic.locales import N_
from kibic.web.pages.lesson import Lesson, Step
from kibic.web.pages.presentation import Presentation
from kibic.web.pages.stacking import stacked

_HANDS = ["4H 5H 6H KS KH KD 8C TC QH QD 7S", "3D 4D 5D 8S 8H 8D AC 3S JH 9D QS"]

# Eight moves: runs, groups, twos, taking the pile, adding and scoring.
LESSON = Lesson(
    deal=lambda: stacked("fortuna", _HANDS, "JC", "2D 6C", rules={"deals": 1}),
    steps=(
        Step(
            N_("Start by drawing"),
            N_("Cards you lay down score points; cards left in your hand lose them. Tap the stock to draw."),
            ("draw",),
        ),
        Step(
            N_("Lay a run"),
            N_(
                "A run is three or more cards in a row, in one suit. Tap the 4, 5 and 6 of hearts, then Meld."
            ),
            ("meld run 4H 5H 6H",),
        ),
        Step(
            N_("Lay a group"),
            N_("A group is three or four cards of one rank, in different suits. Meld your three kings."),
            ("meld group KS KH KD",),
        ),
        Step(
            N_("Twos are wild"),
            N_("A two stands for any card. Meld it with the 8 and 10 of clubs, in place of the 9."),
            ("meld run 8C 2D TC",),
        ),
        Step(
            N_("End your turn"),
            N_("Every turn ends with a discard. Keep the queens: tap the seven, then Discard."),
            ("discard 7S",),
            ("draw", "meld run 3D 4D 5D", "meld group 8S 8H 8D", "discard QS"),
        ),
        Step(
            N_("Take the pile"),
            N_("The queen of spades is worth 50! Tap your two queens, then the pile, to meld all three."),
            ("take group QS QH QD",),
        ),
        Step(
            N_("Add to a meld"),
            N_("The rest of the pile came to your hand. The jack continues your clubs: tap it, then Add."),
            ("add 2 JC high",),
        ),
        Step(
            N_("Go out and score"),
            N_("Discard your last card to end the deal. Everyone scores their melds minus their hand."),
            ("discard 7S",),
        ),
    ),
    farewell=N_("That was one deal. A real match goes on, deal after deal, until someone has 501 points."),
)


def melded(text: str) -> dict[str, Any] | None:
    """A Fortuna meld as it is scored, or None if it is no meld."""
    try:
        meld = meld_from_text(text)
    except kibic.IllegalMove:
        return None
    return None if meld.refusal(False) else meld.to_dict()


PRESENTATION = Presentation(
    name="fortuna",
    title=N_("Fortuna Remi"),
    blurb=N_("Lay down runs and groups, and be the first to 501 points."),
    fan=("2H", "QC", "QD", "QS"),
    lesson=LESSON,
    rules_functions={"melded": melded},
)
