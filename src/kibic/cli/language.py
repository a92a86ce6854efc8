"""The `--language` option that several commands share."""

import os
from typing import Annotated

import typer

from kibic.locales import LANGUAGES, Translator, negotiate, translator

LanguageOption = Annotated[
    str | None,
    typer.Option("--language", "--lang", help="en, hu, sr-Latn or sr-Cyrl.", show_default="your locale's"),
]


def reader_language(asked: str | None) -> Translator:
    """The translator for `--language`, or without it for the locale in the environment."""
    if asked is None:
        names = ("LC_ALL", "LC_MESSAGES", "LANG")
        return translator(negotiate(next(filter(None, map(os.environ.get, names)), None)))
    if negotiate(asked) == "en" and not asked.lower().startswith("en"):
        raise typer.BadParameter(f"choose from {', '.join(LANGUAGES)}", param_hint="--language")
    return translator(negotiate(asked))
