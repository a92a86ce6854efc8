"""The files that pages load, at addresses that change with their contents, so browsers keep them for good."""

import hashlib
import mimetypes
import os
from functools import lru_cache

from fastapi import APIRouter, HTTPException, Response

from kibic.web import bundles
from kibic.web.files import STATIC

FOR_GOOD = "public, max-age=31536000, immutable"
# Run as they are, before the modules.
CLASSIC_SCRIPTS = "js/start/"

router = APIRouter(include_in_schema=False)


class Assets:
    """The contents of `static/` at one moment. `version` is their hash, and so the same on every node."""

    def __init__(self, sources: dict[str, bytes]) -> None:
        self.sources = sources
        self.version = hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()[:10]
        self._joined: dict[str, bytes] = {}

    def address(self, path: str) -> str:
        """Return where a file is served, from the app's root."""
        return f"/assets/{self.version}/{path}"

    def content(self, path: str) -> bytes:
        """Return a file, joined with what it imports if it is a module or a style sheet."""
        if not path.endswith((".js", ".css")) or path.startswith(CLASSIC_SCRIPTS):
            return self.sources[path]
        if path not in self._joined:
            join = bundles.script if path.endswith(".js") else bundles.style_sheet
            self._joined[path] = join(self.sources, path).encode()
        return self._joined[path]


def current_assets() -> Assets:
    """Return the files as they are now, so that an edit shows without a restart."""
    paths = [
        os.path.join(folder, name)
        for folder, _, names in os.walk(STATIC)
        for name in names
        if not name.startswith(".")
    ]
    return _read(frozenset((path, os.stat(path).st_mtime_ns) for path in paths))


@lru_cache(maxsize=1)
def _read(files: frozenset[tuple[str, int]]) -> Assets:
    paths = [STATIC / path for path, _ in files]
    return Assets({path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths})


@router.api_route("/assets/{version}/{path:path}", methods=["GET", "HEAD"])
def asset(version: str, path: str) -> Response:
    """A page from before an upgrade gets today's file, but must not keep it under the old address."""
    assets = current_assets()
    if path not in assets.sources:
        raise HTTPException(404)
    headers = {"Cache-Control": FOR_GOOD if version == assets.version else "no-cache"}
    return Response(assets.content(path), media_type=mimetypes.guess_type(path)[0], headers=headers)
