"""From a file as people save it to numbered headers and moves."""

import math
import re
import unicodedata
from typing import NamedTuple

from kibic.core.record import QUOTES
from kibic.locales import N_
from kibic.records.errors import RecordError, quoted

LARGEST_RECORD = 2_000_000
LONGEST_LINE = 2000

# With ASCII in the list, the library settles on clean UTF-8 without weighing it against the code pages.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1250", "cp1251"]
_LINE_END = re.compile(r"\r{0,2}\n|\r")
# Byte-order marks, zero-width spaces, the end-of-file mark of old editors, and a terminal's colours.
_UNSEEN = re.compile("[\ufeff\u200b\u2060\x1a]|\x1b\\[[0-9;]{0,20}m")
# The same colours as bytes, in UTF-8 and both UTF-16s. They would make the right reading look like noise.
_COLOUR_BYTES = re.compile(
    rb"\x1b\[[0-9;]{0,20}m|\x1b\0\[\0(?:[0-9;]\0){0,20}m\0|\0\x1b\0\[(?:\0[0-9;]){0,20}\0m"
)
_HEADER = re.compile(
    rf"\[(?P<name>[\w\s:=-]+)[{QUOTES}](?P<value>(?:\\.|[^\\])*?)[{QUOTES}]\s*\](?P<rest>.*)"
)
_COMMENT = re.compile(r"\{[^{}]*\}|[#;].*")
# Composing takes quadratic time over a pile of accents, so a line with one is read as it stands.
_PILE = re.compile(r"[^\w\s\x00-\x7f]{64}")
_MOVE_NUMBER = re.compile(r"^\d+[.)]\s*")


class Line(NamedTuple):
    number: int
    text: str


class Header(NamedTuple):
    line: int
    name: str
    value: str

    @property
    def key(self) -> str:
        return key_of(self.name)


def key_of(name: str) -> str:
    """`Seed Hash`, `seed_hash` and `SEEDHASH` are one name."""
    return re.sub(r"[\s_:=-]", "", name).lower()


def split(source: str | bytes) -> tuple[list[Header], list[Line]]:
    if len(source) > LARGEST_RECORD:
        raise too_large(LARGEST_RECORD)
    headers: list[Header] = []
    moves: list[Line] = []
    text = source if isinstance(source, str) else _decode(source)
    for number, raw in enumerate(_LINE_END.split(_UNSEEN.sub("", text)), 1):
        line = raw.strip()
        if not line or line[0] in "#;":
            continue
        if len(line) > LONGEST_LINE:
            raise RecordError(number, N_("A line may have at most {n} characters."), {"n": LONGEST_LINE})
        if not _PILE.search(line):
            line = unicodedata.normalize("NFC", line)
        if line[0] == "[":
            if moves:
                raise RecordError(number, N_("Headers come before the moves, and a file holds one match."))
            headers.append(_header(number, line))
        elif move := _MOVE_NUMBER.sub("", _COMMENT.sub(" ", line).strip()):
            if not headers:
                cause = N_('A record begins with headers such as [Game "makao"], not with “{text}”.')
                raise RecordError(number, cause, {"text": quoted(line)})
            moves.append(Line(number, move))
    return headers, moves


def too_large(limit: int) -> RecordError:
    return RecordError(None, N_("The file is too large: a record may have {n} kB."), {"n": limit // 1000})


def _header(number: int, line: str) -> Header:
    found = _HEADER.fullmatch(line)
    if found is None:
        cause = N_('A header is written as in [Game "makao"], not as “{text}”.')
        raise RecordError(number, cause, {"text": quoted(line)})
    if rest := _COMMENT.sub("", found["rest"]).strip():
        cause = N_("“{text}” follows the header. Put it on its own line, or after # if it is a comment.")
        raise RecordError(number, cause, {"text": quoted(rest)})
    return Header(number, found["name"].strip(), re.sub(r"\\(.)", r"\1", found["value"]).strip())


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and text does without it

    # Notation is no prose, so no reading is too odd. The names, which tell code pages apart, are at the top.
    text = from_bytes(
        _COLOUR_BYTES.sub(b"", data),
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
        threshold=math.inf,
        steps=1,
        chunk_size=4096,
    ).best()
    if text is None:
        raise RecordError(None, N_("This is not text in UTF-8 or UTF-16. Save the file as UTF-8."))
    return str(text)
