"""Secrets and identifiers. A secret is handed out once, and only its fingerprint is kept."""

import base64
import hashlib
import hmac
import re
import secrets
from typing import NamedTuple

ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 14
# Digits can be read out in any language and typed on any keyboard.
CODE_DIGITS = 8
_ID = re.compile(f"[{ID_LETTERS}]{{{ID_LENGTH}}}")


class Caller(NamedTuple):
    """The fingerprints of what came with a request: a bearer token, a browser's cookie, both or neither.

    `device` is the cookie's own fingerprint, and `browser` the key of the player whose device it is.
    """

    token: str | None = None
    browser: str | None = None
    device: str | None = None


def new_secret() -> str:
    """Return 256 random bits as URL-safe text, for a token, cookie or seat link."""
    return secrets.token_urlsafe(32)


def derived_secret(secret: str, purpose: str) -> str:
    """Return a secret like a `new_secret` that follows from another, so that any node can give it again."""
    digest = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


def fingerprint(secret: str) -> str:
    """Return the hash that is stored and compared in place of a secret."""
    # A fast hash is enough: 256 random bits leave no dictionary to try.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_id(length: int = ID_LENGTH) -> str:
    """Return a random identifier, without letters that are easily confused."""
    return "".join(secrets.choice(ID_LETTERS) for _ in range(length))


def is_id(text: str) -> bool:
    """Whether `text` has the form of a table's or match's identifier."""
    return _ID.fullmatch(text) is not None


def new_code() -> str:
    """Return a random short code for a table. The store checks that it is free."""
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}d}"
