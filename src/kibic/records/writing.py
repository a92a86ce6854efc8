"""Writes a record that was read, or put together from its parts."""

from dataclasses import replace

from kibic.core.record import LONGEST_NAME
from kibic.records.lines import LARGEST_RECORD
from kibic.records.record import Record


def record_text(record: Record) -> str:
    """The record with its hash, deals and reshuffles worked out afresh from the seed.

    Raises `RecordError` at a move that the rules refuse.
    """
    *_, last = record.steps()
    notes = ({"Date": record.date} if record.date else {}) | dict(record.notes)
    return last.game.write_record(dict(record.names), notes)


def readable_file(record: Record) -> bytes:
    """`record_text` as a file within the limits of reading one.

    Long names are cut. If the file would be too large, it leaves out the shuffles, which the seed gives.
    """
    names = {seat: name[:LONGEST_NAME] for seat, name in record.names.items()}
    file = record_text(replace(record, names=names)).encode()
    if len(file) <= LARGEST_RECORD:
        return file
    return b"".join(line for line in file.splitlines(keepends=True) if not line.startswith(b"[Deal "))
