"""Our master against OpenSpiel's Python ISMCTS, two players, at equal thinking time.

The master plays at its full, usual effort. For each decision with a choice, ISMCTS gets the CPU time that
the master has spent on such a decision on average; what it overruns or leaves is carried over. Deals are
played in pairs with the seats exchanged. A shared win, or a game that reaches the cut-off, counts as half.

ISMCTS plays twice. With OpenSpiel's own random play-outs, stepped from Python, only a handful of simulations
fit in its time. With the same play-outs run inside Kibic's engine it gets far more, and is the harder test.
"""

import argparse
import math
import random
import time
from dataclasses import dataclass

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import kibic
import kibic.adapters.openspiel

CUT_OFF = 2000
UCT_C = 2.0
FEWEST_SIMULATIONS = 2  # The first only makes the root.
# A match to 501 is several deals, which ISMCTS's random play-outs could not see to the end of in its time.
RULES = {"makao": {}, "fortuna": {"deals": 1}}
GAMES = {"makao": 50, "fortuna": 20}


@dataclass
class Clock:
    seconds: float = 0.0
    decisions: int = 0

    def charge(self, started: float) -> None:
        self.seconds += time.process_time() - started
        self.decisions += 1

    @property
    def mean(self) -> float:
        return self.seconds / max(1, self.decisions)


class Master:
    def __init__(self, seed: int) -> None:
        self.bot = kibic.bot("master", seed)
        self.clock = Clock()

    def step(self, state) -> int:
        started = time.process_time()
        action = state.action_for(self.bot.choose(state.view(state.current_player())))
        self.clock.charge(started)
        return action


class EnginePlayouts(mcts.RandomRolloutEvaluator):
    def evaluate(self, state):
        return state.playout(self._random_state.randint(2**31))


EVALUATORS = {"openspiel": mcts.RandomRolloutEvaluator, "engine": EnginePlayouts}


class Peer:
    def __init__(self, game, rival: Clock, seed: int, playouts: str) -> None:
        self.game, self.rival = game, rival
        self.luck = np.random.RandomState(seed)
        self.evaluator = EVALUATORS[playouts](1, self.luck)
        self.clock = Clock()
        self.simulations = 0

    def step(self, state) -> int:
        allowance = self.rival.mean * (self.clock.decisions + 1) - self.clock.seconds
        cost = self.clock.seconds / self.simulations if self.simulations else 0.005
        simulations = max(FEWEST_SIMULATIONS, round(min(allowance, 2 * self.rival.mean) / cost))
        started = time.process_time()
        bot = ismcts.ISMCTSBot(self.game, self.evaluator, UCT_C, simulations, random_state=self.luck)
        bot.set_resampler(lambda state, player: state.resample_from_infostate(player, self.luck.uniform))
        action = bot.step(state)
        self.clock.charge(started)
        self.simulations += simulations
        return action


def play(game, players, deal: int) -> list[float]:
    state, chance = game.new_initial_state(), random.Random(deal)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(chance.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        elif len(actions := state.legal_actions()) == 1:
            state.apply_action(actions[0])
        else:
            state.apply_action(players[state.current_player()].step(state))
    return state.returns()


def wilson(share: float, games: int, z: float = 1.96) -> tuple[float, float]:
    middle = share + z * z / (2 * games)
    spread = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return (middle - spread) / (1 + z * z / games), (middle + spread) / (1 + z * z / games)


def contest(name: str, games: int, seed: int, playouts: str) -> str:
    game = pyspiel.load_game(f"kibic_{name}", {"players": 2, "max_moves": CUT_OFF, **RULES[name]})
    master = Master(seed)
    # A game against itself tells the master's time before ISMCTS needs it. It is not counted.
    play(game, [master, master], deal=seed * 10**6 - 1)
    peer = Peer(game, master.clock, seed, playouts)
    results, started = [], time.process_time()
    for number in range(games):
        seat = number % 2
        players = [peer, master] if seat else [master, peer]
        results.append((play(game, players, seed * 10**6 + number // 2)[seat] + 1) / 2)
    share = sum(results) / games
    low, high = wilson(share, games)
    return (
        f"{name}, {playouts} play-outs: "
        f"the master scores {share:.1%} of {games} games (95%: {low:.1%} to {high:.1%}), "
        f"{results.count(0.5)} of them level or cut off at {CUT_OFF} moves.\n"
        f"  A decision: master {master.clock.mean * 1000:.0f} ms, ISMCTS {peer.clock.mean * 1000:.0f} ms "
        f"({peer.simulations / max(1, peer.clock.decisions):.0f} simulations). "
        f"CPU time: {time.process_time() - started:.0f} s."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(RULES), help="only this one")
    parser.add_argument("--games", type=int, help=f"how many to play; by default {GAMES}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--playouts", choices=list(EVALUATORS), help="only ISMCTS with these")
    options = parser.parse_args()
    print(f"Engine: {'compiled' if kibic.COMPILED else 'plain Python'}")
    for name in [options.game] if options.game else RULES:
        for playouts in [options.playouts] if options.playouts else EVALUATORS:
            print(contest(name, options.games or GAMES[name], options.seed, playouts), flush=True)


if __name__ == "__main__":
    main()
