"""Turning a template into a page in its reader's language."""

from functools import cache
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.requests import HTTPConnection

from kibic.locales import LANGUAGES, negotiate, translator
from kibic.web.pages.catalogue import catalogue_script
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
    page = _templates(language, root_of(request)).get_template(template).render(context)
    headers = {"Content-Language": language, "Vary": "Accept-Language, Cookie", "Cache-Control": "no-cache"}
    return HTMLResponse(page, status, headers)


@cache
def _templates(language: str, root: str) -> Environment:
    """One environment for a language, so that imported macros see its functions too."""
    t = translator(language)
    icon = Markup('<svg class="icon" aria-hidden="true"><use href="{}/static/art/icons.svg#{}"/></svg>')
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
        static=lambda path: f"{root}/static/{path}",
        icon=lambda name: icon.format(root, name),
        catalogue_url=f"{root}/catalogues/{language}.js?v={catalogue_script(language).version}",
        site=site(language),
    )
    return environment


def _emphasis(text: str) -> Markup:
    """Text in which <b> alone is markup."""
    return Markup(str(escape(text)).replace("&lt;b&gt;", "<b>").replace("&lt;/b&gt;", "</b>"))
