"""Whatever the bytes, the reader gives a game that can be recorded again, or names a line and a cause."""

import random
import re
from pathlib import Path

import pytest

import kibic
from kibic import records

SAMPLES = sorted(Path(__file__).with_name("v1").glob("*.kibic"))
SCRAPS = [
    *'[]"\\#;{}=,-\n\r\x00 0123456789…²٣İß♠\ud800',
    *(
        "",
        "9" * 30,
        "9" * 5000,
        "-1",
        "true",
        "null",
        "...",
        "run",
        "group",
        "add",
        "AS",
        "2C",
        "fortuna",
        "makao",
    ),
    *('\n[Start ToMove ""]\n', '\n[Start Drawn "AS"]\n', '\n[Start Finished "0"]\n', '\n[Start Deal "9"]\n'),
    *(
        '\n[Start Skips "0 1"]\n',
        '\n[Start Suit "x"]\n',
        '\n[Start Totals "1"]\n',
        '\n[Deal 0 Reshuffle 0 ""]\n',
    ),
]


def mutated(text, dice):
    for _ in range(dice.randint(1, 3)):
        pieces = dice.choice([text.splitlines(True), re.findall(r"\w+|\W", text), list(text)]) or [""]
        # Most of a record is cards and moves, and most of the reader is about the first headers.
        at, other = int(len(pieces) * dice.random() ** 3), dice.choice(pieces)
        pieces[at] = dice.choice(
            ["", other, pieces[at] * 2, dice.choice(SCRAPS), pieces[at] + dice.choice(SCRAPS)]
        )
        text = "".join(pieces)
    if dice.random() < 0.8:
        return text
    data = bytearray(text.encode(dice.choice(["utf-8", "utf-16"]), "replace") or b" ")
    data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data)


def fault_in(source):
    try:
        records.verify(records.read_record(source))
        game = kibic.from_record(source)
    except records.RecordError as error:
        return error
    assert kibic.from_record(game.record()).position() == game.position()
    return None


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_mutated_records(sample):
    dice, text = random.Random(sample.name), sample.read_text(encoding="utf-8")
    faults = [fault_in(mutated(text, dice)) for _ in range(300)]
    for fault in filter(None, faults):
        assert re.fullmatch(r"line [1-9]\d*: .{10,400}", str(fault))
        assert str(fault).isprintable()
    assert None in faults
    assert len({fault.cause for fault in faults if fault}) > 6
