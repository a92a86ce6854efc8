"""A socket's history as increments adds up to the whole history."""

from support.players import staged
from support.positions import CAN_MELD
from support.stacking import stacked


def follow(socket, player, events):
    """Apply the next table's increment, compare with the whole, and return the increment's length."""
    table = socket.until(lambda table: table["revision"] == player.look()["revision"] or apply(table, events))
    apply(table, events)
    assert events == player.look(history="true")["history"]
    return len(table["history"])


def apply(table, events):
    events[table["history_from"] :] = table["history"]


def test_a_move_brings_only_its_own_events_and_an_undo_takes_them_back(server):
    north, south = staged(server, position=CAN_MELD, people={0: "North", 1: "South"})
    events = []
    with south.socket("?increments=true") as socket:
        follow(socket, south, events)
        north.move("meld run 5H 6H 7H")
        assert follow(socket, south, events) == 1
        north.do("undo", revision=1)
        assert follow(socket, south, events) == 0
        north.move("discard KC")
        assert follow(socket, south, events) == 1
        south.move("draw")
        assert follow(socket, south, events) == 1


def test_a_new_deal_starts_the_history_again_and_keeps_its_secrets(server):
    position = stacked("fortuna", ["KC", "9S"], "3S")
    north, south = staged(server, position=position | {"has_drawn": True}, people={0: "North", 1: "South"})
    events = ["stale"]
    with north.socket("?history=true&increments=true") as socket:
        follow(socket, north, events)
        north.move("discard KC")
        follow(socket, north, events)
        assert [event["kind"] for event in events] == ["deal"]
        south.move("draw")
        assert follow(socket, north, events) == 1
        assert events[-1] != south.look(history="true")["history"][-1]
