"""Finding the messages in Python, templates and scripts, and the domain that each belongs to."""

from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.extract import extract

from kibic.locales.translating import PLACEHOLDER

PACKAGE = Path(__file__).parent.parent

#: A file belongs to the first domain with a pattern that matches it.
DOMAINS = {
    "rules": ("core/*", "games/*", "bots/*"),
    "coach": (
        "records/*",
        "coach/*",
        "*archive*",
        "*puzzles*",
        "cli/replay*",
        "cli/review*",
        "cli/verify*",
        "cli/record*",
    ),
    "terminal": ("terminal/*", "adapters/*", "cli/play.py", "cli/join.py"),
    "table": ("web/static/js/board/*", "web/static/js/table/*", "web/templates/table*", "web/pages/table.py"),
    "site": ("locales/*", "web/pages/*", "web/static/*", "web/templates/*"),
    "server": ("*",),
}

#: The calls that hold a message, and which of their arguments it is, in Babel's notation.
KEYWORDS: dict[str, Any] = {
    "_": None,
    "N_": None,
    "gettext": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
}
_REFUSALS = dict.fromkeys(("Refusal", "TableRefusal", "HttpRefusal"), (2,))

# By a file's suffix: Babel's method, its keywords and its options.
_READERS: dict[str, tuple[str, dict[str, Any], dict[str, Any]]] = {
    ".py": ("python", KEYWORDS | _REFUSALS, {}),
    ".html": ("jinja2.ext:babel_extract", KEYWORDS, {"silent": "false"}),
    ".js": ("javascript", KEYWORDS, {"jsx": False, "parse_template_string": True}),
}


@dataclass(frozen=True)
class Message:
    """An English text to translate. A `context` tells two senses of one text apart."""

    text: str
    plural: str | None = None
    context: str | None = None


@cache
def messages_of(domain: str) -> dict[Message, list[str]]:
    """Every message of a domain, with the files that use it."""
    found: dict[Message, list[str]] = {}
    for path in source_files():
        name = path.relative_to(PACKAGE).as_posix()
        if domain_of(name) == domain:
            for message in messages_in(path.read_text(encoding="utf-8"), path.suffix):
                if name not in found.setdefault(message, []):
                    found[message].append(name)
    return found


def source_files() -> list[Path]:
    """The package's files that can hold messages."""
    return sorted(path for path in PACKAGE.rglob("*") if path.suffix in _READERS)


def domain_of(name: str) -> str:
    """The domain of a file, named from the package's folder as in `games/makao/rules.py`."""
    return next(domain for domain, patterns in DOMAINS.items() if any(fnmatch(name, p) for p in patterns))


def messages_in(source: str, suffix: str) -> Iterator[Message]:
    """The messages in the text of a `.py`, `.html` or `.js` file."""
    method, keywords, options = _READERS[suffix]
    for _, forms, _, context in extract(method, BytesIO(source.encode()), keywords, options=options):
        text, plural = (forms, None) if isinstance(forms, str) else forms
        if not PLACEHOLDER.fullmatch(text):  # A placeholder alone leaves nothing to translate.
            yield Message(text, plural, context)
