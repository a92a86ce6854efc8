import random

import pytest

import kibic
from kibic.live.store import first_write
from kibic.tables import loading, setup, turns
from kibic.tables import state as states
from kibic.tables.keys import Caller
from kibic.tables.log import Entry
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Options, new_member
from kibic.tables.state import TableState


def played(length):
    """A Fortuna log with undos in it, and the states that live play made of it."""
    room = setup.open_room("fortuna", 2, {"deals": 100}, Options(), new_member("", None)[0])
    entries = [first_write(setup.deal(room, now=0, seed=3), now=0).entry]
    live, dice, bot = [TableState.beginning_with(entries[0])], random.Random(1), kibic.bot("beginner", seed=1)
    for number in range(1, length):
        game = live[-1].game
        if live[-1].undo and dice.random() < 0.4:
            entries.append(Entry(number, "undo", "", number))
        else:
            entries.append(Entry(number, "move", str(bot.choose(game.view(game.to_move))), number))
        live.append(live[-1].after(entries[-1])[0])
    return entries, live


def loaded(entries):
    *_, last = loading.replay(entries)
    return last.state


def summary(state):
    games = [(game.position(), game.moves, game.history) for game in (state.game, *state.undo)]
    return games, state.sequence, state.revision, state.turn_began, state.updated, state.last_score


def test_loading_gives_what_live_play_gave():
    entries, live = played(500)
    ends = [n for n, state in enumerate(live) if state.undo or entries[n].kind == "undo" or n % 50 == 0]
    assert any(n > 200 and len(live[n].undo) > 1 for n in ends)
    assert sum(entry.kind == "undo" for entry in entries) > 5
    for end in ends:
        assert summary(loaded(entries[: end + 1])) == summary(live[end])


def test_loading_copies_no_more_games_for_a_longer_log():
    games = [step.state.game for step in loading.replay(played(1000)[0])]
    assert len(set(map(id, games))) == loading.MOST_UNDONE + 1


def test_a_match_takes_no_moves_past_its_limit(monkeypatch):
    live = [state for state in played(40)[1] if state.game.to_move == 0]
    monkeypatch.setattr(states, "MOST_MOVES", len(live[-1].game.moves))
    caller = Caller(live[0].room.members[0].token)
    turns.require_turn(live[0], caller)
    with pytest.raises(TableRefusal, match="too many moves"):
        turns.require_turn(live[-1], caller)
