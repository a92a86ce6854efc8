"""The games, their options and the bot levels, worded in the reader's language."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, TypeAdapter

import kibic
from kibic.locales import negotiate, translator
from kibic.web.api import bodies
from kibic.web.errors import HttpRefusal
from kibic.web.pages.rendering import language_of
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
    kind = kibic.GAMES[game]
    try:
        checked = kind.check_rules(_RULES.validate_json(rules))
    except ValueError as error:
        raise HttpRefusal(
            "bad_rules", "These house rules cannot be used: {cause}", 422, cause=str(error)
        ) from None
    if lang:
        response.headers["Cache-Control"] = "public, max-age=600"
    t = translator(negotiate(lang) if lang else language_of(request))
    return Wording(sentences=kind.rule_sentences(checked, t))
