"""The heuristics' weights, as `scripts/tune` found them."""

import json
from pathlib import Path

WeightTable = dict[str, list[int]]


def weights_file(game: str) -> Path:
    """Return the JSON file with the named game's weights: one table for each tuned number of players."""
    return Path(__file__).with_name(game) / "weights.json"


def weights_for(game: str, players: int) -> WeightTable:
    """Return the weights tuned for the nearest number of players; of two equally near, the larger."""
    tuned: dict[str, WeightTable] = json.loads(weights_file(game).read_text(encoding="utf-8"))
    return tuned[min(tuned, key=lambda count: (abs(int(count) - players), -int(count)))]
