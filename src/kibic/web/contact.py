"""Reading the operator's `--contact`, which may be any text."""

import re

_E_MAIL = re.compile(r"(?:mailto:)?([\w.+-]+@[\w-]+(?:\.[\w-]+)+)", re.IGNORECASE)


def mailto_link(contact: str) -> str | None:
    """Return the contact as a mailto: link, if it is an e-mail address and nothing more."""
    found = _E_MAIL.fullmatch(contact)
    return f"mailto:{found[1]}" if found else None


def contact_link(contact: str) -> str | None:
    """Return where the contact leads, if it is an e-mail or web address and nothing more."""
    return mailto_link(contact) or (
        contact if re.fullmatch(r"https?://\S+", contact, re.IGNORECASE) else None
    )
