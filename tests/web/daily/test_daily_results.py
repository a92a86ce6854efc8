"""A try beside the others' and the master's."""

from contextlib import closing

import pytest
from sqlalchemy import insert, select
from support.daily import Visitor, finish, plant, played_by
from support.devices import Device
from support.players import Player, http, query, refusal

from kibic.storage.database import Database
from kibic.storage.players.schema import players
from kibic.storage.safety.schema import bans, blocks
from kibic.tables.daily.deal import Deal
from kibic.tables.daily.result import result_of

DAY = 24 * 3600


def key_of(visitor):
    return query(visitor.server.db, select(players.c.key).filter_by(id=visitor.id))[0].key


def store(server, table, **row):
    with closing(Database(server.db)) as database:
        database.run(
            lambda db: db.execute(insert(table), {"id": "x", "name": "", "at": 0, **row}), write=True
        )


def names_seen_by(visitor):
    best = visitor.daily()["outcome"]["best"]
    return sorted(row["player"]["name"] if row["player"] else "" for row in best if not row["mine"])


def expert_beats_beginner(seed):
    deal = Deal("fortuna", seed)
    return (
        result_of(deal, played_by("expert", deal)).score > result_of(deal, played_by("beginner", deal)).score
    )


@pytest.mark.wide
def test_a_result_stands_beside_the_others_and_the_masters(site):
    deal = plant(site, "fortuna", next(filter(expert_beats_beginner, range(20))))
    anna, bela = Visitor(site), Visitor(site)
    finish(anna.sit("fortuna"), "expert")
    player = bela.sit("fortuna")
    assert bela.daily("fortuna")["outcome"] is None, "others' results would tell what the deal allows"
    finish(player, "beginner")
    Visitor(site).give_up("fortuna")

    better, worse = (one.daily("fortuna")["outcome"] for one in (anna, bela))
    assert (better["place"], better["master"]["you_are"], better["master"]["parting"]) == (1, "level", None)
    assert (worse["place"], worse["ranked"], worse["master"]["you_are"]) == (2, 3, "behind")
    assert [(row["place"], row["mine"]) for row in worse["best"]] == [(1, False), (2, True), (3, False)]
    parting = worse["master"]["parting"]
    position = deal.after(played_by("beginner", deal)[: parting["ply"]]).position()
    assert parting["hand"] == position["hands"][0].split()
    assert parting["yours"] != parting["masters"]


def test_a_name_is_shown_only_by_choice_and_never_across_a_block_ban_or_deletion(site):
    plant(site)
    people = {name: Visitor(site) for name in ("Anna", "Bela", "Cili", "Dani", "Eszti")}
    for name, visitor in people.items():
        visitor.give_up(name=name)
    anna, bela, cili, dani, _ = people.values()
    assert names_seen_by(anna) == [""] * 4
    for visitor in people.values():
        visitor.post("/api/me/daily-name", shown=True).raise_for_status()
    assert names_seen_by(anna) == ["Bela", "Cili", "Dani", "Eszti"]

    store(site, blocks, player=key_of(bela), other=key_of(anna))
    store(site, bans, player=key_of(cili), note="")
    http.delete(f"{site.url}/api/me", headers=dani.headers).raise_for_status()
    assert names_seen_by(anna) == ["", "Eszti"]
    assert anna.daily()["outcome"]["ranked"] == 3
    assert cili.post("/api/daily/fortuna").status_code == 403


def test_a_streak_counts_days_in_a_row_and_lasts_through_the_next(site):
    anna, streaks = Visitor(site), []
    for plays in (True, True, False, False, True):
        if plays:
            plant(site)
            anna.give_up()
        streaks.append(anna.daily("fortuna")["streak"])
        site.clock.set_by(DAY)
    assert streaks == [1, 2, 2, 0, 1]


def test_linked_devices_share_the_try_that_was_begun_first(site):
    plant(site)
    scout, anna = Visitor(site), Visitor(site)
    first = scout.sit()
    site.clock.set_by(1)
    second = anna.sit()
    scout.post("/api/me/claim", secret=anna.post("/api/me/link").json()["secret"]).raise_for_status()
    assert anna.sit().table == scout.sit().table == first.table
    assert anna.get(f"/api/tables/{first.table}").json()["seat"] == 0
    match = second.do("give-up")["match"]
    assert anna.daily()["outcome"] is None
    assert Visitor(site).get(f"/api/matches/{match}").status_code == 404


def test_dropping_a_device_voids_its_token_and_leaves_the_try_to_the_player(site):
    plant(site)
    phone, lost = Device(site), Device(site)
    lost.become(phone)
    seat = lost.do("POST", "/daily/makao")
    phone.drop_others()
    assert refusal(Player(site, seat["id"], seat["token"]).post("give-up")) == (401, "bad_token")
    assert phone.do("POST", "/daily/makao") == seat | {"token": None}
    phone.do("PATCH", "/me", name="Anna")
    assert phone.at(seat["id"]).look()["seats"][0]["name"] == "Anna"
