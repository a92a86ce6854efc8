"""Refusals with an HTTP status, and the status that each of a table's own refusals gets."""

from kibic.tables.refusal import TableRefusal

# Any other refusal by a table is a conflict with its present state: 409.
TABLE_STATUSES = {
    "not_joined": 401,
    "bad_link": 403,
    "banned": 403,
    "blocked": 403,
    "host_only": 403,
    "locked": 403,
    "no_hints": 403,
    "no_place": 403,
    "not_seated": 403,
    "reactions_only": 403,
    "removed": 403,
    "no_table": 404,
    "bad_order": 422,
    "bad_players": 422,
    "bad_rules": 422,
    "no_seat": 422,
    "table_full": 429,
    "too_many_sockets": 429,
    "not_saved": 503,
}


class HttpRefusal(Exception):
    """A request that is turned down with `status`.

    `code` is stable, for programs. `reason` is a sentence for players, as a gettext message id, and
    `figures` fill its placeholders. A figure named `wait` is also sent as `Retry-After`.
    """

    def __init__(self, code: str, reason: str, status: int, **figures: int | str) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.status = status
        self.figures = figures


def with_status(refusal: TableRefusal) -> HttpRefusal:
    """A table's refusal, with the status that its code has in the protocol."""
    return HttpRefusal(refusal.code, refusal.reason, TABLE_STATUSES.get(refusal.code, 409), **refusal.figures)
