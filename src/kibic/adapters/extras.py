"""Says which extra is missing, in place of a bare ModuleNotFoundError."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap an adapter's imports, so that a missing package is reported with the extra that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"kibic.adapters.{extra} needs the extra '{extra}' ({error}). "
            f'In Kibic\'s folder, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
