"""What a quick-play table does by itself between deals and matches."""

from dataclasses import replace

import pytest

import kibic
from kibic.tables import quick_play, seating, setup
from kibic.tables.keys import Caller
from kibic.tables.log import Entry
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import new_member
from kibic.tables.state import TableState

NOBODY = frozenset()


def after(state, kind, data):
    return state.after(Entry(state.sequence + 1, kind, data, 0))[0]


def with_room(state, room):
    return after(state, *state.change_to(room))


def admit(room, *names):
    for name in names:
        member = replace(new_member(name, name)[0], id=name)
        room = quick_play.admit(room, member, NOBODY, 0)
    return room


def playing(game, seated, late):
    room = admit(quick_play.empty_room(game, None), *seated)
    state = with_room(TableState(room), setup.deal(room, 0, seed=1))
    return with_room(state, admit(state.room, *late)) if late else state


def play(state):
    move = kibic.bot("steady", seed=1).choose(state.game.view(state.game.to_move))
    return after(state, "move", str(move))


def over(seated, late=()):
    state = playing("makao", seated, late)
    while state.room.status != "over":
        assert quick_play.advance(state, NOBODY, 0) is state.room
        state = play(state)
    return state


def sitting(room):
    return sorted(member.id for member in room.seated())


def ready(state, name, is_ready=True):
    return with_room(state, quick_play.ready(state.room, Caller(browser=name), is_ready, NOBODY, 0))


def test_an_arrival_has_a_moment_before_the_deal_and_the_whole_wait_if_the_others_have_left():
    room, bela = admit(quick_play.empty_room("makao", None), "anna"), new_member("bela", "bela")[0]
    left = seating.leave(room, Caller(browser="anna"), NOBODY)
    assert [quick_play.admit(room, bela, NOBODY, now).deals_at for now in (1, 14)] == [15, 19]
    assert quick_play.admit(left, bela, NOBODY, 14).deals_at == 29


def test_a_late_arrival_gets_a_bots_unplayed_hand_at_the_next_deal():
    state = playing("fortuna", ["anna"], ["bela"])
    while state.sheet is None:
        assert quick_play.advance(state, NOBODY, 0) is state.room
        state = play(state)
    room = quick_play.advance(state, NOBODY, 0)
    assert (sitting(room), room.match) == (["anna", "bela"], state.room.match)

    state, moved = with_room(state, room), set()
    while len(moved) < 4:
        moved.add(state.game.to_move)
        state = play(state)
    state = with_room(state, admit(state.room, "cili"))
    assert quick_play.advance(state, NOBODY, 0) is state.room


def test_the_line_is_no_longer_than_there_are_bots_and_the_absent_drop_out_of_it():
    state = playing("makao", ["anna", "bela"], ["cili", "dora"])
    with pytest.raises(TableRefusal, match="Every seat"):
        admit(state.room, "emil")
    assert quick_play.free_places(quick_play.advance(state, {"cili"}, 0)) == 1


def test_the_next_match_begins_when_all_are_ready_and_seats_those_in_line():
    state = ready(over(["anna", "bela"], ["cili"]), "anna")
    assert (state.room.status, state.room.deals_at) == ("over", 40)
    room = ready(state, "bela").room
    assert (room.status, room.deals_at, sitting(room)) == ("playing", None, ["anna", "bela", "cili"])


def test_the_next_match_waits_only_so_long_and_leaves_out_whoever_did_not_ask():
    state = ready(over(["anna", "bela", "cili"]), "anna")
    assert quick_play.advance(state, {"cili"}, 39) is state.room
    room = quick_play.advance(state, {"cili"}, 40)
    assert (room.status, sitting(room), [m.id for m in room.onlookers()]) == ("playing", ["anna"], ["bela"])
    assert quick_play.ask_seat(room, Caller(browser="bela"), True).member("bela").next_up
    assert sitting(quick_play.advance(state, {"bela", "cili"}, 1)) == ["anna"]
    assert ready(state, "anna", False).room.deals_at is None
    assert quick_play.advance(state, {"anna"}, 40) is state.room
