"""What is typed or piped in."""

import sys
from typing import IO

LONGEST_LINE = 1000


def read_line(stream: IO[bytes] | None) -> str | None:
    """The next line, cut to the longest allowed, or None at the end of input."""
    try:
        if stream is None or not (line := stream.readline(LONGEST_LINE)):
            return None
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE)
    except OSError:  # The terminal has gone.
        return None
    return line.decode(sys.stdin.encoding or "utf-8", "replace").lstrip("\ufeff").strip()


def standard_input() -> IO[bytes] | None:
    """Unbuffered, since a thread that waits in a buffered stream would hold its lock at exit."""
    return None if sys.stdin is None else getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)


def is_interactive() -> bool:
    """Whether a person is typing, and not a pipe."""
    return sys.stdin is not None and sys.stdin.isatty()
