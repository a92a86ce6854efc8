"""The numbering and the bytes that trained agents depend on."""

import hashlib
import random
import re
from collections import Counter
from itertools import islice

import numpy as np
import pytest
from support.stacking import stacked

import kibic
from kibic.adapters.pettingzoo import action_for, env, move_for, observation

SETTINGS = [
    ("makao", 2, {}),
    ("makao", 20, {"wild_aces": True, "free_draw": True, "play_on": True}),
    ("fortuna", 2, {"deals": 2}),
    ("fortuna", 5, {"deals": 1, "repeat_suits": True, "take_to_add": True, "reshuffles": 5}),
]


def views(name, players, rules, seed=1, moves=400):
    game, luck = kibic.new_game(name, players, seed, rules), random.Random(seed)
    while not game.is_over and len(game.moves) < moves:
        yield game, game.view(game.to_move)
        game.play(luck.choice(sorted(map(str, game.legal_moves()))))


def parts(view):
    seen = observation(view)["observation"]
    return {name: seen[part] for name, part in env(view.game, view.players).observation_parts.items()}


def cards(plane):
    return " ".join(("A23456789TJQK"[at % 13] + "CDHS"[at // 13]) for at in np.repeat(range(52), plane))


def name_of(move):
    """An action's name, worked out from the notation alone."""
    text = str(move)
    if text.startswith(("play", "discard", "draw", "pass")):
        return text
    words = re.sub(r"\b2[CDHS]", "2", text).split()
    if "group" in words:
        words[2:] = sorted(words[2:], key=lambda card: (card == "2", card))
    elif words[-1] in ("low", "high") and words[-2] != "2":
        del words[-2]
    elif "add" in words and words[-1] not in ("low", "high"):
        words[-1] = words[-1][-1]
    return " ".join(words)


@pytest.mark.parametrize(("name", "players", "rules"), SETTINGS)
def test_each_legal_move_has_an_action_of_its_own_with_its_name(name, players, rules):
    names = env(name, players).action_names
    assert len(set(names)) == len(names)
    for _, view in views(name, players, rules):
        actions = np.flatnonzero(observation(view)["action_mask"])
        moves = [move_for(view, action) for action in actions]
        assert Counter(moves) == Counter(view.legal_moves())
        assert [names[action] for action in actions] == list(map(name_of, moves))
        assert [action_for(view, move) for move in moves] == list(actions)


@pytest.mark.parametrize(("name", "players", "rules"), SETTINGS)
def test_redealing_the_unseen_cards_changes_no_observation(name, players, rules):
    redealt = 0
    for game, view in islice(views(name, players, rules, moves=200), 0, None, 10):
        other = kibic.sample_game(view, 7)
        redealt += other.position()["stock"] != game.position()["stock"]
        for key, array in observation(other.view(view.seat)).items():
            assert np.array_equal(array, observation(view)[key])
    assert redealt


def test_a_long_run_is_a_meld_of_three_and_adds():
    game = kibic.from_position(stacked("fortuna", ["4H 5H 2C 7H 8H KS", 11], "9C", has_drawn=True))
    whole = game.copy()
    whole.play("meld run 4H 5H 2C 7H 8H")
    with pytest.raises(ValueError, match="several actions"):
        action_for(game.view(0), whole.moves[0])
    for name in ("meld run 4H 5H 2", "add 0 high", "add 0 high"):
        game.play(move_for(game.view(0), env("fortuna").action_names.index(name)))
    assert game.position() == whole.position()


def test_the_last_meld_that_a_player_can_have_takes_adds():
    groups = [f"group {rank}C {rank}D {rank}H" for rank in "A3456789TJQK"] * 2
    game = kibic.from_position(stacked("fortuna", ["KS 5S", "2C"], "9S", has_drawn=True, melds=[groups, []]))
    assert str(move_for(game.view(0), env("fortuna").action_names.index("add 23 S"))) == "add 23 KS"


def test_makao_observation():
    position = stacked("makao", [3, "7H 7H QS", 1], "3S", buried=2, to_move=1, penalty=5, skips=[0])
    seen = parts(kibic.from_position(position).view(1))
    assert (cards(seen["hand"]), cards(seen["top"]), cards(seen["drawn"])) == ("7H 7H QS", "3S", "")
    assert [*seen["hand_sizes"], *seen["to_move"], *seen["skips"]] == [3, 1, 3, 1, 0, 0, 0, 0, 1]
    assert [*seen["penalty"], *seen["pile_size"], *seen["stock_size"]] == [5, 3, 94]


def test_only_the_drawer_observes_the_drawn_card():
    game = kibic.from_position(stacked("makao", ["7H 9S", "4C KC"], "AS", stock="QD", suit="D"))
    game.play("draw")
    mine, theirs = parts(game.view(0)), parts(game.view(1))
    assert (cards(mine["drawn"]), cards(theirs["drawn"])) == ("QD", "")
    assert [*theirs["has_drawn"], *theirs["suit"]] == [1, 0, 1, 0, 0]


def test_fortuna_observation_remembers_what_went_into_a_hand():
    hands = ["KD 9H 4C 4D", "9S 9C JS 3C"]
    game = kibic.from_position(stacked("fortuna", hands, "", stock="5S 6S 7S", totals=[-35, 412]))
    for move in ("draw", "discard KD", "draw", "discard JS", "draw", "discard 9H"):
        game.play(move)
    assert cards(parts(game.view(0))["pile"]) == "KD 9H JS"
    game.play("take group 9H 9S 9C")
    seen = parts(game.view(0))
    assert (cards(seen["pile"]), cards(seen["known"][52:])) == ("", "KD JS")
    assert cards(seen["melded"][52:]) == "9C 9H 9S"
    assert list(seen["melds"].reshape(2, 34, 4)[1, 0]) == [3, 9, 0, 0]
    assert [*seen["totals"], *seen["meld_points"]] == [-1, 65, 4, 12, 0, 0, 0, 30]


@pytest.mark.parametrize(
    ("name", "rules", "actions", "size", "digest"),
    [("makao", {}, 130, 228, "7608be6873ba"), ("fortuna", {"deals": 2}, 2001, 899, "ca90d012c756")],
)
def test_version_0_never_changes(name, rules, actions, size, digest):
    table = env(f"{name}_v0", 3, rules)
    seen = hashlib.sha256("\n".join(table.action_names).encode())
    for _, view in views(name, 3, rules):
        seen.update(observation(view)["observation"].tobytes() + observation(view)["action_mask"].tobytes())
    assert table.action_space("player_0").n == actions
    assert table.observation_space("player_0")["observation"].shape == (size,)
    assert seen.hexdigest()[:12] == digest
