"""The language in which a request is answered."""

from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from kibic.locales import Translator, negotiate, translator

LANGUAGE_COOKIE = "kibic_lang"


def language_of(request: HTTPConnection) -> str:
    """The language that the visitor chose, or else the browser's."""
    return negotiate(request.cookies.get(LANGUAGE_COOKIE), request.headers.get("accept-language"))


def translator_of(connection: HTTPConnection) -> Translator:
    """Return the translator for the request's language."""
    return translator(language_of(connection))


async def _reader(request: Request) -> Translator:
    return translator_of(request)  # FastAPI would run a plain function on a thread.


Reader = Annotated[Translator, Depends(_reader)]
