"""Matches as text: writing them, reading them, and checking their shuffles. See docs/records.md."""

from kibic.records.errors import RecordError
from kibic.records.lines import LARGEST_RECORD
from kibic.records.reading import from_record, load_record, read_record
from kibic.records.record import Record
from kibic.records.verifying import Verdict, verify
from kibic.records.writing import record_text

__all__ = [
    "LARGEST_RECORD",
    "Record",
    "RecordError",
    "Verdict",
    "from_record",
    "load_record",
    "read_record",
    "record_text",
    "verify",
]
