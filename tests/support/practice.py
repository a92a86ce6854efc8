"""Finished matches whose reviews are known, for practising their mistakes."""

import json
import time
from contextlib import closing

from sqlalchemy import insert

import kibic
from kibic.coach.comparison import Comparison
from kibic.coach.review import Decision, Mistake, Review
from kibic.storage.archive.schema import reviews
from kibic.storage.database import Database
from support.finished import blundered_game, keep
from support.stacking import stacked

GOING_OUT = ["meld run 4H 5H 6H", "meld group KC KD KS", "discard 9C"]


def reviewed(server, game, *mistakes):
    """Stores a match with a review of seat 0. A mistake is its ply, the line played and the better one."""
    match = keep(server, game, ["steady"] * game.players)
    found = [
        Mistake(Decision(ply, played), Comparison(better, 0.2, 0.3, 0.01, 16))
        for ply, played, better in mistakes
    ]
    result = json.dumps(Review(0, [(0, [0.5, 0.5]), (len(game.moves), [0, 1])], 3, 3, found).to_dict())
    row = {
        "match_id": match,
        "seat": 0,
        "worker": "",
        "touched": time.time(),
        "progress": 1,
        "result": result,
    }
    with closing(Database(server.db)) as database, database.transaction(write=True) as connection:
        connection.execute(insert(reviews), row)
    return match


def makao_mistake(server):
    return reviewed(server, blundered_game(), (1, ["play 5H"], ["play 2H"]))


def fortuna_mistakes(server):
    """Seat 0 draws where it could take the pile, and then discards where it could go out."""
    position = stacked("fortuna", ["4H 5H 6H KC KD KS", "3C 3D 3S"], "KH", "9C 8D")
    game = kibic.from_position({**position, "rules": {"deals": 1}}, seed=1)
    for move in ("draw", "discard KC", "draw", "meld group 3C 3D 3S", "discard 8D"):
        game.play(move)
    return reviewed(server, game, (1, ["discard KC"], GOING_OUT), (0, ["draw"], ["take group KC KD KH"]))
