"""Looking messages up in the .po catalogues, which are read as they are, with no compile step."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from gettext import c2py
from pathlib import Path

from kibic.locales.cyrillic import to_cyrillic, to_latin
from kibic.locales.languages import LANGUAGES

FOLDER = Path(__file__).parent
PLACEHOLDER = re.compile(r"\{(\w+)\}")

#: The folder that each language is read from, and how its entries are spelt out.
SOURCES: dict[str, tuple[str, Callable[[str], str]]] = {
    "hu": ("hu", str),
    "sr-Latn": ("sr_Latn", to_latin),
    "sr-Cyrl": ("sr_Latn", to_cyrillic),
}


def N_(message: str) -> str:
    """Mark a message for the catalogues where it is translated later, in its reader's language."""
    return message


def message_key(message: str, context: str | None = None) -> str:
    """A message's key in a catalogue, joined to its context as gettext does."""
    return f"{context}\x04{message}" if context else message


@dataclass(frozen=True)
class Translator:
    """One language. A message it lacks comes back in English; `{name}` is filled from the keywords."""

    language: str
    messages: dict[str, tuple[str, ...]] = field(default_factory=dict, repr=False)
    #: The keys of the messages that the browser's scripts use.
    scripted: frozenset[str] = field(default=frozenset(), repr=False)
    plural_form: Callable[[int], int] = field(default=lambda n: int(n != 1), repr=False)

    def gettext(self, message: str, /, **params: object) -> str:
        """Translate a message, and fill its placeholders."""
        return self.pgettext("", message, **params)

    def pgettext(self, context: str, message: str, /, **params: object) -> str:
        """Like `gettext`, for a text whose sense depends on a context such as `suit`."""
        return _fill(self.messages.get(message_key(message, context), (message,))[0], params)

    def ngettext(self, one: str, many: str, n: int, /, **params: object) -> str:
        """Like `gettext`, in the form that goes with the number `n`, which fills `{n}`."""
        if forms := self.messages.get(one):
            text = forms[min(self.plural_form(abs(n)), len(forms) - 1)]
        else:
            text = one if abs(n) == 1 else many
        return _fill(text, {"n": n, **params})


def _fill(text: str, params: Mapping[str, object]) -> str:
    # One pass, so that braces in a player's name are never taken for a placeholder.
    return PLACEHOLDER.sub(lambda match: str(params.get(match[1], match[0])), text)


@cache
def translator(language: str) -> Translator:
    """The translator for a tag of `LANGUAGES`, holding every domain."""
    if language not in LANGUAGES:
        raise ValueError(f"Unknown language {language!r}; choose from {', '.join(LANGUAGES)}.")
    if language not in SOURCES:
        return Translator(language)
    from babel.messages.pofile import read_po  # slow to import, and English does without it

    folder, spell = SOURCES[language]
    messages: dict[str, tuple[str, ...]] = {}
    scripted = set()
    plural_rule = "n != 1"
    for path in sorted((FOLDER / folder).glob("*.po")):
        with path.open("rb") as file:
            catalogue = read_po(file)
        plural_rule = catalogue.plural_expr
        for entry in catalogue:
            forms = (entry.string or "",) if isinstance(entry.string, str | None) else entry.string
            if not entry.id or entry.fuzzy or not all(forms):
                continue
            key = message_key(entry.id if isinstance(entry.id, str) else entry.id[0], entry.context)
            if len(forms) > len(messages.get(key, ())):
                messages[key] = tuple(spell(form) for form in forms)
            if any(source.endswith(".js") for source, _ in entry.locations):
                scripted.add(key)
    return Translator(language, messages, frozenset(scripted), c2py(plural_rule))
