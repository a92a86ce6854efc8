"""The words of moves and commands in the player's language. English ones are understood in all."""

from kibic.locales import Translator, translator
from kibic.locales.accents import without_accents

SHORT_COMMANDS = {"?": "help", "q": "quit", "exit": "quit"}
#: Typed as well as the shown word, so that saved input keeps working.
OTHER_SPELLINGS = {"kijátszás": "play", "igraj": "play", "играј": "play"}


def _spellings(t: Translator) -> dict[str, str]:
    return {
        "play": t.pgettext("typed", "play"),
        "draw": t.pgettext("typed", "draw"),
        "pass": t.pgettext("typed", "pass"),
        "makao": t.pgettext("typed", "makao"),
        "more": t.pgettext("typed", "more"),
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
        "leave": t.pgettext("typed", "leave"),
        "say": t.pgettext("typed", "say"),
        "mute": t.pgettext("typed", "mute"),
        "start": t.pgettext("typed", "start"),
        "rematch": t.pgettext("typed", "rematch"),
        "sit": t.pgettext("typed", "sit"),
        "cover": t.pgettext("typed", "cover"),
        "link": t.pgettext("typed", "link"),
    }


def bare(word: str) -> str:
    """A typed word without its letter case and accents."""
    return without_accents(word.casefold().rstrip("!"))


def languages_typed(t: Translator) -> list[Translator]:
    """The player's language and English. Either Serbian script may be typed, whichever is shown."""
    scripts = [translator(tag) for tag in ("sr-Latn", "sr-Cyrl") if t.language.startswith("sr")]
    return [t, *scripts, translator("en")]


class Words:
    """`shown` maps each English word to the one that the player reads and types."""

    def __init__(self, t: Translator) -> None:
        self.shown = _spellings(t)
        self._english = {bare(spelling): word for spelling, word in OTHER_SPELLINGS.items()} | {
            bare(spelling): word
            for language in languages_typed(t)
            for word, spelling in _spellings(language).items()
        }

    def in_english(self, line: str) -> list[str]:
        """The words of a typed line, with those of moves and commands put into English."""
        words = [self._english.get(bare(word), word) for word in line.split()]
        # Only a line's first word is a command: after a card, `q` asks for queens.
        return [SHORT_COMMANDS.get(bare(word), word) for word in words[:1]] + words[1:]
