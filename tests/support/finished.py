"""Finished matches on a test server."""

import json
import time
from contextlib import closing

import httpx
from sqlalchemy import insert

import kibic
from kibic.storage.database import Database
from kibic.storage.schema import match_seats, matches
from kibic.tables.keys import fingerprint, new_id
from support.stacking import stacked


def played_out(game, levels):
    """The game, played to its end by a bot of each seat's level."""
    bots = [kibic.bot(level, seed=1) for level in levels]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return game


def blundered_game():
    """Seat 0 holds a two while seat 1 waits to go out, plays a five instead, and loses."""
    game = kibic.from_position({**stacked("makao", ["5H 2H 9C", "KH"], "7H"), "to_move": 1}, seed=1)
    for move in ("play KH", "play 5H"):
        game.play(move)
    return game


def play_to_the_end(server, table):
    """Plays the staged table's people over HTTP as beginners, and returns the match's id."""
    bot, deadline = kibic.bot("beginner", seed=1), time.monotonic() + 60
    with httpx.Client(base_url=f"{server.url}/api/tables/{table.id}") as client:
        while time.monotonic() < deadline:
            for token in table.tokens.values():
                client.headers["Authorization"] = f"Bearer {token}"
                now = client.get(str(client.base_url).rstrip("/") + "?history=true").json()
                if now["is_over"]:
                    return now["match"]
                if now["legal_moves"]:
                    move = bot.choose(kibic.view_from_dict(now["view"], now["history"]))
                    client.post(
                        "/moves", json={"revision": now["revision"], "move": str(move)}
                    ).raise_for_status()
    raise TimeoutError("the game did not end")


def keep(server, game, seats, finished=None):
    """Stores a game as a finished match. A seat is a bot's level, or a person's (name, cookie value)."""
    match_id, finished = new_id(), finished or time.time()
    match = {
        "id": match_id,
        "table_id": new_id(),
        "game": game.name,
        "players": game.players,
        "rules": json.dumps(game.rules),
        "seed": str(game.seed),
        "start": game.start and json.dumps(game.start),
        "moves": "\n".join(map(str, game.moves)),
        "started": finished - 300,
        "finished": finished,
    }
    rows = [
        {"match_id": match_id, "seat": number, "chair": number, "won": number in game.winners}
        | (
            {"kind": "bot", "name": None, "level": seat, "browser": None}
            if isinstance(seat, str)
            else {"kind": "person", "name": seat[0], "level": None, "browser": fingerprint(seat[1])}
        )
        for number, seat in enumerate(seats)
    ]
    with closing(Database(server.db)) as database, database.transaction(write=True) as connection:
        connection.execute(insert(matches), match)
        connection.execute(insert(match_seats), rows)
    return match_id
