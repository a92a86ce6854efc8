import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import MetaData, event, select
from support.clocked_server import ClockedServer
from support.devices import Device
from support.players import Player, eventually, http, query, refusal
from support.server import Server
from websockets.exceptions import ConnectionClosed

from kibic.live.store import StoreDown
from kibic.live.table import Table
from kibic.storage.database import Database
from kibic.storage.players.schema import revocations
from kibic.tables.faces import FACES
from kibic.web.players.upkeep import RETRY_SECONDS


def everything_in(server):
    with closing(Database(server.db)) as database, database.transaction() as connection:
        stored = MetaData()
        stored.reflect(connection)
        return repr([connection.execute(select(table)).all() for table in stored.tables.values()])


def test_the_first_game_makes_a_player_whose_name_and_face_follow_them_to_tables(phone):
    table = phone.host("Anna")
    me = phone.get("/me")
    assert (me["name"], me["face"]) == ("Anna", phone.at(table).look()["seats"][0]["face"])
    face = next(face for face in FACES if face != me["face"])
    assert phone.do("PATCH", "/me", name=" Panni ", face=face) == me | {"name": "Panni", "face": face}
    for seat in (phone.at(one).look()["seats"][0] for one in (table, phone.host("Panni"))):
        assert (seat["name"], seat["face"]) == ("Panni", face)
    phone.at(table).do("rename", name="Anni")
    assert phone.get("/me")["name"] == "Anni"
    assert refusal(phone.send("PATCH", "/me", face="dragon")) == (422, "bad_request")


def test_a_link_works_once_and_looking_at_it_spends_nothing(server, phone, laptop):
    phone.host("Anna")
    link = phone.do("POST", "/me/link")
    address, _, fragment = link["url"].partition("#")
    assert link["secret"] in fragment
    assert http.get(address).status_code == 200
    whose = laptop.do("POST", "/me/claim/preview", secret=link["secret"])
    assert (whose["name"], whose["own"]) == ("Anna", False)
    assert link["secret"] not in everything_in(server)
    assert laptop.do("POST", "/me/claim", secret=link["secret"]) == phone.get("/me") == laptop.get("/me")
    assert refusal(Device(server).send("POST", "/me/claim", secret=link["secret"])) == (403, "bad_secret")


def test_recovery_codes_read_in_any_spacing_and_last_until_replaced_even_through_a_merge(
    server, phone, laptop
):
    codes = [device.do("POST", "/me/recovery-code")["code"] for device in (phone, laptop)]
    me = laptop.become(phone)
    for typed in (codes[0], codes[0].replace(" ", ""), f" {codes[1].replace(' ', '-')}\n"):
        assert Device(server).do("POST", "/me/claim", secret=typed)["id"] == me["id"]
    phone.do("POST", "/me/recovery-code")
    for code in codes:
        assert refusal(Device(server).send("POST", "/me/claim", secret=code)) == (403, "bad_secret")


def test_even_the_first_device_is_out_once_dropped_with_its_socket_token_and_secrets(server, phone, laptop):
    admission = phone.do("POST", "/tables", game="makao", players=2, start=True)
    table, code = admission["id"], phone.do("POST", "/me/recovery-code")["code"]
    me = laptop.become(phone)
    own = next(device for device in laptop.get("/me/devices")["devices"] if device["this"])
    assert own["label"] == "Firefox, Android"
    assert refusal(laptop.send("DELETE", f"/me/devices/{own['id']}")) == (409, "own_device")
    assert refusal(Device(server).send("DELETE", f"/me/devices/{own['id']}")) == (404, "no_device")
    with phone.at(table).socket() as socket:
        assert socket.next()["seat"] == 0
        laptop.drop_others()
        with pytest.raises(ConnectionClosed):
            socket.until(lambda _: False)
    assert (phone.at(table).look()["seat"], laptop.at(table).look()["seat"]) == (None, 0)
    assert Player(server, table, admission["token"]).post("leave").status_code == 401
    assert refusal(phone.send("POST", "/me/claim", secret=code)) == (403, "bad_secret")
    dropped = [device.get("/me/preferences")["dropped"] for device in (phone, laptop, Device(server))]
    assert dropped == [True, False, False]
    assert phone.get("/me")["id"] != me["id"]
    assert phone.become(laptop)["id"] == me["id"]


async def failing(*_):
    raise StoreDown


@pytest.mark.parametrize("restart", [False, True], ids=["same node", "after a restart"])
def test_a_drop_that_is_cut_short_still_voids_every_token(database_url, monkeypatch, restart):
    def statuses(server):
        return {Player(server, one["id"], one["token"]).post("resume").status_code for one in admissions}

    def check_finished(server):
        eventually(lambda: not query(database_url, select(revocations)))
        assert statuses(server) == {401}
        laptop.use(server)
        assert [laptop.at(one["id"]).look()["seat"] for one in admissions] == [0, 0]

    with ClockedServer(database_url) as server:
        phone, laptop = Device(server), Device(server)
        admissions = [phone.do("POST", "/tables", game="makao", players=2) for _ in range(2)]
        laptop.become(phone)
        (other,) = (one["id"] for one in laptop.get("/me/devices")["devices"] if not one["this"])
        with monkeypatch.context() as patch:
            patch.setattr(Table, "rearrange", failing)
            assert laptop.send("DELETE", f"/me/devices/{other}").status_code == 503
        assert 401 not in statuses(server)
        if not restart:
            server.wait(RETRY_SECONDS)
            check_finished(server)
    if restart:
        with ClockedServer(database_url) as server:
            check_finished(server)


