"""How each game looks in a terminal."""

from kibic.terminal.board import Board
from kibic.terminal.games.fortuna import FortunaBoard
from kibic.terminal.games.makao import MakaoBoard

BOARDS: dict[str, type[Board]] = {"makao": MakaoBoard, "fortuna": FortunaBoard}
