"""The service worker, and the page that it shows for whatever needs the network."""

import hashlib
import json
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

import kibic
from kibic.web.assets import current_assets
from kibic.web.pages.rendering import render

router = APIRouter()

KEPT_PAGES = ["offline", "scorepad", *(f"rules/{game}" for game in kibic.GAMES)]


@router.get("/offline")
def offline(request: Request) -> HTMLResponse:
    return render(request, "offline.html")


@router.get("/service-worker.js")
def service_worker() -> Response:
    """Its text changes with every upgrade, which is what makes a browser renew its copies."""
    assets = current_assets()
    drawings = [path for path in sorted(assets.sources) if path.endswith(".svg")]
    wishes = {
        "version": f"{assets.version}-{_pages_version()}",
        "pages": KEPT_PAGES,
        "files": [assets.address(path).lstrip("/") for path in drawings],
    }
    source = f"self.kibicOffline = {json.dumps(wishes)};\n".encode()
    source += assets.content("js/start/service-worker.js")
    return Response(source, media_type="text/javascript", headers={"Cache-Control": "no-cache"})


@cache
def _pages_version() -> str:
    """A hash of all that goes into a page's text."""
    package = Path(kibic.__file__).parent
    paths = sorted(path for path in package.rglob("*") if path.suffix in (".html", ".po", ".py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:10]
