"""Not every keyboard has accents, so typed words are compared without them."""

import unicodedata


def without_accents(text: str) -> str:
    """The text with its accents dropped: Makao for Makaó."""
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
