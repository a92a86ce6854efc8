"""Links as QR codes."""

import io

import segno
from fastapi import Response


def qr_picture(url: str) -> Response:
    """Answer with the link's QR code as an SVG picture."""
    picture = io.BytesIO()
    _code(url).save(picture, kind="svg", scale=6, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


def qr_rows(url: str) -> list[str]:
    """Return the link's QR code with its margin, in rows of 0 and 1 (dark).

    It is for a secret link, since the address of a picture would get into logs.
    """
    return ["".join(map(str, row)) for row in _code(url).matrix_iter()]


def _code(url: str) -> segno.QRCode:
    # Trying every mask is most of the work, and only an absurd Host header makes a link too long to encode.
    return segno.make_qr(url[:500], mask=2)
