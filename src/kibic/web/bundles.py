"""Joins a module with its imports, or a style sheet with its own, so that a page needs few requests.

The sources stay native ES modules. Only the forms of `import` and `export` below are understood, and any
other raises `CannotBundle`.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from graphlib import CycleError, TopologicalSorter

Sources = Mapping[str, bytes]

# Every page runs this module first, so the other bundles leave out what it brings.
SHARED = "js/common/page.js"
LOADER = "js/start/loader.js"

_IMPORT = re.compile(r'^import (?:(?:\* as (\w+)|(\{[^}]*\})) from )?"(\.[^"]+)";', re.MULTILINE)
# Not JSDoc's import("./types.js").Name.
_LATE_IMPORT = re.compile(r"""(?<!typeof )\bimport\((?=["`](\.[^"`]+)["`]\)(?!\.[A-Z]))""")
_EXPORT = re.compile(r"^export (?=(?:async function\*?|function\*?|class|const) (\w+))", re.MULTILINE)
_EXPORT_LIST = re.compile(r"^export \{((?:\s*\w+\s*,)*\s*\w*\s*)\};", re.MULTILINE)
_UNKNOWN_FORM = re.compile(r"^(?:import|export)\b.*|^(?!\s*(?:/?\*|//))[^@\n]*\bimport[(.].*", re.MULTILINE)
# Only at the start of a line, where it cannot be part of a quoted string or a regular expression.
_COMMENT = re.compile(r"^ *(?:/\*(?s:.*?)\*/|//.*)\n?", re.MULTILINE)
_SHEET_IMPORT = re.compile(r'^@import url\("([\w-]+\.css)"\);', re.MULTILINE)


class CannotBundle(ValueError):
    """The message names the file and what is wrong with it."""


def style_sheet(sources: Sources, path: str) -> str:
    """Return the sheet with each `@import` of a neighbour replaced by that sheet."""
    return _SHEET_IMPORT.sub(
        lambda found: style_sheet(sources, _resolve(path, found[1])), sources[path].decode()
    )


def script(sources: Sources, entry: str) -> str:
    """Return a script that runs `entry`, and holds all that it may import. Raises `CannotBundle`."""
    paths = _reachable(sources, entry)
    if entry == SHARED:
        parts = [sources[LOADER].decode()]
    else:
        parts, paths = [], paths - _reachable(sources, SHARED)
    parts += [_definition(path, sources[path].decode()) for path in sorted(paths)]
    return "\n".join([*parts, f"kibicModules.run({json.dumps(entry)});\n"])


def _resolve(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))


def _reachable(sources: Sources, entry: str) -> set[str]:
    imports: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        if (path := waiting.pop()) in imports:
            continue
        text = sources[path].decode()
        imports[path] = [_resolve(path, found[3]) for found in _IMPORT.finditer(text)]
        if absent := [name for name in imports[path] if name not in sources]:
            raise CannotBundle(f"{path} imports {absent[0]}, which does not exist")
        waiting += imports[path]
        for specifier in _LATE_IMPORT.findall(text):
            pattern = _resolve(path, re.sub(r"\$\{[^}]*\}", "*", specifier))
            waiting += [name for name in sources if fnmatchcase(name, pattern)]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        raise CannotBundle(f"These modules import each other: {', '.join(error.args[1])}") from None
    return set(imports)


def _definition(path: str, text: str) -> str:
    """The module, less most comments, as a function that is given `kibicImport` and returns its exports."""

    def awaited(found: re.Match[str]) -> str:
        names = found[1] or re.sub(r"\s+as\s+", ": ", found[2] or "{}")
        return f'const {names} = await kibicImport("{found[3]}");'

    exports = _EXPORT.findall(text) + re.findall(r"\w+", " ".join(_EXPORT_LIST.findall(text)))
    text = _COMMENT.sub("", _EXPORT_LIST.sub("", _EXPORT.sub("", text)))
    text = _LATE_IMPORT.sub("kibicImport(", _IMPORT.sub(awaited, text))
    if unknown := _UNKNOWN_FORM.search(text):
        raise CannotBundle(f"{path} has a form of import or export that cannot be joined: {unknown[0]}")
    body = f"{text}\nreturn {{ {', '.join(exports)} }};"
    return f"kibicModules.define({json.dumps(path)}, async (kibicImport) => {{\n{body}\n}});"
