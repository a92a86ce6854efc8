"""What the browser's scripts are told of the games, their options and the bot levels."""

from functools import cache
from typing import Literal, cast

from typing_extensions import TypedDict

import kibic
from kibic.bots.levels import DEFAULT_LEVEL, LEVELS
from kibic.core.wire import Rules
from kibic.locales import LANGUAGES, translator

_PRESET_CARDS = {"classic": "2S 3H AC", "mau_mau": "7H 8S JD"}


class _Option(TypedDict):
    name: str
    label: str


class SwitchOption(_Option):
    """`label` says what holds when it differs from `default`."""

    type: Literal["switch"]
    default: bool


class NumberOption(_Option):
    type: Literal["number"]
    default: int
    low: int
    high: int


class Alternative(TypedDict):
    value: str
    label: str


class ChoiceOption(_Option):
    type: Literal["choice"]
    default: str
    choices: list[Alternative]


class TextOption(_Option):
    """Of at most `high` characters."""

    type: Literal["text"]
    default: str
    high: int


Option = SwitchOption | NumberOption | ChoiceOption | TextOption


class PresetEntry(TypedDict):
    """`rules` has the options that differ from their defaults. Three `cards` of `pack` picture it."""

    name: str
    title: str
    summary: str
    rules: Rules
    pack: str
    cards: list[str]


class GameEntry(TypedDict):
    title: str
    min_players: int
    max_players: int
    options: list[Option]
    presets: list[PresetEntry]


class LevelEntry(TypedDict):
    """Players are shown only the levels that are `offered`."""

    name: str
    title: str
    offered: bool


class Site(TypedDict):
    """`levels` has the weakest first. A language is its code and its own name."""

    games: dict[str, GameEntry]
    levels: list[LevelEntry]
    usual_level: str
    languages: list[tuple[str, str]]


@cache
def site(language: str) -> Site:
    """Worded in one of the languages."""
    t = translator(language)
    games: dict[str, GameEntry] = {
        name: {
            "title": t.gettext(kind.title),
            "min_players": kind.min_players,
            "max_players": kind.max_players,
            "options": [cast(Option, option.describe(t)) for option in kind.options],
            "presets": [
                {
                    "name": key,
                    "title": t.gettext(preset.title),
                    "summary": t.gettext(preset.summary),
                    "rules": dict(preset.rules),
                    "pack": kind.pack(preset.rules).name,
                    "cards": _PRESET_CARDS.get(key, "QS KD AH").split(),
                }
                for key, preset in kind.presets.items()
            ],
        }
        for name, kind in kibic.GAMES.items()
    }
    return {
        "games": games,
        "levels": [
            {"name": level.name, "title": level.title(t), "offered": level.offered}
            for level in LEVELS.values()
        ],
        "usual_level": DEFAULT_LEVEL,
        "languages": list(LANGUAGES.items()),
    }
