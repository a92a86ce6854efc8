"""How the pages present a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from fastapi import HTTPException

from kibic.core.pack import Pack
from kibic.games.catalogue import GAMES, part
from kibic.web.pages.lesson import Lesson
from kibic.web.pages.rule_form import RuleForm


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
    preset_lessons: Mapping[str, Lesson] = field(default_factory=dict)
    form: RuleForm = field(default_factory=RuleForm)

    def lesson_for(self, preset: str) -> Lesson:
        """Return a preset's lesson, or for "" the game's own. An unknown preset is a 404."""
        if preset and preset not in self.preset_lessons:
            raise HTTPException(404)
        return self.preset_lessons.get(preset, self.lesson)

    def fan_from(self, pack: Pack) -> list[str]:
        """Return the fan, with the pack's lowest rank in place of any that it lacks."""
        return [card if card[0] in pack.ranks else pack.ranks[0] + card[1] for card in self.fan]


def presentation_of(game: str) -> Presentation:
    """Return the `PRESENTATION` of `kibic.web.pages.games.<game>`. An unknown game is a 404."""
    if game not in GAMES:
        raise HTTPException(404)
    presentation: Presentation = part("kibic.web.pages.games", game).PRESENTATION
    return presentation
