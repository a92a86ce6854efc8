"""Do ratings put the bot levels in order, and after how many matches?

Players as strong as each level start as newcomers. They play two-player matches against the bots, a random
offered level each time, and the server's own model rates them. Results are drawn from the arena's win rates
in src/kibic/ratings/measured.json. A pairing that the arena played too seldom, or not at all, gets the rate
that the levels' ratings imply.
"""

import argparse
import random
from bisect import bisect_left
from itertools import pairwise
from math import exp, sqrt
from statistics import fmean, median

import kibic
from kibic.bots.levels import LEVELS
from kibic.ratings.measured import bot_ratings, measurements, preset_of
from kibic.ratings.model import MODEL, SCALE, Model, Rating

OFFERED = [name for name, level in LEVELS.items() if level.offered]
ENOUGH_GAMES = 100
SURE = 0.9
CANDIDATES = [
    Model(Rating(1500, first), drift)
    for first, drift in ((100, 3), (200, 1), (200, 3), (200, 6), (200, 12), (350, 3))
]


def chance(lead):
    return 1 / (1 + exp(-lead / SCALE))


def win_rates(game):
    bots = bot_ratings(game)
    rates = {(one, other): chance(bots[one] - bots[other]) for one in bots for other in bots}
    for result in measurements()[game]["results"]:
        if (result["preset"], result["players"]) == (preset_of(game, {}), 2) and result[
            "games"
        ] >= ENOUGH_GAMES:
            one, other = result["levels"]
            rates[one, other] = result["wins"] / result["games"]
            rates[other, one] = 1 - rates[one, other]
    return rates


def career(model, bots, matches, wins, dice):
    """A newcomer's rating after each match. `wins(number, level)` is their chance in that one."""
    rating, ratings = model.newcomer, []
    for number in range(matches):
        level = dice.choice(OFFERED)
        bot = [Rating(bots[level])]
        beaten, lost_to = (bot, []) if dice.random() < wins(number, level) else ([], bot)
        rating = model.rate(rating, beaten, lost_to, 1)
        ratings.append(rating)
    return ratings


def share_in_order(weaker, stronger, number):
    """Of all pairs of one player from each level, the share in which the stronger is rated higher."""
    below = sorted(one[number].mean for one in weaker)
    return fmean(bisect_left(below, one[number].mean) / len(below) for one in stronger)


def show_order(game, players, matches, dice):
    bots, rates = bot_ratings(game), win_rates(game)
    careers = {
        own: [
            career(MODEL, bots, matches, lambda _, level, own=own: rates[own, level], dice)
            for _ in range(players)
        ]
        for own in bots
    }
    marks = [mark for mark in (10, 30, 100, 300) if mark < matches] + [matches]
    print(f"\n{game}: the share of pairs in the right order after {', '.join(map(str, marks))} matches")
    for weaker, stronger in pairwise(bots):
        shares = [share_in_order(careers[weaker], careers[stronger], number) for number in range(matches)]
        # It must also hold on average for at least as long again, so that a lucky stretch does not count.
        sure = next((n + 1 for n in range(matches // 2) if min(shares[n], fmean(shares[n:])) >= SURE), None)
        cells = " ".join(f"{shares[mark - 1]:5.0%}" for mark in marks)
        needed = f"after {sure}" if sure else f"not within {matches // 2}"
        lead = bots[stronger] - bots[weaker]
        print(f"  {stronger:8} over {weaker:8} by {lead:4}: {cells}   {SURE:.0%} {needed}")
    ends = (f"{own} {fmean(one[-1].mean for one in careers[own]):.0f} ({bots[own]})" for own in bots)
    print("  mean rating at the end (and the bot's own):", ", ".join(ends))
    settling = [sum(rating.is_provisional for rating in one) + 1 for one in careers["steady"]]
    print(f"  a steady player's rating is provisional for {median(settling):.0f} matches")


def show_errors(game, players, matches, dice):
    """Compare parameters on players around the offered levels, half of whom gain 150 points on the way."""
    bots = bot_ratings(game)
    starts = [dice.uniform(bots[OFFERED[0]] - 100, bots[OFFERED[-1]]) for _ in range(2 * players)]
    print(f"\n{game}: RMS error in matches 11-30, and in the second half if constant and if improving")
    for model in CANDIDATES:
        errors, same_luck = [], random.Random(0)
        for index, start in enumerate(starts):
            truth = [start + 150 * (index % 2) * number / matches for number in range(matches)]
            ratings = career(
                model, bots, matches, lambda n, level, truth=truth: chance(truth[n] - bots[level]), same_luck
            )
            errors.append([(rating.mean - true) ** 2 for rating, true in zip(ratings, truth, strict=True)])
        parts = (errors, slice(10, 30)), *((errors[kind::2], slice(matches // 2, None)) for kind in (0, 1))
        cells = " ".join(f"{sqrt(fmean(fmean(one[span]) for one in group)):5.0f}" for group, span in parts)
        name = f"first deviation {model.newcomer.deviation:3.0f}, drift {model.drift:2.0f}"
        print(f"  {name}: {cells}{'   in use' * (model == MODEL)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100, help="of each level")
    parser.add_argument("--matches", type=int, default=500, help="for each player, at least 30")
    parser.add_argument("--tune", action="store_true", help="compare other parameters instead")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    show = show_errors if arguments.tune else show_order
    for game in kibic.GAMES:
        show(game, arguments.players, arguments.matches, random.Random(arguments.seed))


if __name__ == "__main__":
    main()
