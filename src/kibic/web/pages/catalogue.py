"""The translations that the browser's scripts need, as a script that it may keep for good."""

import hashlib
import json
from functools import cache
from typing import NamedTuple

from fastapi import APIRouter, HTTPException, Response

from kibic.locales import LANGUAGES, translator
from kibic.web.assets import FOR_GOOD

router = APIRouter()


class CatalogueScript(NamedTuple):
    """A language's script, and the hash that goes in its address."""

    source: bytes
    version: str


@cache
def catalogue_script(language: str) -> CatalogueScript:
    """Return the script with the translations that the browser's code uses."""
    t = translator(language)
    catalogue = {
        "messages": {key: forms for key, forms in t.messages.items() if key in t.scripted},
        # Plural rules repeat every hundred from 100 on, so 200 digits stand in for the formula.
        "plurals": "".join(str(t.plural_form(n)) for n in range(200)),
    }
    data = json.dumps(catalogue, ensure_ascii=False, separators=(",", ":"))
    source = f"globalThis.kibicCatalogue={data};".encode()
    return CatalogueScript(source, hashlib.sha256(source).hexdigest()[:10])


@router.get("/catalogues/{language}.js")
def catalogue(language: str, v: str = "") -> Response:
    if language not in LANGUAGES:
        raise HTTPException(404)
    script = catalogue_script(language)
    keep = FOR_GOOD if v == script.version else "no-cache"
    return Response(script.source, media_type="text/javascript", headers={"Cache-Control": keep})
