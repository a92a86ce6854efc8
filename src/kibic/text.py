"""Making other people's text safe to show on a page or a terminal, and to store."""

import unicodedata

import regex

# Longer text is refused unread, however much of it cleaning would drop.
LONGEST_INPUT = 16 * 1024
# The most code points in one letter. The longest emoji has ten.
_LONGEST_LETTER = 16
_LETTER = regex.compile(r"\X")
# No script puts this many marks on a letter, and a taller pile would cover the lines around it.
_PILED_ACCENTS = regex.compile(r"(?:\p{M}[\p{DI}--\p{M}]*+){6}", regex.V1)
# What shows nothing: Unicode's ignorable characters, and the blank Braille pattern and musical note head.
_UNSEEN = regex.compile(r"[\p{DI}\u2800\U0001d159]")
_ONLY_MARKS = regex.compile(r"[\s\p{M}]*")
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

    Text that shows nothing becomes empty. Raises `TextTooLong` if there are more than `limit` letters as
    a reader counts them, an emoji being one, or if accents are piled up on one.
    """
    # Composing takes quadratic time over a pile of accents, so the length and piles are checked first.
    if len(text) <= LONGEST_INPUT and len(line := one_line(text)) <= limit * _LONGEST_LETTER:
        if _ONLY_MARKS.fullmatch(_UNSEEN.sub("", line)):
            return ""
        if not _PILED_ACCENTS.search(line):
            letters = _LETTER.findall(unicodedata.normalize("NFC", line))
            if len(letters) <= limit and all(len(letter) <= _LONGEST_LETTER for letter in letters):
                return "".join(letters)
    raise TextTooLong(f"the text has more than {limit} letters")


def first_letters(text: str, count: int) -> str:
    """Return the first `count` letters of a short text, without cutting an emoji or an accent in two."""
    return "".join(_LETTER.findall(text)[:count])


def comparable(name: str) -> str:
    """Return a short text without what a reader would not tell it apart by: case, spaces, hidden characters.

    >>> comparable("An\\u200dna ") == comparable("ANNA")
    True
    """
    return "".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", name).casefold()).casefold().split())
