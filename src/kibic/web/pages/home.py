"""Getting in: the home page, setting up a game, and the app on a phone's home screen."""

from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from kibic.games.catalogue import GAMES
from kibic.live.store import StoreDown
from kibic.locales import LANGUAGES, negotiate, translator
from kibic.web.addresses import root_of
from kibic.web.language import LANGUAGE_COOKIE
from kibic.web.pages.presentation import presentation_of
from kibic.web.pages.rendering import render
from kibic.web.push.language import follow_language

router = APIRouter()

A_YEAR = 365 * 24 * 60 * 60


@router.api_route("/", methods=["GET", "HEAD"])
def home(request: Request) -> HTMLResponse:
    return render(request, "home.html", games=[presentation_of(game) for game in GAMES])


@router.get("/new/{game}")
def set_up(request: Request, game: str) -> HTMLResponse:
    return render(request, "set-up.html", game=presentation_of(game))


@router.post("/api/language/{language}")
async def choose_language(request: Request, language: str) -> Response:
    """The server sets the cookie, because Safari forgets within a week one that a script has set."""
    if language not in LANGUAGES:
        raise HTTPException(404)
    with suppress(StoreDown):
        await follow_language(request, language)
    response = Response(status_code=204)
    response.set_cookie(
        LANGUAGE_COOKIE, language, max_age=A_YEAR, path=root_of(request) or "/", httponly=True
    )
    return response


@router.get("/favicon.ico")
def favicon(request: Request) -> RedirectResponse:
    return RedirectResponse(f"{root_of(request)}/static/art/icon-192.png")


@router.get("/manifest.webmanifest")
def manifest(request: Request, lang: str = "") -> JSONResponse:
    """The language is in the address because browsers ask for a manifest without cookies."""
    root, t = root_of(request), translator(negotiate(lang))
    icons = [
        {"src": f"{root}/static/art/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": "Kibic",
        "short_name": "Kibic",
        "description": t.gettext("Makaó and Fortuna Remi, with family or against bots."),
        "lang": t.language,
        "id": f"{root}/",
        "start_url": f"{root}/",
        "scope": f"{root}/",
        "display": "standalone",
        "background_color": "#17573f",
        "theme_color": "#3b2314",
        "icons": icons,
    }
    return JSONResponse(app, media_type="application/manifest+json")
