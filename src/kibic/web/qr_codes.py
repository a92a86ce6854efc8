"""QR codes of secret links. They are sent as data, since the address of a picture would get into logs."""

import segno


def qr_rows(url: str) -> list[str]:
    """Return the link's QR code with its margin, in rows of 0 and 1 (dark)."""
    return ["".join(map(str, row)) for row in segno.make_qr(url[:500], mask=2).matrix_iter()]
