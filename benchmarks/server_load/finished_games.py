"""Filling a database with finished games, through the server's own write path."""

import time
from contextlib import closing
from dataclasses import replace
from functools import partial

import kibic
from kibic.live.store import Outcome, Write, first_write
from kibic.storage.database import Database
from kibic.storage.writes import store_writes
from kibic.tables import setup
from kibic.tables.keys import new_secret
from kibic.tables.log import Entry
from kibic.tables.room import Options, new_member


def store_games(url, games):
    with closing(Database.open(url)) as database:
        for first in range(0, games, 20):
            writes = [
                write for seed in range(first, min(first + 20, games)) for write in _finished_game(seed)
            ]
            database.run(partial(store_writes, writes=writes), write=True)


def _finished_game(seed):
    host, _ = new_member("Player 1", new_secret())
    room = setup.deal(setup.open_room("makao", 4, {}, Options(), host), time.time(), seed)
    # Random codes would collide now and then, and nobody is here to try again.
    first = first_write(replace(room, code=f"x{seed}"), time.time())
    game = kibic.new_game("makao", players=4, seed=seed)
    game.playout(seed)
    moves = [str(move) for move in game.moves]
    writes = [
        Write(first.table, Entry(number, "move", move, time.time())) for number, move in enumerate(moves, 1)
    ]
    writes[-1] = writes[-1]._replace(room=replace(room, status="over"), outcome=Outcome(moves, game.winners))
    return [first, *writes]