@pytest.mark.parametrize("ending", ["drop", "delete"])
def test_dropping_and_deleting_reach_the_tables_of_an_unfinished_merge(database_url, monkeypatch, ending):
    with ClockedServer(database_url) as server:
        phone, laptop = Device(server), Device(server)
        table = Device(server).host("Béla")
        token = phone.do("POST", f"/tables/{table}/join", name="Anna")["token"]
        with monkeypatch.context() as patch:
            patch.setattr(Table, "rearrange", failing)
            phone.become(laptop)
        if ending == "drop":
            laptop.drop_others()
        else:
            laptop.do("DELETE", "/me")
        assert Player(server, table, token).post("resume").status_code == 401


def test_a_download_has_everything_but_keys_and_deleting_leaves_nothing(server, phone, laptop):
    name = "Zsuzsanna Kovács"
    played = phone.host(name, players=2, start=True)
    match = phone.at(played).do("give-up")["match"]
    friend = Device(server)
    table = friend.host("Béla")
    laptop.do("POST", f"/tables/{table}/join", name=name, watch=True)
    laptop.at(table).do("chat", text="Kezicsókolom")
    me = laptop.become(phone)
    phone.do("PATCH", "/me/preferences", changes={"settings.theme": "dark"})
    answer = laptop.send("GET", "/me/data")
    assert answer.status_code == 200, answer.text
    data = answer.json()
    assert (data["player"]["name"], len(data["devices"])) == (name, 2)
    assert data["preferences"] == [{"name": "settings.theme", "value": "dark"}]
    assert [line["text"] for line in data["chat"]] == ["Kezicsókolom"]
    assert data["records"] == {match: phone.send("GET", f"/matches/{match}/record").text}
    assert not re.search("[0-9a-f]{64}", str(data | {"records": None}))

    phone.do("DELETE", "/me")
    stored = everything_in(server)
    key = phone.fingerprint
    assert [trace for trace in (name, "Kezicsókolom", me["id"], match, key) if trace in stored] == []
    assert friend.at(table).look()["seat"] == 0
    assert len({me["id"], phone.get("/me")["id"], laptop.get("/me")["id"]}) == 3


def test_links_expire_guesses_are_limited_and_moves_look_nobody_up(tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db", rate_limits=True) as server:
        phone, guesser = Device(server), Device(server)
        player = phone.at(phone.host(players=2, start=True))
        secret = phone.do("POST", "/me/link")["secret"]
        statements = []
        event.listen(
            server._database.engine, "before_cursor_execute", lambda *call: statements.append(call[2])
        )
        player.move()
        assert statements
        assert not [statement for statement in statements if "devices" in statement]

        statuses = [guesser.send("POST", "/me/claim", secret=str(n)).status_code for n in range(11)]
        assert statuses == [403] * 10 + [429]
        assert guesser.send("POST", "/me/claim/preview", secret=secret).status_code == 429
        server.clock.set_by(15 * 60 + 1)
        assert refusal(phone.send("POST", "/me/claim", secret=secret)) == (403, "bad_secret")


@pytest.mark.wide
@pytest.mark.postgres
def test_another_node_hears_of_a_merge_and_of_a_dropped_device(postgres, tmp_path):
    db = postgres.new_database()
    with Server(tmp_path, db=db) as one, Server(tmp_path, db=db) as other:
        phone, laptop = Device(one), Device(other)
        tables = [device.host(players=2, start=True) for device in (phone, laptop)]
        assert laptop.at(tables[0]).look()["seat"] is None
        laptop.use(one)
        laptop.become(phone)
        laptop.use(other)
        eventually(lambda: [laptop.at(table).look()["seat"] for table in tables] == [0, 0])
        with laptop.at(tables[0]).socket() as socket:
            assert socket.next()["seat"] == 0
            phone.drop_others()
            with pytest.raises(ConnectionClosed):
                socket.until(lambda _: False)
        assert [laptop.at(table).look()["seat"] for table in tables] == [None, None]
        assert len(phone.get("/me/data")["unfinished_tables"]) == 2
        phone.do("DELETE", "/me")
    assert "Traceback" not in one.log() + other.log()


@pytest.mark.wide
@pytest.mark.postgres
def test_claims_at_one_moment_on_two_nodes_use_a_link_once_and_lose_no_seat(postgres, tmp_path):
    def claim(device, secret):
        return device.send("POST", "/me/claim", secret=secret).status_code

    db = postgres.new_database()
    with Server(tmp_path, db=db) as one, Server(tmp_path, db=db) as other, ThreadPoolExecutor(6) as pool:
        secret = Device(one).do("POST", "/me/link")["secret"]
        rivals = [Device(server) for server in (one, other) * 3]
        assert sorted(pool.map(claim, rivals, [secret] * 6)) == [200] + [403] * 5
        for _ in range(5):
            pair = Device(one), Device(other)
            tables = {device.host() for device in pair}
            crossed = [device.do("POST", "/me/link")["secret"] for device in reversed(pair)]
            assert sorted(pool.map(claim, pair, crossed)) == [200, 403]
            eventually(lambda pair=pair, tables=tables: pair[0].tables() == pair[1].tables() == tables)
    assert "Traceback" not in one.log() + other.log()
