"""Every registered game over seat counts and options, played at random."""

import random

import kibic
from kibic.core.options import Switch

MAKAO_SWITCHES = [
    {option.name: not option.default} for option in kibic.GAMES["makao"].options if option.always_reported
]
EVERY_MAKAO_SWITCH = {name: value for option in MAKAO_SWITCHES for name, value in option.items()}


POWERS = "draw1 draw2 draw4 back1 back3 suit wild rank skip stop reverse again".split()


def makao_mixture(seed):
    """A table with every Makaó option set at random, as far as they go together."""
    chance, kind = random.Random(seed), kibic.GAMES["makao"]
    rules = {option.name: chance.random() < 0.5 for option in kind.options if isinstance(option, Switch)}
    rules |= {"pack": chance.choice(["french", "hungarian"]), "packs": chance.randint(1, 2), "powers": ""}
    rules |= {"hand_size": chance.randint(3, 8), "call_penalty": chance.randint(1, 10)}
    if chance.random() < 0.3:
        rules |= {"deals": chance.randint(1, 3), "last_round": False, "play_on": False}
    pack = kind.pack(rules)
    keys = [*chance.sample(pack.ranks, chance.randint(3, 7)), chance.choice(pack.cards).text]
    rules["powers"] = ",".join(f"{key}:{chance.choice(POWERS)}" for key in keys)
    return "makao", min(chance.choice([2, 3, 4, 6, 20]), kind.most_players(rules)), rules


def tables_of(kind):
    """The smallest and the largest table, each switch thrown, and each preset."""
    switches = [{option.name: not option.default} for option in kind.options if isinstance(option, Switch)]
    presets = [{"preset": name} for name, preset in kind.presets.items() if preset.rules]
    yield kind.name, kind.min_players, {}
    yield kind.name, kind.max_players, {}
    for number, rules in enumerate(presets + switches):
        yield kind.name, min(kind.min_players + 1 + number, kind.most_players(rules)), rules


TABLES = [
    *[table for kind in kibic.GAMES.values() for table in tables_of(kind)],
    *[("makao", players, {}) for players in (3, 4, 13)],
    *[makao_mixture(seed) for seed in range(6)],
    ("makao", 2, EVERY_MAKAO_SWITCH),
    ("makao", 20, EVERY_MAKAO_SWITCH),
    *[("fortuna", players, {"deals": 2}) for players in (3, 4)],
    ("fortuna", 2, {"target": 40}),
    ("fortuna", 4, {"deals": 1, "take_to_add": True, "reshuffles": 0}),
    ("fortuna", 5, {"deals": 1, "take_to_add": True, "repeat_suits": True, "reshuffles": 5}),
]


def table_id(value):
    if not isinstance(value, dict):
        return str(value)
    return value.get("preset") or value.get("powers") or ",".join(value) or "usual"


def positions(name, players, rules, seed, cut_off=400):
    """One game, yielded before each random move and at its end or cut-off."""
    game, chance = kibic.new_game(name, players, seed, rules), random.Random(seed)
    yield game
    while not game.is_over and len(game.moves) < cut_off:
        game.play(chance.choice(game.legal_moves()))
        yield game
