"""Making other people's text safe to show on a page or a terminal, and to store."""

import unicodedata

# Longer text is refused unread, however much of it cleaning would drop.
LONGEST_INPUT = 16 * 1024
# The most code points that Unicode's NFC composes into one.
_MOST_COMPOSED = 4
# Invisible, but parts of words and emoji: the non-joiner, the joiner, and the tags that spell a flag.
_JOINING = frozenset(map(chr, (0x200C, 0x200D, *range(0xE0020, 0xE0080))))


class TextTooLong(ValueError):
    """The text has more characters than its limit."""


def one_line(text: str) -> str:
    """Return `text` as one trimmed line, with each run of white space made a single space.

    Control characters (a terminal's escapes among them), changes of writing direction, other invisible
    formatting and lone surrogates are dropped.

    >>> one_line(" Anna\\x00\\n Kis ")
    'Anna Kis'
    """
    kept = (
        c for c in text if c.isspace() or c in _JOINING or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def limited_line(text: str, limit: int) -> str:
    """Return `one_line(text)` with its accents composed (NFC), for a name or message that someone typed.

    Raises `TextTooLong` if that has more than `limit` characters.
    """
    # Composing takes quadratic time over a pile of accents, so the length is checked first.
    if len(text) <= LONGEST_INPUT and len(line := one_line(text)) <= limit * _MOST_COMPOSED:
        line = unicodedata.normalize("NFC", line)
        if len(line) <= limit:
            return line
    raise TextTooLong(f"the text has more than {limit} characters")
