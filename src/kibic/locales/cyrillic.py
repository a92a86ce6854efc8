"""Serbian Cyrillic, derived from the Latin catalogue."""

import re

_LETTERS = dict(zip("abcčćdđefghijklmnoprsštuvzž", "абцчћдђефгхијклмнопрсштувзж", strict=True))
_LETTERS |= {"lj": "љ", "nj": "њ", "dž": "џ", "ó": "о", "ô": "о"}

# In these stems the pair is two sounds, so it stays two letters.
_LETTER = re.compile(r"(?<=\bna)d(?=živ)|(?<=\bi)n(?=jek)|(?<=\bko)n(?=ju[gn])|lj|nj|dž|\w", re.IGNORECASE)

_MARKED = re.compile(r"\[\[(.+?)\]\]")
_STAYS_LATIN = re.compile(
    r"""(
      \[\[.+?\]\]                       # marked by the translator
    | \{\w*\} | </?\w[^<>]*> | &\w+;    # placeholders and markup
    | `[^`]*` | \w+://\S+               # code and addresses
    | (?<![\w-])(?:kibic\ )?--[a-z][\w-]*  # command-line flags
    | \b\w*[qwxyQWXY_]\w*\b             # letters that Serbian lacks
    | \b(?:10|[2-9ATJK])[CDHS]\b        # cards in notation
    | \b(?:HTTPS?|JSON|URL|UTF|SHA|Ctrl|Enter|Esc|Tab|Shift)\b
    )""",
    re.VERBOSE,
)


def to_latin(text: str) -> str:
    """A catalogue entry as Latin readers see it: without the [[marks]] round foreign words."""
    return _MARKED.sub(r"\1", text)


def to_cyrillic(text: str) -> str:
    """A catalogue entry in Cyrillic, with placeholders, markup and foreign words left as they are."""
    pieces = _STAYS_LATIN.split(text)
    pieces[::2] = [_LETTER.sub(_cyrillic_letter, piece) for piece in pieces[::2]]
    return to_latin("".join(pieces))


def _cyrillic_letter(match: re.Match[str]) -> str:
    latin = match[0]
    letter = _LETTERS.get(latin.lower(), latin)
    return letter.upper() if latin[0].isupper() else letter
