"""Steps a second through the PettingZoo environments, beside RLCard's `env.step` in the same run.

Both sides play two-player games uniformly at random, resets included. Every step builds the next
player's NumPy observation and legal actions (ours also the action mask), and the action is picked from
the list of legal actions that the environment gives. RLCard's games are relatives of ours, not the same.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

import rlcard

import kibic
from kibic.adapters.pettingzoo import env

PAIRS = (("makao", None, "uno"), ("fortuna", {"deals": 1}, "gin-rummy"))


@dataclass(frozen=True)
class Comparison:
    game: str
    peer: str
    steps_a_second: float
    peer_steps_a_second: float

    @property
    def ratio(self) -> float:
        return self.steps_a_second / self.peer_steps_a_second


def our_episodes(game: str, rules: dict | None) -> Callable[[], int]:
    table, choice = env(game, 2, rules), random.Random(1).choice
    table.reset(seed=1)

    def play() -> int:
        table.reset()
        steps = 0
        for _ in table.agent_iter():
            _, _, terminated, truncated, info = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                table.step(choice(info["legal_actions"]))
                steps += 1
        return steps

    return play


def peer_episodes(game: str) -> Callable[[], int]:
    table, choice = rlcard.make(game, config={"seed": 1}), random.Random(1).choice

    def play() -> int:
        state, _ = table.reset()
        steps = 0
        while not table.is_over():
            state, _ = table.step(choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return play


def rate(play: Callable[[], int], seconds: float) -> float:
    steps, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        steps += play()
    return steps / spent


def measure(seconds: float = 1.0, rounds: int = 5) -> list[Comparison]:
    """The two sides take turns of `seconds` of CPU time; each figure is the median of its rounds."""
    results = []
    for game, rules, peer in PAIRS:
        sides = our_episodes(game, rules), peer_episodes(peer)
        ours, theirs = zip(*([rate(side, seconds) for side in sides] for _ in range(rounds)), strict=True)
        results.append(Comparison(game, peer, statistics.median(ours), statistics.median(theirs)))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time of one round of one side")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    print(f"Engine: {'compiled' if kibic.COMPILED else 'plain Python'}")
    for result in measure(arguments.seconds, arguments.rounds):
        print(
            f"{result.game}: {result.steps_a_second:,.0f} steps/s; "
            f"RLCard {result.peer}: {result.peer_steps_a_second:,.0f}; {result.ratio:.1f}x"
        )


if __name__ == "__main__":
    main()
