"""Why a table says no."""


class Refusal(Exception):
    """A stable code for programs, a sentence for players (a gettext msgid) and the HTTP status that fits."""

    def __init__(self, code: str, reason: str, status: int = 409, **figures: int | str) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.status = status
        self.figures = figures


def no_such_table() -> Refusal:
    return Refusal("no_table", "There is no such table. It may have been cleared away.", 404)
