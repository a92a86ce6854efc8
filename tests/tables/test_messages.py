"""One snapshot serves every receiver, and tells each what the plain scene of their own view holds."""

import random

import orjson
import pytest

import kibic
from kibic.tables import setup
from kibic.tables.log import Entry
from kibic.tables.messages import Snapshot
from kibic.tables.room import Options, new_member
from kibic.tables.scene import scene
from kibic.tables.state import TableState


@pytest.mark.parametrize(("name", "rules"), [("makao", {}), ("fortuna", {"deals": 1})])
def test_each_receiver_of_a_snapshot_gets_their_own_scene(name, rules):
    room = setup.open_room(name, 3, rules, Options(), new_member("Anna", None)[0], "")
    state = TableState(room, game=kibic.new_game(name, players=3, seed=1, rules=rules))
    choices = random.Random(1)
    while not state.game.is_over:
        move = choices.choice(state.game.legal_moves())
        state, _ = state.after(Entry(state.sequence + 1, "move", move.text, 0.0))
        snapshot = Snapshot(state, None, 0.0)
        told = {seat: snapshot.personal(None, seat, None) for seat in (0, 1, 2, None)}
        for seat, fields in told.items():
            expected = scene(state.game, state.game.view(seat))
            assert orjson.dumps({key: fields[key] for key in expected}) == orjson.dumps(expected)
