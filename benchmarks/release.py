"""Today's bots against the expert of a release, which is installed beside them and runs in its own process.

    git worktree add ../kibic-release COMMIT
    python -m venv ../release && ../release/bin/pip install ../kibic-release
    python benchmarks/release.py ../release/bin/python makao expert --games 1000

Both are timed by their own process's CPU clock, in the same games, on decisions that offer a choice.
"""

import argparse
import json
import subprocess
import time
from statistics import fmean, median
from typing import Any

import kibic
from kibic.bots.standings import interval

SERVE = """
import json, sys, time, kibic
assert kibic.COMPILED, "the release has no compiled engine"
for line in sys.stdin:
    seed, *data = json.loads(line)
    view, started = kibic.view_from_dict(*data), time.process_time()
    move = kibic.bot("expert", seed).choose(view)
    print(json.dumps([str(move), time.process_time() - started]), flush=True)
"""


def released_move(process: Any, view: kibic.View, seed: int) -> tuple[str, float]:
    print(
        json.dumps([seed, view.to_dict(), [e.to_dict() for e in view.history]]),
        file=process.stdin,
        flush=True,
    )
    move, seconds = json.loads(process.stdout.readline())
    return move, seconds


def own_move(level: str, view: kibic.View, seed: int) -> tuple[str, float]:
    started = time.process_time()
    return str(kibic.bot(level, seed).choose(view)), time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python", help="the Python in which the release is installed")
    parser.add_argument("game", choices=list(kibic.GAMES))
    parser.add_argument("level", choices=kibic.BOT_LEVELS)
    parser.add_argument("--games", type=int, default=1000, help="each deal is played from both seats")
    parser.add_argument("--seed", type=int, default=0, help="the first deal's seed")
    asked = parser.parse_args()
    rates: list[float] = []
    ours: list[float] = []
    theirs: list[float] = []
    with subprocess.Popen(
        [asked.python, "-c", SERVE], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as release:
        for seed in range(asked.seed, asked.seed + asked.games // 2):
            rates.append(0)
            for seat in (0, 1):
                game = kibic.new_game(asked.game, 2, seed)
                while not game.is_over:
                    view, (move, *others) = game.view(game.to_move), map(str, game.legal_moves())
                    if others:
                        is_ours = game.to_move == seat
                        move, seconds = (
                            own_move(asked.level, view, seat)
                            if is_ours
                            else released_move(release, view, seat)
                        )
                        (ours if is_ours else theirs).append(seconds)
                    game.play(move)
                rates[-1] += (seat in game.winners) / 2
            low, high = interval(rates, 2)
            share = f"{fmean(rates):.1%} ({low:.1%} to {high:.1%})"
            print(f"\r{asked.level} wins {share} of {2 * len(rates)}", end="", flush=True)
    print(f"\nCPU time: {sum(ours) / sum(theirs):.3f} of the release's")
    for name, times in ((asked.level, ours), ("the release", theirs)):
        mean, middle, longest = (1000 * figure for figure in (fmean(times), median(times), max(times)))
        print(f"{name}: mean {mean:.2f} ms, median {middle:.2f}, longest {longest:.0f}")


if __name__ == "__main__":
    main()
