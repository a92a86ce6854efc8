"""Turning a template into a page in its reader's language."""

from functools import lru_cache
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from kibic.locales import LANGUAGES, translator
from kibic.web.addresses import root_of, site_url
from kibic.web.app_state import settings_of
from kibic.web.assets import Assets, current_assets
from kibic.web.language import language_of
from kibic.web.pages.catalogue import catalogue_script
from kibic.web.policy import INLINE_SCRIPT
from kibic.web.site import site


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    language = language_of(request)
    templates = _templates(language, root_of(request), current_assets())
    of_site = {"site_url": site_url(request), "public_play": settings_of(request).public_play}
    page = templates.get_template(template).render(context, **of_site)
    headers = {"Content-Language": language, "Vary": "Accept-Language, Cookie", "Cache-Control": "no-cache"}
    return HTMLResponse(page, status, headers)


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
