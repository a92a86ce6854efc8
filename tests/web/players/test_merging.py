from contextlib import closing

import pytest
from sqlalchemy import insert, select, update
from support.clocked_server import ClockedServer
from support.devices import Device
from support.players import eventually, refusal

from kibic.storage.database import Database
from kibic.storage.players import merging
from kibic.storage.players.schema import devices, players

DAY = 86400


def pad(name, points):
    return {
        "version": 1,
        "names": [name, "Béla"],
        "rules": {"target": 501},
        "deals": [[{"points": points}, None]],
    }


def test_both_sides_seats_games_settings_rule_sets_and_pads_are_merged(phone, laptop):
    tables, matches, links = set(), set(), []
    for device, number in ((phone, 1), (laptop, 2)):
        tables.add(device.host(start=True))
        matches.add(device.at(device.host(start=True)).do("give-up")["match"])
        own = {
            "settings.theme": number,
            f"settings.only{number}": True,
            "rule-sets.makao/Ours": {"n": number},
        }
        device.do("PATCH", "/me/preferences", changes=own)
        links.append(device.do("PUT", "/me/scorepad", **pad("Anna", number))["id"])
    laptop.become(phone)
    for device in (phone, laptop):
        assert device.tables() == tables
        assert [device.at(table).look()["seat"] for table in tables] == [0, 0]
        assert {game["id"] for game in device.get("/me/games")["games"]} == matches
    # As a browser does on finding that it is another player, which must not repeat its rule set.
    assert laptop.do("PATCH", "/me/preferences", offers=own)["preferences"] == {
        "settings.theme": 1,
        "settings.only1": True,
        "settings.only2": True,
        "rule-sets.makao/Ours": {"n": 1},
        "rule-sets.makao/Ours (2)": {"n": 2},
    }
    assert [phone.get(f"/scorepads/{link}")["pad"] for link in links] == [pad("Anna", 1), pad("Anna", 2)]
    swapped = phone.do("POST", f"/me/scorepad/spares/{links[0]}")
    assert (swapped["pad"], swapped["spares"]) == (pad("Anna", 1), [{"id": links[1], "pad": pad("Anna", 2)}])


def test_a_pad_that_another_device_wrote_meanwhile_is_set_aside_and_not_overwritten(phone):
    seen = phone.do("PUT", "/me/scorepad", **pad("Anna", 1))["revision"]
    assert phone.do("PUT", f"/me/scorepad?replaces={seen}", **pad("Anna", 2))["spares"] == []
    (spare,) = phone.do("PUT", f"/me/scorepad?replaces={seen}", **pad("Anna", 3))["spares"]
    assert spare["pad"] == pad("Anna", 2)
    assert phone.do("DELETE", f"/me/scorepad/spares/{spare['id']}")["spares"] == []


@pytest.mark.wide
def test_two_hands_at_one_table_stay_with_their_devices_and_make_one_game_in_the_history(server):
    table = server.stage("makao", 2, people={0: "Anna", 1: "Panni"})
    phone, laptop = (Device(server, cookie) for cookie in table.cookies.values())
    laptop.become(phone)
    seats = [phone.at(table.id), laptop.at(table.id)]
    assert [seat.look()["seat"] for seat in seats] == [0, 1]
    shown = seats[0].look()
    while not shown["is_over"]:
        mover = seats[shown["to_move"]]
        shown = mover.look()
        plays = [move for move in shown["legal_moves"] if move.startswith("play")] or shown["legal_moves"]
        shown = mover.do("moves", revision=shown["revision"], move=max(plays, key=len))
    assert len(laptop.get("/me/games")["games"]) == 1


def test_before_the_deal_a_second_seat_is_freed_and_the_host_stays_host(phone, laptop):
    table = laptop.host()
    phone.do("POST", f"/tables/{table}/join", name="Anna")
    laptop.become(phone)
    shown = phone.at(table).look()
    assert [seat["kind"] for seat in shown["seats"]] == ["person", "empty", "empty"]
    assert (shown["seat"], shown["is_host"]) == (0, True)


def test_neither_merging_nor_deleting_sheds_a_removal(server, phone, laptop):
    owner = Device(server)
    table = owner.host()
    for device in (phone, laptop):
        device.do("POST", f"/tables/{table}/join", name="Rascal")
    owner.at(table).do("remove", seat=2)
    laptop.become(phone)
    for device in (phone, laptop):
        assert refusal(device.send("POST", f"/tables/{table}/join")) == (403, "removed")
    laptop.do("DELETE", "/me")
    assert refusal(laptop.send("POST", f"/tables/{table}/join")) == (403, "removed")


def test_a_starting_server_finishes_a_merge_that_was_cut_short_and_deletes_idle_players(database_url):
    with ClockedServer(database_url) as server:
        phone, laptop, gone, empty, resting = (Device(server) for _ in range(5))
        table, secret = laptop.host(start=True), phone.do("POST", "/me/link")["secret"]
        gone.host()
        resting.host()
        empty.get("/me")
        onward = resting.do("POST", "/me/link")["secret"]
        now = server.now()
    key = {one: one.fingerprint for one in (phone, laptop, gone, empty, resting)}
    with closing(Database(database_url)) as database:
        database.clock = server.clock
        with database.transaction(write=True) as db:
            merging.claim(db, secret, key[laptop], key[laptop], "")
            for device, days in ((gone, 731), (resting, 700), (empty, 31)):
                db.execute(update(players).filter_by(key=key[device]).values(seen=now - days * DAY))
            # Others' visits show that the time really passed.
            for days in (*range(1, 30), *range(100, 700, 100)):
                seen = now - days * DAY
                db.execute(
                    insert(players).values(key=f"k{days}", id=str(days), name="", created=0, seen=seen)
                )
                db.execute(insert(devices).values(device=f"d{days}", id="", label="", added=0, seen=seen))
        with pytest.raises(merging.StillMerging), database.transaction(write=True) as db:
            merging.claim(db, onward, key[phone], key[phone], "")

        def left(column):
            return database.run(lambda db: set(db.scalars(select(column))), write=False)

        with ClockedServer(database_url) as server:
            phone.use(server)
            empty.use(server)
            eventually(lambda: phone.tables() == {table})
            eventually(lambda: "d500" not in left(devices.c.device))
            assert "d300" in left(devices.c.device)
            assert [key[one] in left(players.c.key) for one in (gone, empty, resting)] == [False, False, True]
            assert not empty.get("/me/preferences")["dropped"]
