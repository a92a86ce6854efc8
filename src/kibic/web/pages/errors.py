"""The page shown where something is missing or went wrong."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from kibic.web.pages.rendering import render


def error_page(request: Request, status: int, decision: str = "") -> HTMLResponse:
    """Return the page for this HTTP status, in the reader's language. A `decision` is the operator's."""
    return render(request, "error.html", status, code=status, decision=decision)
