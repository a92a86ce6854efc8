"""The privacy page. Its times are those by which the server deletes things."""

import math
import re

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kibic.storage.archive.matches import UPLOAD_DAYS
from kibic.storage.players.expiry import DEVICE_DAYS, EMPTY_PLAYER_DAYS, PLAYER_DAYS
from kibic.storage.safety.reports import REPORT_DAYS
from kibic.storage.scorepads import PAD_DAYS
from kibic.web.callers import COOKIE_SECONDS
from kibic.web.pages.rendering import render

router = APIRouter()


@router.get("/privacy")
def privacy(request: Request) -> HTMLResponse:
    settings = request.app.state.settings
    days = {
        "cookie": COOKIE_SECONDS // 86400,
        "player": PLAYER_DAYS,
        "empty_player": EMPTY_PLAYER_DAYS,
        "device": DEVICE_DAYS,
        "table": math.ceil(settings.keep_days) if math.isfinite(settings.keep_days) else 0,
        "upload": UPLOAD_DAYS,
        "pad": PAD_DAYS,
        "report": REPORT_DAYS,
    }
    return render(request, "privacy.html", days=days, contact=settings.contact, link=_link(settings.contact))


def _link(contact: str) -> str | None:
    """Return where the contact leads, if it is an e-mail or web address and nothing more."""
    if found := re.fullmatch(r"(?:mailto:)?([\w.+-]+@[\w-]+(?:\.[\w-]+)+)", contact, re.IGNORECASE):
        return f"mailto:{found[1]}"
    return contact if re.fullmatch(r"https?://\S+", contact, re.IGNORECASE) else None
