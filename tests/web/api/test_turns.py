"""Nobody loses a turn or a seat unfairly: score sheets, idle players, substitutes and lent seats."""

import pytest
from support.clocked_server import ClockedServer
from support.players import Player, host, refusal, staged
from support.positions import CAN_MELD
from support.stacking import stacked

from kibic.tables.handover import LONE_HOST_SECONDS
from kibic.tables.timing import IDLE_SECONDS, READING_SECONDS, SCORE_SHEET_SECONDS

TWO = {0: "North", 1: "South"}
GOES_OUT = stacked("fortuna", ["KC", "9S"], "3S", has_drawn=True)


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    with ClockedServer(f"sqlite:///{tmp_path_factory.mktemp('turns')}/kibic.db") as node:
        yield node


def test_the_clock_waits_for_a_reader_until_they_close_the_sheet(node):
    north, south = staged(node, position=GOES_OUT, people=TWO, clock=30)
    with south.socket():
        table = north.move("discard KC")
        assert (table["to_move"], table["seconds_left"]) == (1, SCORE_SHEET_SECONDS + 30)
        assert south.do("score-sheet", reading=True)["reading_seconds"] == READING_SECONDS
        north.do("score-sheet", reading=False)
        node.wait(100)
        assert south.look()["revision"] == 1
        table = south.do("score-sheet", reading=False)
        assert (table["seconds_left"], "reading_seconds" in table) == (30, False)
        again = south.do("score-sheet", reading=True)
        assert (again["seconds_left"], again["sequence"]) == (30, table["sequence"])


def test_the_clock_does_not_wait_for_ever_for_a_reader(node):
    north, south = staged(node, position=GOES_OUT, people=TWO, clock=30)
    with south.socket() as socket:
        north.move("discard KC")
        south.do("score-sheet", reading=True)
        node.wait(READING_SECONDS + 29)
        assert south.look()["seconds_left"] == 1
        node.wait(1.01)
        socket.until(lambda table: table["revision"] == 2)


@pytest.mark.parametrize("reason", ["clock", "cover"])
def test_everyone_is_told_who_played_and_why_also_after_a_reload(node, reason):
    north, south = staged(node, position=CAN_MELD, people=TWO)
    substitute = {"reason": reason, "level": "steady"}
    with Player(node, north.table).socket() as onlooker:
        assert "substitute" not in north.move("meld run 5H 6H 7H")["events"][0]
        if reason == "clock":
            north.do("settings", clock=30)
        node.wait(35)
        if reason == "cover":
            south.do("cover", seat=0)
        assert onlooker.until(lambda table: table["to_move"] == 1)["events"][-1]["substitute"] == substitute
    assert "substitute" not in south.move("draw")["events"][0]
    node.wait(25)
    with north.socket() as socket:
        recent = socket.next()["recent"]
    told = [(event["kind"], event.get("substitute")) for event in recent]
    assert (told[0], told[-2], told[-1]) == (("meld", None), ("discard", substitute), ("draw", None))
    # Released clients rebuild events from the history.
    assert not any("substitute" in event for event in north.look(history=True)["history"])


def test_a_newcomer_to_the_table_is_not_told_a_leavers_moves_as_the_bots(node):
    north, south = staged(node, position=CAN_MELD, people=TWO)
    north.move("discard KC")
    south.move("draw")
    north.do("leave")
    with south.socket() as socket:
        assert [(event["kind"], event["seat"]) for event in socket.next()["recent"]] == [("draw", 1)]


def test_an_idle_player_is_covered_until_they_do_something(node):
    north, south = staged(node, position=CAN_MELD, people=TWO)
    with north.socket(), south.socket() as socket:
        node.wait(IDLE_SECONDS - 1)
        north.move("meld run 5H 6H 7H")
        node.wait(IDLE_SECONDS - 1)
        assert south.look()["idle_in"] == 1
        assert refusal(south.post("cover", seat=0, idle=True)) == (409, "not_idle")
        node.wait(1)
        assert refusal(south.post("cover", seat=0)) == (409, "not_away")
        assert refusal(north.post("cover", seat=1, idle=True)) == (409, "not_idle")
        assert refusal(north.invite().post("cover", seat=0, idle=True)) == (403, "not_seated")
        south.do("cover", seat=0, idle=True)
        socket.until(lambda table: table["to_move"] == 1)
        node.wait(30)
        assert south.look()["seats"][0]["covered"]
        assert not north.do("resume")["seats"][0]["covered"]


def test_a_lent_seat_keeps_its_owner_who_gets_it_back(node):
    north, south = staged(node, "makao", people=TWO)
    hand, owner = north.look()["view"]["hand"], north.look()["member"]
    late = north.invite("Late")
    with south.socket() as socket, late.socket():
        node.wait(120)
        socket.until(lambda table: table["is_host"])
        assert south.do("give-seat", seat=0, member=late.look()["member"], lend=True)["is_host"]
        assert late.look()["view"]["hand"] == hand
        back = north.look()
        assert (back["is_host"], back["view"]["hand"], back["onlookers"][0]["lost_seat"]) == (True, [], 0)
        assert refusal(north.post("ask-seat", seat=1)) == (409, "seat_taken")
        north.do("ask-seat", seat=0)
        assert north.do("give-seat", seat=0, member=owner)["view"]["hand"] == hand
        table = late.look()
        assert (table["view"]["hand"], "lost_seat" in table["onlookers"][0]) == ([], False)


def test_a_lone_host_whose_browser_forgot_takes_the_seat_and_the_name_back(node):
    [old] = staged(node, "makao", people={0: "Anna"})
    hand, owner = old.look()["view"]["hand"], old.look()["member"]
    new = old.invite("Anna")
    with new.socket():
        node.wait(LONE_HOST_SECONDS - 5)
        new.do("ask-seat", seat=1)
        assert refusal(new.post("take-seat")) == (403, "host_only")
        assert new.do("ask-seat", seat=0)["unattended"]
        assert refusal(new.post("take-seat")) == (409, "host_just_left")
        node.wait(5)
        table = new.do("take-seat")
        assert (table["view"]["hand"], table["is_host"], table["seats"][0]["name"]) == (hand, True, "Anna")
        # Had it been someone else, the host would have lost nothing for good.
        assert refusal(new.post("remove", member=owner)) == (403, "host_only")
        table = old.look()
        assert (table["is_host"], table["seats"][0]["name"]) == (True, "Anna (2)")
        assert old.do("give-seat", seat=0, member=table["member"])["seat"] == 0


@pytest.mark.parametrize("guard", ["company", "lock"])
def test_nobody_takes_a_seat_unasked_among_several_people_or_at_a_locked_table(node, guard):
    first = host(node)
    late = first.invite("Late", watch=True)
    first.invite() if guard == "company" else first.do("settings", locked=True)
    with late.socket():
        node.wait(120)
        assert not late.do("ask-seat", seat=0)["unattended"]
        assert refusal(late.post("take-seat")) == (403, "host_only")
