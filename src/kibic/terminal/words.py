"""The words of moves and commands in the player's language. English ones are understood in all."""

from kibic.locales import Translator, translator
from kibic.locales.accents import without_accents


def _spellings(t: Translator) -> dict[str, str]:
    return {
        "play": t.pgettext("typed", "play"),
        "draw": t.pgettext("typed", "draw"),
        "pass": t.pgettext("typed", "pass"),
        "makao": t.pgettext("typed", "makao"),
        "meld": t.pgettext("typed", "meld"),
        "run": t.pgettext("typed", "run"),
        "group": t.pgettext("typed", "group"),
        "add": t.pgettext("typed", "add"),
        "low": t.pgettext("typed", "low"),
        "high": t.pgettext("typed", "high"),
        "take": t.pgettext("typed", "take"),
        "discard": t.pgettext("typed", "discard"),
        "hint": t.pgettext("typed", "hint"),
        "undo": t.pgettext("typed", "undo"),
        "table": t.pgettext("typed", "table"),
        "help": t.pgettext("typed", "help"),
        "quit": t.pgettext("typed", "quit"),
        "say": t.pgettext("typed", "say"),
        "mute": t.pgettext("typed", "mute"),
        "start": t.pgettext("typed", "start"),
        "rematch": t.pgettext("typed", "rematch"),
        "sit": t.pgettext("typed", "sit"),
        "cover": t.pgettext("typed", "cover"),
        "link": t.pgettext("typed", "link"),
    }


def _bare(word: str) -> str:
    return without_accents(word.casefold().rstrip("!"))


class Words:
    """`shown` maps each English word to the one that the player reads and types."""

    def __init__(self, t: Translator) -> None:
        self.shown = _spellings(t)
        # Either Serbian script may be typed, whichever is shown.
        scripts = [translator(tag) for tag in ("sr-Latn", "sr-Cyrl") if t.language.startswith("sr")]
        self._english = {"?": "help", "q": "quit", "exit": "quit"} | {
            _bare(spelling): word
            for language in (t, *scripts, translator("en"))
            for word, spelling in _spellings(language).items()
        }

    def in_english(self, line: str) -> list[str]:
        """The words of a typed line, with those of moves and commands put into English."""
        return [self._english.get(_bare(word), word) for word in line.split()]
