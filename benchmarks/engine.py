"""The engine's speed beside OpenSpiel's and RLCard's, in one run on one core.

Uniformly random play through each public API, dealing included, counting player decisions. The peers'
games are relatives of ours and not the same, so the ratios compare engines only roughly.
"""

import argparse
import random
import statistics
import time
import timeit
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from math import floor

import adapters
import pyspiel

import kibic

Episode = Callable[[], int]
CRAZY_EIGHTS = {"players": 4, "use_special_cards": True, "reshuffle": True}
PACKS = Counter({rank + suit: 2 for suit in "CDHS" for rank in "A23456789TJQK"})


def our_loop(name: str, players: int, rules: dict | None, by_index: bool = False) -> Episode:
    """`random.choice` takes longer than our move does; `by_index` picks as evenly, at less cost."""
    seeds, chance = count(), random.Random(1)
    choice, fraction = chance.choice, chance.random

    def play() -> int:
        game, decisions = kibic.new_game(name, players, next(seeds), rules), 0
        while not game.is_over:
            moves = game.legal_moves()
            game.play(moves[floor(fraction() * len(moves))] if by_index else choice(moves))
            decisions += 1
        return decisions

    return play


def peer_loop(name: str, parameters: dict, by_index: bool = False) -> Episode:
    """At a chance node the legal actions are the outcomes, all equally likely: the peer's fastest way."""
    game, chance = pyspiel.load_game(name, parameters), random.Random(1)
    choice, fraction = chance.choice, chance.random

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while (player := state.current_player()) != -4:  # The terminal player.
            moves = state.legal_actions()
            state.apply_action(moves[floor(fraction() * len(moves))] if by_index else choice(moves))
            decisions += player >= 0
        return decisions

    return play


def our_playouts(imagined: bool) -> Episode:
    seeds = count()

    def play() -> int:
        seed = next(seeds)
        game = kibic.new_game("makao", 4, seed)
        return (game.imagine(seed) if imagined else game).playout(seed)

    return play


def peer_playouts() -> Episode:
    """Reading a history from Python is slow, so decisions are counted on 2,000 games beforehand."""
    game, seeds = pyspiel.load_game("crazy_eights", CRAZY_EIGHTS), count()
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

    def finished() -> pyspiel.State:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(seeds))
        return state

    decisions = round(
        statistics.fmean(sum(step.player >= 0 for step in finished().full_history()) for _ in range(2000))
    )

    def play() -> int:
        finished()
        return decisions

    return play


def compare(ours: Episode, peer: Episode, seconds: float, rounds: int) -> tuple[float, float]:
    def batch(play: Episode) -> int:
        return sum([play() for _ in range(20)])  # Reading the clock costs as much as several moves.

    turns = [[adapters.rate(partial(batch, side), seconds) for side in (ours, peer)] for _ in range(rounds)]
    return statistics.median(turn[0] for turn in turns), statistics.median(turn[1] for turn in turns)


def hands_of_sixty() -> Iterator[list[str]]:
    """Eight twos with one of every other card and four twins, which lists most; then random ones."""
    twos = [card for card in PACKS.elements() if card[0] == "2"]
    naturals = [card for card in PACKS if card[0] != "2"]
    yield twos + naturals + ["5C", "5D", "5H", "5S"]
    chance = random.Random(1)
    for _ in range(20):
        yield twos + chance.sample(naturals * 2, 52)


def slowest_listing() -> tuple[float, int]:
    timings = []
    for hand in hands_of_sixty():
        rest = list((PACKS - Counter(hand)).elements())
        position = {"hands": [" ".join(hand), rest[0]], "pile": rest[1], "stock": " ".join(rest[2:])}
        game = kibic.from_position(
            {"game": "fortuna", "has_drawn": True, "rules": {"repeat_suits": True}} | position
        )
        # One call with no warm-up: the first has to make the moves that it lists.
        timings.append(
            (timeit.timeit(game.legal_moves, number=1, timer=time.process_time), len(game.legal_moves()))
        )
    return max(timings)


def bytes_a_game(name: str, players: int, games: int = 200) -> float:
    """Of games that steady bots have played up to their last move."""
    bot, scripts = kibic.bot("steady", 1), []
    for seed in range(games):
        game = kibic.new_game(name, players, seed)
        while not game.is_over:
            game.play(bot.choose(game.view(game.to_move)))
        scripts.append(game.moves[:-1])
    tracemalloc.start()
    kept = [kibic.new_game(name, players, seed) for seed in range(games)]
    for game, moves in zip(kept, scripts, strict=True):
        for move in moves:
            game.play(move)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time of each side's turn")
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    print(f"Engine: {'compiled' if kibic.COMPILED else 'plain Python'}. The peers' games are only relatives.")
    seconds, moves = slowest_listing()
    print(f"Listing a hand of 60 with eight twos: {seconds * 1000:.2f} ms, {moves} moves")
    for label, ours, peer in (
        (
            "Makaó, Python loop / crazy_eights",
            our_loop("makao", 4, None),
            peer_loop("crazy_eights", CRAZY_EIGHTS),
        ),
        (
            "  both picking by index",
            our_loop("makao", 4, None, True),
            peer_loop("crazy_eights", CRAZY_EIGHTS, True),
        ),
        ("Makaó, play-outs / C++ random bots", our_playouts(True), peer_playouts()),
        ("  keeping moves and events", our_playouts(False), peer_playouts()),
        (
            "Fortuna, Python loop / gin_rummy",
            our_loop("fortuna", 2, {"deals": 1}),
            peer_loop("gin_rummy", {}),
        ),
    ):
        mine, theirs = compare(ours, peer, asked.seconds, asked.rounds)
        print(f"{label}: {mine:,.0f}/s against {theirs:,.0f}/s, {mine / theirs:.1f}×")
    for row in adapters.measure(asked.seconds, asked.rounds):
        rates = f"{row.steps_a_second:,.0f}/s against {row.peer_steps_a_second:,.0f}/s"
        print(f"PettingZoo {row.game} / {row.peer}: {rates}, {row.ratio:.1f}×")
    for name in kibic.GAMES:
        print(f"{name} for 4 before its last move: {bytes_a_game(name, 4) / 1000:.1f} kB")


if __name__ == "__main__":
    main()
