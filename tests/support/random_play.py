"""Games over seat counts and options, played at random."""

import random

import kibic

MAKAO_OPTIONS = [{option.name: not option.default} for option in kibic.GAMES["makao"].options]
EVERY_MAKAO_OPTION = {name: value for option in MAKAO_OPTIONS for name, value in option.items()}

TABLES = [
    *[("makao", players, {}) for players in (2, 3, 4, 7, 13, 20)],
    *[("makao", 3 + number, rules) for number, rules in enumerate(MAKAO_OPTIONS)],
    ("makao", 2, EVERY_MAKAO_OPTION),
    ("makao", 20, EVERY_MAKAO_OPTION),
    *[("fortuna", players, {"deals": 2}) for players in (2, 3, 4, 5)],
    ("fortuna", 2, {"target": 40}),
    ("fortuna", 3, {"deals": 1, "repeat_suits": True}),
    ("fortuna", 4, {"deals": 1, "take_to_add": True, "reshuffles": 0}),
    ("fortuna", 5, {"deals": 1, "take_to_add": True, "repeat_suits": True, "reshuffles": 5}),
]


def table_id(value):
    return ",".join(value) or "usual" if isinstance(value, dict) else str(value)


def positions(name, players, rules, seed, cut_off=400):
    """One game, yielded before each random move and at its end or cut-off."""
    game, chance = kibic.new_game(name, players, seed, rules), random.Random(seed)
    yield game
    while not game.is_over and len(game.moves) < cut_off:
        game.play(chance.choice(game.legal_moves()))
        yield game
