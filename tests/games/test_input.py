"""Moves, options and positions as people write them, rightly and wrongly."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.stacking import stacked

import kibic

MAKAO = stacked("makao", ["AS TS", "4C KD"], "7S")
FORTUNA = stacked("fortuna", ["TH JH QH 8C", "4C KD"], "7S", has_drawn=True, melds=[["run 5C 6C 7C"], []])


@pytest.mark.parametrize(
    ("position", "typed", "notation"),
    [
        (MAKAO, "  PLAY   10♠  MAKAÓ\n", "play TS makao"),
        (MAKAO, "play a♠\ufe0f ♥\ufe0f", "play AS H"),
        (MAKAO, "Play as h Makao", "play AS H makao"),
        (MAKAO, "play TS makao\u0301", "play TS makao"),
        (FORTUNA, "Meld RUN 10h j♥ Qh", "meld run TH JH QH"),
        (FORTUNA, "add\t0 8♣ HIGH", "add 0 8C high"),
    ],
)
def test_typed_moves_read_as_their_notation(position, typed, notation):
    game = kibic.from_position(position)
    game.play(typed)
    assert str(game.moves[0]) == notation


WORDS = st.sampled_from(
    "play draw pass meld take add discard run group low high makao 0 1 ² 8C TH JH QH 2S AS H".split()
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from([MAKAO, FORTUNA]), st.lists(WORDS | st.text(max_size=3), max_size=6).map(" ".join))
def test_any_text_is_played_or_refused_without_a_trace(position, text):
    game = kibic.from_position(position)
    try:
        game.play(text)
    except kibic.IllegalMove:
        assert (game.position(), game.moves, game.history) == (game.start, (), ())
    else:
        assert game.position() != game.start


@pytest.mark.parametrize(
    "move", [None, 3, "draw " * 10**6, kibic.new_game("fortuna").legal_moves()[0]], ids=type
)
def test_what_is_no_move_is_refused(move):
    with pytest.raises(kibic.IllegalMove, match="not a move") as refused:
        kibic.from_position(MAKAO).play(move)
    assert pickle.loads(pickle.dumps(refused.value)).code == "unknown_move"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("uno",), "choose from makao, fortuna"),
        ((None,), "choose from makao, fortuna"),
        (("makao", 21), "from 2 to 20"),
        (("fortuna", 6), "from 2 to 5"),
        (("fortuna", "4"), "from 2 to 5"),
        (("makao", 2, -1), "a seed is"),
        (("makao", 2, 2**256), "a seed is"),
        (("makao", 2, "lucky"), "a seed is"),
        (("makao", 2, 1, {"jokers": True}), "choose from wild_aces, "),
        (("makao", 2, 1, {"play_on": 1}), "true or false"),
        (("makao", 2, 1, ["play_on"]), "must map"),
        (("fortuna", 2, 1, {"target": 0}), "from 1 to 10000"),
        (("fortuna", 2, 1, {"deals": True}), "from 0 to 100"),
    ],
)
def test_a_bad_game_names_the_choices(arguments, message):
    with pytest.raises(ValueError, match=message):
        kibic.new_game(*arguments)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ([], "maps field names"),
        (MAKAO | {"hands": ["AS TS", "4C"]}, "missing KD"),
        (MAKAO | {"hands": ["AS TS", "4C KD KD KD"]}, "too many of KD"),
        (MAKAO | {"hands": ["AS TS 4C KD"]}, "2 to 20"),
        (MAKAO | {"pile": "7X"}, "pile: '7X' is not a card"),
        (MAKAO | {"stock": None}, "stock must be text"),
        (MAKAO | {"to_move": 2}, "to_move"),
        (MAKAO | {"to_move": None}, "no winner"),
        (MAKAO | {"suit": "HS"}, "suit"),
        (MAKAO | {"penalty": -1}, "penalty"),
        (MAKAO | {"drawn": "KD"}, "drawn"),
        (MAKAO | {"skips": [1, 1]}, "twice"),
        (MAKAO | {"finished": [1]}, "still holds"),
        (MAKAO | {"melds": []}, "no field 'melds'"),
        (stacked("makao", ["", 5], "7S"), "no move"),
        (stacked("makao", [5, 5], ""), "top card"),
        (FORTUNA | {"melds": [["run 5C 7C 6C"], []]}, "without a gap"),
        (FORTUNA | {"melds": [["5C 6C 7C"], []]}, "Write it as"),
        (stacked("fortuna", [5, 5], "7S", melds=[["group 9H 9H 9S"], []]), "same suit twice"),
        (FORTUNA | {"totals": [0]}, "totals"),
        (FORTUNA | {"deal": 0}, "deal"),
        (FORTUNA | {"reshuffled": 2}, "reshuffled"),
        (stacked("fortuna", ["KD", 5], "7S", only_stock=True, reshuffled=1), "no move"),
        (stacked("fortuna", ["", 5], "7S", has_drawn=True), "no move"),
    ],
)
def test_a_bad_position_names_its_fault(position, message):
    with pytest.raises(ValueError, match=message):
        kibic.from_position(position)


@pytest.mark.parametrize("seat", [-1, 2, "0", 0.5])
def test_a_view_needs_a_seat(seat):
    with pytest.raises(ValueError, match="from 0 to 1"):
        kibic.from_position(MAKAO).view(seat)


def test_numpy_numbers_serve_as_whole_numbers():
    game = kibic.new_game("makao", np.int8(3), np.uint64(7))
    assert game.view(np.int64(1)) == kibic.new_game("makao", 3, 7).view(1)
    assert game.playout(np.int32(1), np.int64(5)) == 5
    with pytest.raises(ValueError, match="limit must be a whole number"):
        game.playout(1, 1e3)


def test_a_game_without_a_seed_gets_a_long_secret_one():
    seeds = {kibic.new_game("makao").seed for _ in range(3)}
    assert len(seeds) == 3
    assert min(seeds) > 2**200


def test_importing_the_library_loads_no_web_or_database_library():
    heavy = {"fastapi", "sqlalchemy", "typer", "numpy", "babel"}
    code = f"import kibic, sys; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
