"""Why a record cannot be read."""

from kibic.locales import Translator, translator

LONGEST_QUOTE = 60


class RecordError(ValueError):
    """`line` counts from 1, and is None for a fault of the whole file. `cause` is a message id."""

    def __init__(self, line: int | None, cause: str, details: dict[str, object] | None = None) -> None:
        super().__init__(line, cause, details)
        self.line = line
        self.cause = cause
        self.details = details or {}

    def in_words(self, t: Translator) -> str:
        details = dict(self.details)
        if "reason" in details:
            details["reason"] = t.gettext(str(details["reason"]))
        cause = t.gettext(self.cause, **details)
        return cause if self.line is None else t.gettext("Line {line}: {cause}", line=self.line, cause=cause)

    def __str__(self) -> str:
        return self.in_words(translator("en")).replace("Line", "line", self.line is not None)


def quoted(text: str) -> str:
    """A piece of the file, short and with nothing that a terminal would obey."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:LONGEST_QUOTE])
    return shown + "…" * (len(text) > LONGEST_QUOTE)
