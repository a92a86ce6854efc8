import random
from contextlib import suppress
from dataclasses import replace

import orjson
import pytest
from support.positions import CAN_MELD
from support.stacking import stacked

import kibic
from kibic.live.store import first_write
from kibic.tables import handover, removal, seating, setup
from kibic.tables.keys import Caller
from kibic.tables.log import Entry
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Options, new_member
from kibic.tables.state import TableState
from kibic.tables.substitutes import Substitute
from kibic.tables.timing import SCORE_SHEET_SECONDS


def begun(position):
    room = setup.room_from_position(position, 0, Options(), new_member("", None)[0], now=0)
    return TableState.beginning_with(first_write(room, now=0).entry)


def test_a_turn_has_one_clock_however_many_moves_it_takes():
    state, _ = begun(CAN_MELD).after(Entry(1, "move", "meld run 5H 6H 7H", 10))
    assert state.turn_began == 0
    assert state.after(Entry(2, "move", "discard KC", 20))[0].turn_began == 20


def test_the_clock_starts_again_for_a_player_whose_opponent_missed_a_turn():
    state, _ = begun(stacked("makao", ["7H 8H 9H", "4C 5C"], "7S", skips=[1])).after(
        Entry(1, "move", "play 7H", 9)
    )
    assert (state.game.to_move, state.turn_began) == (0, 9)


def test_the_clock_allows_for_the_score_sheet():
    state, _ = begun(stacked("fortuna", ["KC", "9S"], "3S", has_drawn=True)).after(
        Entry(1, "move", "discard KC", 5)
    )
    assert state.time_counts_from(1) == 5 + SCORE_SHEET_SECONDS


@pytest.mark.parametrize("game", kibic.GAMES)
@pytest.mark.parametrize("dealt", [False, True])
def test_a_table_stored_before_an_option_existed_loads_with_its_default(game, dealt):
    room = setup.open_room(game, 2, {}, Options(), new_member("", None)[0])
    room = setup.deal(room, now=0) if dealt else room
    older = replace(room, rules=dict(list(room.rules.items())[:-1]))
    assert TableState.beginning_with(first_write(older, now=0).entry).room == room


def something_happens(room, dice):
    member = dice.choice(room.members) if room.members else new_member("", None)[0]
    caller, host = Caller(member.token), Caller(getattr(room.member(room.host), "token", None))
    online = {other.id for other in room.members if dice.random() < 0.5}
    seat, browser = dice.randrange(5), dice.choice("abcdef")
    actions = [
        lambda: seating.join(room, new_member("", browser, dice.random() < 0.2)[0], online),
        lambda: seating.join(room, new_member("", None)[0], online),
        lambda: seating.leave(room, caller, online),
        lambda: seating.add_bot(room, host, seat, None),
        lambda: removal.remove_seat(room, host, seat, online),
        lambda: removal.remove_member(room, host, member.id, online),
        lambda: removal.let_back(room, host, room.removed[0].id if room.removed else ""),
        lambda: setup.reorder(room, host, dice.sample(range(len(room.seats)), len(room.seats))),
        lambda: handover.take_seat(room, caller, online, 600),
        lambda: seating.rename(room, caller, dice.choice(["Anna", "ANNA", "Anna (2)"])),
        lambda: handover.ask_seat(room, caller, seat, online),
        lambda: handover.give_seat(room, host, seat, member.id, online, lend=dice.random() < 0.7),
        lambda: seating.cover(room, caller, seat, online),
        lambda: seating.welcome_back(room, caller),
        lambda: seating.stand_in_for_host(room, online),
        lambda: seating.claim(
            seating.offer_link(room, caller, "x"), "x", Caller(str(dice.random()), browser), online
        ),
        lambda: setup.change_settings(room, host, {"players": dice.randrange(2, 6)}),
        lambda: setup.start(room, host, now=0) if dice.random() < 0.2 else room,
    ]
    return dice.choice(actions)()


@pytest.mark.parametrize("seed", range(20))
def test_however_people_come_and_go_the_room_stays_sound_and_reads_back(seed):
    dice = random.Random(seed)
    room = setup.open_room("makao", 3, {}, Options(), new_member("", "a")[0])
    state = TableState.beginning_with(first_write(room, now=0).entry)
    for _ in range(200):
        with suppress(TableRefusal):
            room = something_happens(room, dice)
        if change := state.change_to(room):
            state, _ = state.after(Entry(state.sequence + 1, *change, 0))
        assert state.room == room
        ids = {member.id for member in room.members}
        holders = [seat.member for seat in room.seats if seat.member]
        browsers = [member.browser for member in room.members if member.browser]
        assert len(set(holders)) == len(holders)
        assert len(set(browsers)) == len(browsers)
        assert not any(map(room.has_removed, browsers))
        assert all(room.lost_seat(m) is not None for m in room.members if m.lost_chair is not None)
        assert {*holders, room.absent_host} <= {*ids, None}
        assert room.host in ids if ids else room.host is None
        assert sorted(seat.chair for seat in room.seats) == list(range(len(room.seats)))
        assert room.status == "waiting" or not any(seat.is_empty for seat in room.seats)
        assert not any(seat.member is None and seat.covered for seat in room.seats)


def test_substitutes_are_kept_by_move_unless_the_move_is_undone():
    def by(reason, move):
        return orjson.dumps({"move": move, "reason": reason, "level": "steady"}).decode()

    state, _ = begun(CAN_MELD).after(Entry(1, "substitute", by("cover", "meld run 5H 6H 7H"), 1))
    assert state.substitutes_by_move() == {0: Substitute("cover", "steady")}
    for entry in [("undo", ""), ("move", "meld run 5H 6H 7H"), ("substitute", by("clock", "discard KC"))]:
        state, _ = state.after(Entry(state.sequence + 1, *entry, 2))
    assert (state.substitutes_by_move(), state.timed_out) == ({1: Substitute("clock", "steady")}, {0})
