"""How a game in the terminal ends when it does not end by the rules."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from kibic.terminal.errors import CommandError, IllegalBotMove
from kibic.terminal.screen import Screen


@contextmanager
def clean_exit(screen: Screen) -> Iterator[None]:
    """Ctrl-C or a request to stop is a farewell, and a fault is one line and status 1."""
    t = screen.t
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # A signal that the caller has chosen to ignore, as nohup does, stays ignored.
    handled = [stop for stop in stops if signal.getsignal(stop) == signal.SIG_DFL]
    for stop in handled:
        signal.signal(stop, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        screen.say(t.gettext("Goodbye!"))
    except CommandError as error:
        sys.exit(str(error))
    except IllegalBotMove as fault:
        sys.exit(
            t.gettext("The bot chose “{move}”. {reason}", move=fault.move, reason=t.gettext(fault.reason))
        )
    finally:
        for stop in handled:
            signal.signal(stop, signal.SIG_DFL)
