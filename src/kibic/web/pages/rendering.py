"""Turning a template into a page in its reader's language."""

from functools import lru_cache
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.requests import HTTPConnection

from kibic.locales import LANGUAGES, negotiate, translator
from kibic.web.assets import Assets, current_assets
from kibic.web.pages.catalogue import catalogue_script
from kibic.web.policy import INLINE_SCRIPT
from kibic.web.site import site

LANGUAGE_COOKIE = "kibic_lang"


def language_of(request: HTTPConnection) -> str:
    """The language that the visitor chose, or else the browser's."""
    return negotiate(request.cookies.get(LANGUAGE_COOKIE), request.headers.get("accept-language"))


def root_of(request: Request) -> str:
    """The path that the app is served under, with no slash at its end."""
    return str(request.scope.get("root_path", "")).rstrip("/")


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    language = language_of(request)
    templates = _templates(language, root_of(request), current_assets())
    of_site = {"site_url": site_url(request), "public_play": request.app.state.settings.public_play}
    page = templates.get_template(template).render(context, **of_site)
    headers = {"Content-Language": language, "Vary": "Accept-Language, Cookie", "Cache-Control": "no-cache"}
    return HTMLResponse(page, status, headers)


def site_url(request: Request) -> str:
    """The app's whole address, with no slash at its end."""
    public_url: str | None = request.app.state.settings.public_url
    return public_url or f"{request.scope['scheme']}://{request.headers.get('host', '')}{root_of(request)}"


@lru_cache(maxsize=16)
def _templates(language: str, root: str, assets: Assets) -> Environment:
    """One environment for a language, so that imported macros see its functions too."""
    t = translator(language)
    icon = Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>')
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent.parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["emphasis"] = _emphasis
    environment.globals.update(
        _=t.gettext,
        gettext=t.gettext,
        ngettext=t.ngettext,
        pgettext=t.pgettext,
        lang=language,
        languages=LANGUAGES,
        root=root,
        static=lambda path: root + assets.address(path),
        icon=lambda name: icon.format(root + assets.address("art/icons.svg"), name),
        assets_version=assets.version,
        inline_script=Markup(INLINE_SCRIPT),
        catalogue_url=f"{root}/catalogues/{language}.js?v={catalogue_script(language).version}",
        site=site(language),
    )
    return environment


def _emphasis(text: str) -> Markup:
    """Text in which <b> alone is markup."""
    return Markup(str(escape(text)).replace("&lt;b&gt;", "<b>").replace("&lt;/b&gt;", "</b>"))
