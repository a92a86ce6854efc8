"""Who is at a server's table, and what people and programs alike are told about it."""

from kibic.games.catalogue import GAMES
from kibic.locales import Translator
from kibic.terminal.client import Client, Message
from kibic.terminal.errors import Refused
from kibic.terminal.games import BOARDS
from kibic.terminal.games.board import Board
from kibic.terminal.screen import Screen, plain


def board_for(table: Message, screen: Screen) -> Board:
    if table.get("game") not in GAMES:
        raise Refused(screen.t.gettext("This version of Kibic does not know that table's game."))
    board = BOARDS[table["game"]](screen)
    seat_company(board, table)
    return board


def seat_company(board: Board, table: Message) -> None:
    """A rematch moves everyone, so this follows every change of the table."""
    board.seat = table["seat"]
    board.names = [_name(seat, board.t) for seat in table["seats"]]


def _name(seat: Message, t: Translator) -> str:
    number = seat["chair"] + 1
    if seat["kind"] == "empty":
        return t.gettext("(free seat)")
    if seat["kind"] == "bot":
        return t.gettext("Bot {number}", number=number)
    name = plain(seat["name"] or "") or t.gettext("Player {number}", number=number)
    return t.gettext("{name} (bot)", name=name) if seat["kind"] == "program" else name


def ask_for_seat(client: Client, table: Message) -> None:
    """For an empty seat, or else a bot's, which the host must agree to."""
    kinds = [seat["kind"] for seat in table["seats"]]
    wanted = next((kinds.index(kind) for kind in ("empty", "bot") if kind in kinds), None)
    if wanted is None:
        raise Refused(client.t.gettext("Every seat at this table is taken."))
    client.post("ask-seat", seat=wanted)


def tell_connection(screen: Screen, message: Message) -> None:
    if message["type"] == "offline":
        screen.say(screen.t.gettext("The connection is lost. Trying again…"), style="yellow")
    elif message["type"] == "online":
        screen.say(screen.t.gettext("Connected again."), style="green")
