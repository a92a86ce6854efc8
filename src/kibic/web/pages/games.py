"""How the pages present each game."""

from dataclasses import dataclass

from fastapi import HTTPException

from kibic.locales import N_
from kibic.web.pages.lessons import fortuna, makao
from kibic.web.pages.lessons.lesson import Lesson


@dataclass(frozen=True)
class Presentation:
    """A game's entry on the café's menu. The title and the blurb are message ids."""

    name: str
    title: str
    blurb: str
    fan: tuple[str, ...]
    lesson: Lesson


MENU = {
    "makao": Presentation(
        "makao",
        N_("Makaó"),
        N_("Match the suit or the rank, and be the first to run out of cards."),
        ("2C", "AD", "JS", "KH"),
        makao.LESSON,
    ),
    "fortuna": Presentation(
        "fortuna",
        N_("Fortuna Remi"),
        N_("Lay down runs and groups, and be the first to 501 points."),
        ("2H", "QC", "QD", "QS"),
        fortuna.LESSON,
    ),
}


def presentation_of(game: str) -> Presentation:
    if game not in MENU:
        raise HTTPException(404)
    return MENU[game]
