"""Why a table says no."""


class TableRefusal(Exception):
    """A request that is turned down, and has changed nothing.

    `code` is stable, for programs. `reason` is a sentence for players, as a gettext message id, and
    `figures` fill its placeholders.
    """

    def __init__(self, code: str, reason: str, **figures: int | str) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.figures = figures


def no_such_table() -> TableRefusal:
    """Return the refusal for a table that never existed or has been deleted."""
    return TableRefusal("no_table", "There is no such table. It may have been cleared away.")


def host_only() -> TableRefusal:
    """Return the refusal for anyone but the host."""
    return TableRefusal("host_only", "Only the host can do that.")


def bad_rules(error: ValueError) -> TableRefusal:
    """Return the refusal for rules that their game did not accept."""
    return TableRefusal("bad_rules", "These house rules cannot be used: {cause}", cause=str(error))
