"""What a person and a bot at a server's table share: the board, the seats and the connection."""

from kibic.games.catalogue import GAMES
from kibic.locales import Translator
from kibic.terminal.board import Board, board_class
from kibic.terminal.client import Client, Message
from kibic.terminal.errors import CommandError
from kibic.terminal.news import lost_seat
from kibic.terminal.screen import Screen
from kibic.text import one_line


def board_for(table: Message, screen: Screen) -> Board:
    """The board of the table's game, with the seats named."""
    if table.get("game") not in GAMES:
        raise CommandError(screen.t.gettext("This version of Kibic does not know that table's game."))
    board = board_class(table["game"])(screen)
    follow_table(board, table)
    return board


def follow_table(board: Board, table: Message) -> None:
    """Tell the board who sits where, and check the rules. Both can change, so call it for every message."""
    try:
        board.follow_rules(table["game"], table["rules"])
    except ValueError:
        message = board.t.gettext("This version of Kibic does not know that table's house rules.")
        raise CommandError(message) from None
    board.seat = table["seat"]
    board.names = [_name(seat, board.t) for seat in table["seats"]]


def _name(seat: Message, t: Translator) -> str:
    number = seat["chair"] + 1
    if seat["kind"] == "empty":
        return t.gettext("(free seat)")
    if seat["kind"] == "bot":
        return t.gettext("Bot {number}", number=number)
    name = one_line(seat["name"] or "") or t.gettext("Player {number}", number=number)
    return t.gettext("{name} (bot)", name=name) if seat["kind"] == "program" else name


def ask_for_seat(client: Client, table: Message) -> None:
    """Ask for one's own seat back, for an empty one, or else for a bot's, which the host must agree to."""
    kinds = [seat["kind"] for seat in table["seats"]]
    free = next((kinds.index(kind) for kind in ("empty", "bot") if kind in kinds), None)
    wanted = free if (own := lost_seat(table)) is None else own
    if wanted is None:
        raise CommandError(client.t.gettext("Every seat at this table is taken."))
    if own is not None and table["is_host"]:
        client.post("give-seat", seat=own, member=table["member"])
    else:
        client.post("ask-seat", seat=wanted)


def tell_connection(screen: Screen, message: Message) -> None:
    """Say so if the message is that the connection is lost or back."""
    if message["type"] == "offline":
        screen.say(screen.t.gettext("The connection is lost. Trying again…"), style="yellow")
    elif message["type"] == "online":
        screen.say(screen.t.gettext("Connected again."), style="green")
