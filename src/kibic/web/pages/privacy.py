"""The privacy page. Its times are those by which the server deletes things."""

import math

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kibic.storage.archive.matches import UPLOAD_DAYS
from kibic.storage.players.expiry import DEVICE_DAYS, EMPTY_PLAYER_DAYS, PLAYER_DAYS
from kibic.storage.safety.reports import REPORT_DAYS
from kibic.storage.scorepads import PAD_DAYS
from kibic.tables.timing import DAY_SECONDS
from kibic.web.app_state import settings_of
from kibic.web.callers import COOKIE_SECONDS
from kibic.web.contact import contact_link
from kibic.web.pages.rendering import render

router = APIRouter()


@router.get("/privacy")
def privacy(request: Request) -> HTMLResponse:
    settings = settings_of(request)
    days = {
        "cookie": COOKIE_SECONDS // DAY_SECONDS,
        "player": PLAYER_DAYS,
        "empty_player": EMPTY_PLAYER_DAYS,
        "device": DEVICE_DAYS,
        "table": math.ceil(settings.keep_days) if math.isfinite(settings.keep_days) else 0,
        "upload": UPLOAD_DAYS,
        "pad": PAD_DAYS,
        "report": REPORT_DAYS,
    }
    return render(
        request, "privacy.html", days=days, contact=settings.contact, link=contact_link(settings.contact)
    )
