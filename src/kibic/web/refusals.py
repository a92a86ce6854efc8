"""Every kind of failure as `{code, message}` in the requester's language, or as a page outside the API."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

import kibic
from kibic.live.store import StoreDown
from kibic.tables.refusal import TableRefusal
from kibic.web.addresses import route_path
from kibic.web.errors import HttpRefusal, with_status
from kibic.web.language import translator_of
from kibic.web.pages import error_page
from kibic.web.safety.closed_tables import TableClosed, explained

EXPECTED = (TableRefusal, HttpRefusal, kibic.IllegalMove, StoreDown, RequestValidationError, HTTPException)


def as_refusal(error: Exception) -> HttpRefusal:
    """Return the code, sentence and status for any exception.

    An unexpected one is a 500 that tells nothing.
    """
    if isinstance(error, HttpRefusal):
        return error
    if isinstance(error, TableRefusal):
        return with_status(error)
    if isinstance(error, kibic.IllegalMove):
        return HttpRefusal(error.code, error.reason, 422)
    if isinstance(error, StoreDown):
        return HttpRefusal("unavailable", "The server cannot reach its database just now. Try again.", 503)
    if isinstance(error, RequestValidationError | ValidationError):
        first = error.errors()[0]
        field = ".".join(part for part in first["loc"] if isinstance(part, str) and part != "body") or "body"
        cause = f"{field[:60]}: {first['msg']}".encode(errors="replace").decode()
        return HttpRefusal("bad_request", "The request could not be understood ({cause}).", 422, cause=cause)
    if isinstance(error, HTTPException) and error.status_code == 404:
        return HttpRefusal("not_found", "There is nothing at this address.", 404)
    if isinstance(error, HTTPException) and error.status_code < 500:
        reason = error.detail
        return HttpRefusal(
            "bad_request", "The request could not be understood ({cause}).", error.status_code, cause=reason
        )
    return HttpRefusal("server_error", "Something went wrong on the server.", 500)


def in_words(refusal: HttpRefusal, connection: HTTPConnection) -> dict[str, str]:
    """Return `{code, message}`, with the message in the requester's language."""
    message = translator_of(connection).gettext(refusal.reason, **refusal.figures)
    return {"code": refusal.code, "message": message}


async def answer_failure(connection: HTTPConnection, error: Exception) -> Response:
    """Answer an exception: with a page if a browser was navigating, and otherwise with JSON."""
    refusal = await explained(as_refusal(error), connection)
    response: Response
    if isinstance(connection, Request) and connection.method == "GET" and not _is_for_programs(connection):
        is_operators = isinstance(refusal, TableClosed) or refusal.code == "banned"
        sentence = in_words(refusal, connection)["message"] if is_operators else ""
        response = error_page(connection, refusal.status, sentence)
    else:
        response = JSONResponse(in_words(refusal, connection), refusal.status)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if "wait" in refusal.figures:
        response.headers["Retry-After"] = str(refusal.figures["wait"])
    return response


def _is_for_programs(request: Request) -> bool:
    return route_path(request).startswith(("/api/", "/healthz"))
