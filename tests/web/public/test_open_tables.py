"""Listed tables."""

from contextlib import closing
from types import SimpleNamespace

from sqlalchemy import event, insert
from support.players import Player, eventually, host, http, refusal
from support.seeking import Seeker

from kibic.storage.database import Database
from kibic.storage.public import bookings, openings
from kibic.storage.safety.schema import bans, blocks


def listed(server, viewer=None):
    return [table["id"] for table in (viewer or Seeker()).open_tables(server)]


def test_only_listed_tables_with_room_are_shown(site):
    host(site)
    Seeker().seek(site)
    host(site, listed=True, start=True)
    anna = host(site, players=2, listed=True, clock=60)
    [shown] = Seeker().open_tables(site)
    assert shown == {
        "id": anna.table,
        "game": "makao",
        "rules": anna.look()["rules"],
        "clock": 60,
        "players": 2,
        "free": 1,
        "names": ["Host"],
        "joined": False,
    }
    guest = anna.invite()
    assert listed(site) == []
    guest.do("leave")
    assert listed(site) == [anna.table]
    anna.do("settings", locked=True)
    assert listed(site) == []
    anna.do("settings", locked=False)
    anna.do("leave")
    assert listed(site) == []


def test_the_host_lists_and_unlists_and_strangers_stay_strangers(site):
    anna = host(site)
    assert anna.do("settings", listed=True)["public"]
    assert not anna.do("settings", listed=False)["public"]
    assert listed(site) == []
    anna.do("settings", listed=True)
    guest = anna.invite()
    assert refusal(guest.post("settings", listed=False)) == (403, "host_only")
    assert listed(site) == [anna.table]
    table = anna.do("settings", listed=False, hints=True)
    assert (table["listed"], table["public"], table["options"]["hints"]) == (False, True, True)
    assert listed(site) == []


def test_a_table_is_shown_while_somebody_is_there_and_a_stranger_cannot_take_the_hosts_seat(site):
    anna = host(site, listed=True)
    with anna.socket() as socket:
        socket.next()
        for _ in range(8):
            site.wait(8)
            site.settle()
        assert listed(site) == [anna.table]
    eventually(lambda: not Player(site, anna.table).look()["seats"][0]["online"])
    site.wait(31)
    assert listed(site) == []
    stranger = anna.invite(watch=True)
    stranger.do("ask-seat", seat=0)
    assert refusal(stranger.post("take-seat")) == (403, "host_only")


def test_a_slow_table_is_shown_for_a_day_with_nobody_there_and_after_the_others(site):
    slow = host(site, players=2, listed=True, clock=86_400)
    for _ in range(8):
        site.wait(8)
        site.settle()
    live = host(site, players=5, listed=True)
    assert listed(site) == [live.table, slow.table]
    with closing(Database(site.db)) as database:
        for hours, count in ((23, 1), (25, 0)):
            database.clock = SimpleNamespace(now=lambda hours=hours: site.clock.now() + hours * 3600)
            assert len(database.run(lambda db: openings.listed_tables(db, None), write=False)) == count
    slow.do("leave")


def test_a_table_is_hidden_from_the_blocked_and_the_removed_and_a_banned_hosts_from_all(site):
    owner, blocked, removed = Seeker(), Seeker(), Seeker()
    body = {"game": "makao", "players": 3, "listed": True}
    table = http.post(f"{site.url}/api/tables", json=body, headers=owner.headers).json()["id"]
    Player(site, table, headers=removed.headers).do("join")
    Player(site, table, headers=owner.headers).do("remove", seat=1)
    with closing(Database(site.db)) as database:
        block = {"player": owner.key, "other": blocked.key, "id": "a", "name": "", "at": 0}
        database.run(lambda db: db.execute(insert(blocks), block), write=True)
        assert [listed(site, one) for one in (Seeker(), blocked, removed)] == [[table], [], []]
        assert owner.open_tables(site)[0]["joined"]
        ban = {"player": owner.key, "id": "o", "name": "", "note": "", "at": 0}
        database.run(lambda db: db.execute(insert(bans), ban), write=True)
    assert listed(site) == []


def test_no_look_up_scans_a_table(site):
    host(site, listed=True)
    statements = []

    def look_up(db):
        openings.listed_tables(db, "key")
        openings.best_table(db, "makao/classic", "key", {"table"}, True)
        bookings.booking_of(db, bookings.Seeker("key", "makao/classic"))
        asked = [one for one in statements if one[0].startswith("SELECT")]
        return [
            row[3] for sql, values in asked for row in db.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values)
        ]

    with closing(Database(site.db)) as database:
        database.clock = site.clock
        event.listen(database.engine, "before_cursor_execute", lambda *call: statements.append(call[2:4]))
        steps = database.run(look_up, write=False)
    assert sum("openings_by_queue (queue=? AND seen>?)" in step for step in steps) == 2
    assert [step for step in steps if step.startswith("SCAN") and "CONSTANT" not in step] == []
