"""What can go wrong in the terminal, each with one line for the player."""

from kibic.text import one_line


class CommandError(Exception):
    """A typed command or a request that failed, with the cause in the player's language."""

    def __init__(self, message: str, code: str = "", temporary: bool = False) -> None:
        super().__init__(one_line(message))
        self.code = code
        #: The same request may well succeed in a moment.
        self.temporary = temporary


class IllegalBotMove(Exception):
    """A bot chose a move that the rules refuse."""

    def __init__(self, move: object, reason: str) -> None:
        super().__init__(move, reason)
        self.move = one_line(str(move))[:80]
        self.reason = reason
