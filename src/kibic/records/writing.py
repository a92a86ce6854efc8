"""Writes a record that was read, or put together from its parts."""

from kibic.records.record import Record


def record_text(record: Record) -> str:
    """The record with its hash, deals and reshuffles worked out afresh from the seed.

    Raises `RecordError` at a move that the rules refuse.
    """
    *_, last = record.steps()
    notes = ({"Date": record.date} if record.date else {}) | dict(record.notes)
    return last.game.write_record(dict(record.names), notes)
