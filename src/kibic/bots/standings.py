"""Win rates and point margins with their intervals, from a contest's deals."""

from dataclasses import asdict
from math import sqrt
from statistics import fmean, median, stdev, variance
from typing import Any

from kibic.bots.arena import Contest, DealResult

Z_95 = 1.959964


def interval(rates: list[float], games_a_deal: int) -> tuple[float, float]:
    """Wilson's 95% interval around the mean of each deal's win rate.

    The games of one deal are not independent, so the sample counts as the number of independent
    games that would vary as much as the deals did. With no spread to go by, a deal counts as one.
    """
    rate = fmean(rates)
    spread = variance(rates) if len(rates) > 1 else 0.0
    size = len(rates) * (min(rate * (1 - rate) / spread, 2 * games_a_deal) if spread > 1e-12 else 1)
    centre = (rate + Z_95**2 / (2 * size)) / (1 + Z_95**2 / size)
    half = Z_95 * sqrt(rate * (1 - rate) / size + Z_95**2 / (4 * size**2)) / (1 + Z_95**2 / size)
    return max(0.0, centre - half), min(1.0, centre + half)


def _margin(places: list[int], results: list[DealResult]) -> dict[str, Any]:
    """The mean lead in points, with its 95% interval over the deals. What cannot be told is None."""
    by_deal = [[margin for place in places for margin in result.margins[place]] for result in results]
    means = [fmean(margins) for margins in by_deal if margins]
    mean = fmean(means) if means else None
    if mean is None or len(means) < 2:
        return {"margin": mean, "margin_interval": None}
    half = Z_95 * stdev(means) / sqrt(len(means))
    return {"margin": mean, "margin_interval": [mean - half, mean + half]}


def _standing(name: str, contest: Contest, results: list[DealResult]) -> dict[str, Any]:
    places = [place for place, bot in enumerate(contest.bots) if bot == name]
    games_a_deal = len(contest.bots)
    rates = [fmean(result.wins[place] for place in places) / games_a_deal for result in results]
    seconds = [second for result in results for place in places for second in result.seconds[place]] or [0.0]
    return {
        "bot": name,
        "seats": len(places),
        "win_rate": fmean(rates),
        "interval": list(interval(rates, games_a_deal * len(places))),
        **_margin(places, results),
        "median_ms": 1000 * median(seconds),
        "longest_ms": 1000 * max(seconds),
        "forfeits": sum(forfeit.bot == name for result in results for forfeit in result.forfeits),
    }


def standings(contest: Contest, results: list[DealResult]) -> dict[str, Any]:
    """Sum up the results of `play_contest` as JSON data, with the best bot first.

    A bot that had several seats gets the mean win rate of one seat.
    """
    bots = [_standing(name, contest, results) for name in dict.fromkeys(contest.bots)]
    return {
        "game": contest.game,
        "players": len(contest.bots),
        "rules": contest.rules,
        "seed": contest.seed,
        "games": len(results) * len(contest.bots),
        "unfinished": sum(result.unfinished for result in results),
        "bots": sorted(bots, key=lambda bot: -bot["win_rate"]),
        "forfeits": [asdict(forfeit) for result in results for forfeit in result.forfeits],
    }
