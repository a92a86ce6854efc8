"""How the pages present a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from fastapi import HTTPException

from kibic.games.catalogue import GAMES, part
from kibic.web.pages.lesson import Lesson


@dataclass(frozen=True)
class Presentation:
    """What the home, set-up, lesson and rules pages need of a game. `title` and `blurb` are message ids."""

    name: str
    title: str
    blurb: str
    #: The cards that are fanned out above its title.
    fan: tuple[str, ...]
    lesson: Lesson
    #: What its template, `rules/<name>.html`, can call to have the engine judge an example.
    rules_functions: Mapping[str, Callable[..., object]] = field(default_factory=dict)


def presentation_of(game: str) -> Presentation:
    """Return the `PRESENTATION` of `kibic.web.pages.games.<game>`. An unknown game is a 404."""
    if game not in GAMES:
        raise HTTPException(404)
    presentation: Presentation = part("kibic.web.pages.games", game).PRESENTATION
    return presentation
