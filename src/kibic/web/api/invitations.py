"""Finding a table: its link, QR code and short code."""

from fastapi import APIRouter, Request, Response

from kibic.tables.keys import CODE_DIGITS
from kibic.web import limits
from kibic.web.addresses import shareable_address
from kibic.web.api import answers
from kibic.web.api.table_request import AtTable
from kibic.web.app_state import store_of
from kibic.web.callers import browser_of
from kibic.web.errors import HttpRefusal
from kibic.web.qr_codes import qr_picture
from kibic.web.refusals import answer_failure

router = APIRouter(tags=["finding a table"])


@router.get("/tables/{id}/invite")
async def invite(call: AtTable) -> answers.Invitation:
    """The link and the short code to pass on."""
    url, local_only = shareable_address(call.request)
    code = call.table.state.room.code
    await store_of(call.request).renew_code(call.table.id)
    return answers.Invitation(url=f"{url}/t/{call.table.id}", code=code, local_only=local_only)


@router.get(
    "/tables/{id}/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
async def qr_code(call: AtTable) -> Response:
    """The link as a QR code."""
    return qr_picture(f"{shareable_address(call.request).url}/t/{call.table.id}")


@router.get("/codes/{code}", response_model=answers.Found)
async def find_by_code(request: Request, code: str) -> answers.Found | Response:
    """The table with this short code, if it was used in the last day. Spaces and dashes are ignored."""
    try:
        return answers.Found(id=await _table_with_code(request, code))
    except HttpRefusal as refusal:
        # With a cookie, this browser's further mistakes count against it and not against its neighbours.
        response = await answer_failure(request, refusal)
        browser_of(request).remember(request, response)
        return response


async def _table_with_code(request: Request, code: str) -> str:
    limits.spend(request, limits.WRONG_CODES)
    digits = "".join(character for character in code if character in "0123456789")
    store = store_of(request)
    table_id = await store.table_with_code(digits) if len(digits) == CODE_DIGITS else None
    if table_id is None:
        raise HttpRefusal("no_code", "No table has this code. Check the eight digits.", 404)
    limits.refund(request, limits.WRONG_CODES)
    return table_id
