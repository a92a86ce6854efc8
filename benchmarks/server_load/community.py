"""Filling a database with players, their rated matches and the tables that they have left standing."""

import time
from contextlib import closing
from dataclasses import replace
from functools import partial

from sqlalchemy import insert, literal, select, update

import kibic
from kibic.live.store import Outcome, Write, first_write
from kibic.storage.database import Database
from kibic.storage.players.profiles import ensure_player
from kibic.storage.public.schema import openings
from kibic.storage.ratings.schema import ratings
from kibic.storage.schema import metadata
from kibic.storage.writes import store_writes
from kibic.tables import quick_play, setup
from kibic.tables.keys import fingerprint, new_secret
from kibic.tables.log import Entry
from kibic.tables.room import Options, Seat, new_member
from kibic.tables.state import TableState

# One player in this many is a regular, with as many finished matches and two unfinished ones.
REGULAR_EVERY = 20
COPIED_TABLES = (
    *("players", "devices", "visits", "sitters", "tables", "log", "openings"),
    *("matches", "match_seats", "ratings", "rated_seats"),
)
IDENTIFIERS = {"id", "key", "player", "browser", "device", "table_id", "match_id", "code"}


def store_community(url, size):
    """Store this many players and matches by the server's own writes. Return the regulars' cookies."""
    cookies = [new_secret() for _ in range(size)]
    keys = [fingerprint(cookie) for cookie in cookies]
    regulars = size // REGULAR_EVERY
    with closing(Database.open(url)) as database:
        write = partial(database.run, write=True)
        write(lambda db: [ensure_player(db, key, f"Player {number}") for number, key in enumerate(keys)])
        for number in range(size + 2 * regulars):
            pair = keys[number % regulars], keys[regulars + number % (size - regulars)]
            first, *moves = _match(pair, number)
            write(partial(store_writes, writes=[first]))
            write(partial(store_writes, writes=moves if number < size else moves[:4]))
        for number, key in enumerate(keys[-regulars:]):
            write(partial(store_writes, writes=[_quick_table(key, number)]))
        # Everybody has walked away from the quick tables, and a third of the players are on the leaderboard.
        write(lambda db: db.execute(update(openings).values(seen=time.time() - 3600)))
        ranked = update(ratings).where(ratings.c.player.in_(keys[::3])).values(listed=True, provisional=False)
        write(lambda db: db.execute(ranked))
    return cookies[:regulars]


def copy_community(url, to_url, times):
    """Fill another database with the community, and copies under other ids, until it is `times` as large."""
    tables = [metadata.tables[name] for name in COPIED_TABLES]
    with closing(Database(url)) as source, closing(Database.open(to_url)) as target:
        for table in tables:
            with source.transaction() as connection:
                rows = [row._asdict() for row in connection.execute(select(table))]
            target.run(lambda db, table=table, rows=rows: db.execute(insert(table), rows).close(), write=True)
            for copy in range(1, times):
                target.run(partial(_copy_rows, table=table, prefix=f"~{copy}~"), write=True)


def _copy_rows(connection, table, prefix):
    columns = [literal(prefix) + column if column.name in IDENTIFIERS else column for column in table.c]
    # A tilde sorts after every character of a real id, so this range of the primary key has the originals.
    first = table.primary_key.columns[0]
    is_original = first.collate("C") < "~" if connection.dialect.name == "postgresql" else first < "~"
    connection.execute(insert(table).from_select(table.c.keys(), select(*columns).where(is_original)))


def _match(keys, number):
    """The writes of a rated match of Makaó between these players and two bots."""
    members = tuple(new_member(f"Player {seat}", key)[0] for seat, key in enumerate(keys))
    room = setup.open_room("makao", 4, {}, Options(), members[0])
    seats = (*(Seat(seat, member.id) for seat, member in enumerate(members)), *room.seats[len(members) :])
    # Random codes would collide now and then, and nobody is here to try again.
    room = setup.deal(replace(room, seats=seats, members=members, code=f"x{number}"), time.time())
    first = first_write(room, time.time())
    game = kibic.new_game("makao", players=4, seed=int(room.match.seed))
    game.playout(number)
    moves = [str(move) for move in game.moves]
    writes = [Write(first.table, Entry(n, "move", move, time.time())) for n, move in enumerate(moves, 1)]
    writes[-1] = writes[-1]._replace(
        room=replace(room, status="over"),
        outcome=Outcome(moves, game.winners, standings=game.standings()),
        before=TableState(room, game=game),
    )
    return [first, *writes]


def _quick_table(key, number):
    room = replace(quick_play.empty_room("makao", None), code=f"q{number}")
    return first_write(quick_play.admit(room, new_member("Seeker", key)[0], set(), time.time()), time.time())
