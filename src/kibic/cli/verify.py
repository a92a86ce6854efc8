"""`kibic verify`: checks a record's shuffles against its seed."""

from typing import Annotated

import typer

from kibic import records
from kibic.cli.language import LanguageOption, reader_language
from kibic.cli.record_file import RecordFile, opened_record, say
from kibic.records.verifying import limits_in_words


def verify(
    file: RecordFile,
    seen_hash: Annotated[
        str | None, typer.Option("--hash", help="The hash that the table showed when the match began.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Check that every deal and reshuffle in a record follows from its seed."""
    t = reader_language(language)
    with opened_record(file, t) as record:
        verdict = records.verify(record, seen_hash)
    say(t.gettext("The seed's hash: {hash}", hash=verdict.seed_hash))
    for good, sentence in verdict.in_words(t):
        say({True: "✓", False: "✗", None: "·"}[good], sentence)
    say()
    if not verdict.confirmed:
        say(t.gettext("The shuffle is not confirmed."))
        raise typer.Exit(1)
    say(t.gettext("The shuffle is confirmed."), *limits_in_words(t), wrap=True)
