"""Reading and adding to a player's results."""

from sqlalchemy import Connection, select

from kibic.puzzles.choosing import Outcome, Result, fresh_ids
from kibic.puzzles.puzzle import all_puzzles
from kibic.storage.database import now_in
from kibic.storage.puzzles.schema import puzzle_results
from kibic.storage.upserts import upsert


def results_of(connection: Connection, player: str) -> list[Result]:
    """Return a player's results, the earliest first."""
    row = puzzle_results.c
    query = (
        select(row.puzzle, row.outcome, row.times).where(row.player == player).order_by(row.at, row.puzzle)
    )
    return [Result(*found) for found in connection.execute(query)]


def add_result(connection: Connection, player: str, puzzle: str, outcome: Outcome) -> None:
    """Keep how a try ended. Only the first counts, until the player has had every other puzzle as often."""
    results = results_of(connection, player)
    if puzzle in fresh_ids(all_puzzles(), results):
        times = 1 + next((result.times for result in results if result.puzzle == puzzle), 0)
        values = {"outcome": outcome, "times": times, "at": now_in(connection)}
        adding = upsert(connection, puzzle_results).values(player=player, puzzle=puzzle, **values)
        connection.execute(adding.on_conflict_do_update(index_elements=["player", "puzzle"], set_=values))
