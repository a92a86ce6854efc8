"""How long a review takes, and what it finds in weak and in steady play. See docs/benchmarks.md."""

import argparse
import statistics
import time

import kibic
from kibic.coach.review import Reviewer
from kibic.records import read_record

TABLES = [("makao", 2), ("makao", 4), ("fortuna", 2), ("fortuna", 4)]


def measure(name: str, players: int, level: str, seed: int) -> tuple[float, int, float]:
    """CPU seconds, decisions, and the summed cost of the mistakes shown, for seat 0 against steady bots."""
    game = kibic.new_game(name, players, seed)
    bots = [kibic.bot(level if seat == 0 else "steady", seed) for seat in range(players)]
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    began = time.process_time()
    review = Reviewer(read_record(game.record()), 0).work(float("inf")).result
    assert review is not None
    return time.process_time() - began, review.decisions, sum(found.cost for _, found in review.mistakes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="for each table and level")
    games = parser.parse_args().games
    print(f"{'compiled' if kibic.COMPILED else 'plain Python'} engine; games a row: {games}")
    print("game     seats  player    decisions  median s  longest s  cost of top three")
    for name, players in TABLES:
        for level in ("beginner", "steady"):
            seconds, decisions, costs = zip(
                *(measure(name, players, level, n) for n in range(games)), strict=True
            )
            print(
                f"{name:8} {players:5}  {level:8} {statistics.median(decisions):10.0f}"
                f" {statistics.median(seconds):9.1f} {max(seconds):10.1f} {statistics.fmean(costs):18.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
