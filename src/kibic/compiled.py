"""Decides between the compiled engine and its source. The build imports this file by its path.

The compiled library is named after a hash of its sources, so an edit simply leaves it unfound.
"""

import hashlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path

PACKAGE = Path(__file__).parent

COMPILED_MODULES = {
    "core": "cards dice events fields game hand move pack shuffle",
    "games/makao": "events facts house_rules matching moves powers reasons rules scoring state",
    "games/fortuna": "events facts house_rules listing melds moves rules scoring selections",
    "bots": "lookahead memory network selfplay strategy",
    "bots/makao": "features notes recall strategy",
    "bots/fortuna": "features notes patterns plan recall strategy",
    "observations": "fortuna fortuna_actions layout makao seen_cards",
    "adapters": "episode",
}


def sources() -> list[Path]:
    return [
        PACKAGE / folder / f"{name}.py"
        for folder, names in COMPILED_MODULES.items()
        for name in names.split()
    ]


def library_name() -> str:
    digest = hashlib.sha256()
    for source in sources():
        digest.update(source.read_bytes())
    return f"_engine_{digest.hexdigest()[:16]}"


def is_built() -> bool:
    """Whether the library is there, and so is every module's stub for it: a build may be half-way."""
    stems = [PACKAGE / f"{library_name()}__mypyc", *(source.with_suffix("") for source in sources())]
    return all(any(os.path.exists(f"{stem}{suffix}") for suffix in EXTENSION_SUFFIXES) for stem in stems)


class SourceOnlyFinder:
    """Covers the whole package, since an old build may have compiled modules that this one does not."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not path or not name.startswith("kibic."):
            return None
        spec = FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)
        return spec if spec is not None and spec.loader is not None else None


def choose_engine() -> bool:
    """Returns whether the engine will be the compiled one. Call it before importing any of it."""
    if os.environ.get("KIBIC_ENGINE") != "plain" and is_built():
        return True
    sys.meta_path.insert(0, SourceOnlyFinder())
    # Worker processes must choose the same, though a build may have finished by the time they start.
    os.environ["KIBIC_ENGINE"] = "plain"
    return False


COMPILED = __name__ == "kibic.compiled" and choose_engine()
