"""Finding the messages in Python, templates and scripts, and the domain that each belongs to."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from jinja2 import Environment, nodes

PACKAGE = Path(__file__).parent.parent

#: A file belongs to the first domain with a pattern that matches it.
DOMAINS = {
    "rules": ("core/*", "games/*", "bots/*"),
    "coach": (
        "records/*",
        "coach/*",
        "*archive*",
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

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_SCRIPT_CALL = re.compile(rf"\b([np]?gettext|N_)\(\s*({_STRING})(?:\s*,\s*({_STRING}))?")

#: A function's name, and its positional arguments: the text of a string literal, else None.
Call = tuple[str, Sequence[str | None]]


@dataclass(frozen=True)
class Message:
    text: str
    plural: str | None = None
    context: str | None = None


@cache
def messages_of(domain: str) -> dict[Message, list[str]]:
    """Every message of a domain, with the files that use it."""
    found: dict[Message, list[str]] = {}
    for path in sorted(PACKAGE.rglob("*")):
        name = path.relative_to(PACKAGE).as_posix()
        if path.suffix in _READERS and domain_of(name) == domain:
            for message in messages_in(path.read_text(encoding="utf-8"), path.suffix):
                if name not in found.setdefault(message, []):
                    found[message].append(name)
    return found


def domain_of(name: str) -> str:
    return next(domain for domain, patterns in DOMAINS.items() if any(fnmatch(name, p) for p in patterns))


def messages_in(source: str, suffix: str) -> Iterator[Message]:
    for function, arguments in _READERS[suffix](source):
        first, second, *_ = *arguments, None, None
        if function in ("gettext", "_", "N_") and first:
            yield Message(first)
        elif function == "ngettext" and first and second:
            yield Message(first, plural=second)
        elif function == "pgettext" and first and second:
            yield Message(second, context=first)
        elif function.endswith("Refusal"):
            yield from (Message(text) for text in arguments if text and " " in text)


def _python_calls(source: str) -> Iterator[Call]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        yield str(name), [_literal(argument) for argument in call.args]


def _template_calls(source: str) -> Iterator[Call]:
    for call in Environment().parse(source).find_all(nodes.Call):
        yield getattr(call.node, "name", ""), [_literal(argument) for argument in call.args]


def _literal(node: object) -> str | None:
    return (
        node.value if isinstance(node, ast.Constant | nodes.Const) and isinstance(node.value, str) else None
    )


def _script_calls(source: str) -> Iterator[Call]:
    # Babel's own reader misses calls nested in calls and in template strings.
    for function, *arguments in _SCRIPT_CALL.findall(source):
        yield function, [ast.literal_eval(argument) for argument in arguments if argument]


_READERS = {".py": _python_calls, ".html": _template_calls, ".js": _script_calls}
