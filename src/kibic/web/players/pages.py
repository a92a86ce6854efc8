"""The player's own page."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kibic.web.pages.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/me")
async def my_page(request: Request) -> HTMLResponse:
    return render(request, "me/page.html")


@router.get("/me/device")
async def new_device(request: Request) -> HTMLResponse:
    return render(request, "me/device.html")
