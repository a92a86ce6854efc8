"""Trains a Makaó agent through the PettingZoo environment, then measures it against the `random` bot.

    python examples/train_agent.py

The policy is linear, starts out as uniformly random, and learns by REINFORCE from wins and losses alone.
"""

import argparse
import math
import sys
import time

import numpy as np

import kibic
from kibic.adapters.pettingzoo import env, move_for, observation

BATCH = 32
LEARNING_RATE = 0.05
TABLE = env("makao_v0", players=2, max_moves=1000)


def traits(action_name):
    """Actions share what they learn through their words, and cards through their rank and suit."""
    kind, *rest = action_name.split()
    return {kind, f"rank {rest[0][0]}", f"suit {rest[0][1]}", *rest[1:]} if rest else {kind}


TRAITS = sorted(set().union(*map(traits, TABLE.action_names)))
ACTIONS = np.array([[trait in traits(name) for trait in TRAITS] for name in TABLE.action_names], float)


def features(seen):
    """A constant, each suit's share of the hand, whether the next player is nearly out, and a penalty."""
    part = {name: seen[TABLE.observation_parts[name]] for name in ("hand", "hand_sizes", "penalty")}
    suits = part["hand"].reshape(4, 13).sum(axis=1) / max(1, part["hand_sizes"][0])
    return np.array([1.0, *suits, part["hand_sizes"][1] <= 2, part["penalty"][0] > 0])


class Agent:
    def __init__(self):
        self.weights = np.zeros((ACTIONS.shape[1], 7))

    def consider(self, seen):
        """The legal actions, the chance of each, and the features that gave them."""
        legal, state = np.flatnonzero(seen["action_mask"]), features(seen["observation"])
        scores = ACTIONS[legal] @ (self.weights @ state)
        odds = np.exp(scores - scores.max())
        return legal, odds / odds.sum(), state

    def choose(self, view):
        """With this, the agent is a Kibic bot."""
        legal, chances, _ = self.consider(observation(view))
        return move_for(view, legal[chances.argmax()])


def self_play(agent, luck):
    """One game against itself. Returns the direction in which the weights make winning likelier."""
    TABLE.reset(seed=luck.integers(2**62))
    slopes = {player: np.zeros_like(agent.weights) for player in TABLE.agents}
    for player in TABLE.agent_iter():
        seen, reward, terminated, truncated, info = TABLE.last()
        if terminated or truncated:
            slopes[player] *= reward
            TABLE.step(None)
        elif len(info["legal_actions"]) == 1:
            TABLE.step(info["legal_actions"][0])
        else:
            legal, chances, state = agent.consider(seen)
            action = luck.choice(legal, p=chances)
            slopes[player] += np.outer(ACTIONS[action] - chances @ ACTIONS[legal], state)
            TABLE.step(action)
    return sum(slopes.values())


def train(seconds, most_games, seed):
    agent, luck = Agent(), np.random.default_rng(seed)
    squares, games, deadline = np.zeros_like(agent.weights), 0, time.monotonic() + seconds
    while games < most_games and time.monotonic() < deadline:
        slope = sum(self_play(agent, luck) for _ in range(BATCH))
        squares = 0.9 * squares + 0.1 * slope**2
        agent.weights += LEARNING_RATE * slope / (np.sqrt(squares) + 1e-8)  # RMSProp
        games += BATCH
    return agent, games


def share_of_wins(agent, games):
    """On deals that training never met, each played from both seats. A game cut off counts as lost."""
    wins = 0
    for number in range(games):
        game, seat = kibic.new_game("makao", 2, seed=2**62 + number // 2), number % 2
        bots = {seat: agent, 1 - seat: kibic.bot("random", seed=number)}
        for _ in range(TABLE.max_moves):
            if game.is_over:
                break
            game.play(bots[game.to_move].choose(game.view(game.to_move)))
        wins += game.winners == [seat]
    return wins / games


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=60, help="how long to train")
    parser.add_argument("--games", type=int, help="train on this many games instead, for a repeatable run")
    parser.add_argument("--test-games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    agent, games = train(
        math.inf if options.games else options.seconds, options.games or math.inf, options.seed
    )
    share = share_of_wins(agent, options.test_games)
    margin = 1.96 * math.sqrt(share * (1 - share) / options.test_games)
    print(f"After {games} games of training it wins {share:.1%} ± {margin:.1%} against random.")
    if share - margin <= 0.5:
        sys.exit("That is not measurably better than even.")


if __name__ == "__main__":
    main()
