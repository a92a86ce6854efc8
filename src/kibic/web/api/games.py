"""The games, their options and the bot levels, worded in the reader's language."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, TypeAdapter

import kibic
from kibic.games.makao import legend, wire
from kibic.locales import Translator, negotiate, translator
from kibic.tables.refusal import bad_rules
from kibic.web.api import bodies
from kibic.web.language import language_of
from kibic.web.site import Site, site

router = APIRouter(prefix="/games", tags=["games"])

_RULES: TypeAdapter[dict[str, Any]] = TypeAdapter(bodies.Rules)


class Wording(BaseModel):
    sentences: dict[str, str]


@router.get("")
async def games(request: Request) -> Site:
    """The games with their options, the bot levels and the languages. Every page carries the same."""
    return site(language_of(request))


@router.get("/{game}/rules")
async def wording(
    request: Request,
    response: Response,
    game: bodies.GameName,
    rules: Annotated[str, Query(max_length=2000, description="As JSON")] = "{}",
    lang: Annotated[str | None, Query(max_length=20)] = None,
) -> Wording:
    """A sentence for each of these rules that differs from its default, by the option's name."""
    checked = _checked(game, rules)
    return Wording(sentences=kibic.GAMES[game].rule_sentences(checked, _reader(request, response, lang)))


@router.get("/makao/legend")
async def makao_legend(
    request: Request,
    response: Response,
    rules: Annotated[str, Query(max_length=2000, description="As JSON")] = "{}",
    lang: Annotated[str | None, Query(max_length=20)] = None,
) -> wire.Legend:
    """What each card does under these Makaó rules."""
    return legend.legend(_checked("makao", rules), _reader(request, response, lang))


def _checked(game: str, rules: str) -> dict[str, Any]:
    try:
        return kibic.GAMES[game].check_rules(_RULES.validate_json(rules))
    except ValueError as error:
        raise bad_rules(error) from None


def _reader(request: Request, response: Response, lang: str | None) -> Translator:
    """An answer in a language that the address names is the same for everyone, so it may be kept."""
    if lang:
        response.headers["Cache-Control"] = "public, max-age=600"
    return translator(negotiate(lang) if lang else language_of(request))
