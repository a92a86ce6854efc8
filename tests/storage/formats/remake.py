"""Writes the fixture of the newest format from a real server. Never run it for a format that is released.

    PYTHONPATH=tests .venv/bin/python tests/storage/formats/remake.py

Its cookies, tokens and push key are made for it, and open nothing else.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from support import daily, people, rated
from support.clocked_server import ClockedServer
from support.devices import Device
from support.finished import blundered_game
from support.players import Player, eventually, host, http, staged
from support.push_service import PushService
from support.slow_tables import DAY, slow_table
from support.stacking import stacked

from kibic.live.store import StoreDown
from kibic.live.table import Table
from kibic.web.callers import COOKIE

FOLDER = Path(__file__).parent
PAD = json.loads((FOLDER / "scorepad-1.json").read_text(encoding="utf-8"))
TABLE_FIELDS = ("status", "revision", "seat", "rules", "options", "can_undo", "seed_hash", "view")
OWN_PATHS = (
    *("/me", "/me/devices", "/me/preferences", "/me/tables", "/me/games", "/me/progress", "/me/blocks"),
    *("/me/alerts", "/leaderboard/makao", "/daily/makao", "/open-tables"),
)


def north_of(server):
    """Gives up one game, and leaves another in which the clock moved and someone was removed."""
    north = Device(server, {"name": COOKIE, "value": "N" * 43})
    own = north.at(north.host("North", players=2, rules={"free_draw": True, "hand_size": 6}, clock=30))
    own.do("start")
    with own.socket():
        eventually(lambda: server.wait(31) or own.look()["revision"])
    own.do("give-up")

    table = host(server)
    north.at(table.table).do("join", name="North")
    table.invite("Rude")
    table.do("start")
    table.do("chat", text="Здраво")
    table.do("remove", seat=2)
    north.at(table.table).do("leave")
    eventually(lambda: table.look()["legal_moves"])

    record = '[Note "At the lake"]\n' + blundered_game().record()
    upload = http.post(f"{server.url}/api/records", content=record, headers=north.headers).json()["id"]
    review = f"/matches/{upload}/reviews/0"
    north.do("POST", review)
    eventually(lambda: server.wait(0.1) or north.get(review)["status"] == "done")
    north.do("PUT", "/me/scorepad", **PAD)
    return north, table, review


def anna_of(server, service):
    """Has three devices, one of them dropped, and something of everything that a player can have."""
    first, rival = rated.Person(server, "Anna"), rated.Person(server, "Béla")
    match = rated.RatedTable([first, rival]).play()
    anna, laptop = Device(server, {"name": COOKIE, "value": first.secret}), Device(server, agent="")
    lost = Device(server)
    lost.become(anna)
    anna.drop_others()
    anna.do("PUT", "/me/scorepad", **PAD)
    laptop.get("/me")
    laptop.do("PUT", "/me/scorepad", **PAD | {"names": ["Anna", "Béla"]})
    laptop.become(anna)
    anna.do("PATCH", "/me/preferences", changes={"settings.theme": "dark"})
    anna.do("PUT", "/me/leaderboard", on_leaderboard=True)
    anna.do("PUT", "/me/alerts", **service.inbox(anna.get("/me/alerts")["key"]).subscription())
    anna.do("POST", f"/puzzles/{anna.get('/puzzles')['next']}", give_up=True)

    daily.plant(server)
    anna.do("POST", "/me/daily-name", shown=True)
    daily.finish(anna.at(anna.do("POST", "/daily/makao", name="Anna", pace="instant")["id"]))

    member = match.seats[1].look()["member"]
    anna.do("POST", "/reports", table=match.id, member=member)
    anna.do("POST", "/me/blocks", table=match.id, member=member)
    anna.host(listed=True, clock=DAY)
    return anna, lost, anna.do("POST", "/me/recovery-code")["code"]


def outlaw_of(server):
    outlaw = Device(server)
    table = outlaw.host("Outlaw")
    for command in (("close", table), ("ban", outlaw.get("/me")["id"], "--note", "spam")):
        assert people.operator(server, *command).exit_code == 0
    return outlaw


def cut_short(server):
    """Leaves a merge and a revocation unfinished, and returns the table whose token they must void."""
    phone, laptop = Device(server), Device(server)
    admission = phone.do("POST", "/tables", game="makao", players=2)
    with patch.object(Table, "rearrange", side_effect=StoreDown):
        phone.become(laptop)
        (other,) = (one["id"] for one in laptop.get("/me/devices")["devices"] if not one["this"])
        assert laptop.send("DELETE", f"/me/devices/{other}").status_code == 503
    return admission


def shown_to(player: Player):
    table = player.look()
    return {
        "id": player.table,
        "token": player.token,
        "table": {name: table[name] for name in TABLE_FIELDS},
        "seats": [[seat["name"], seat["level"], seat["wins"]] for seat in table["seats"]],
    }


def answers_to(device, *paths):
    answers = {path: device.get(path) for path in paths}
    for answer in answers.values():
        answer.pop("url", None)  # It has the server's port.
        answer.pop("bots", None)  # Their ratings are not stored, and change when they are measured again.
    return {"cookie": device.headers["Cookie"].partition("=")[2], "answers": answers}


def fill(server, service):
    north, left, review = north_of(server)
    anna, lost, code = anna_of(server, service)
    outlaw = outlaw_of(server)
    waiting = host(server, "fortuna", 4)
    waiting.invite("Vendég")
    position = stacked("makao", ["5H", "KH 9C"], "7H")
    east, south = staged(server, position=position, people={0: "East", 1: "South"})
    east.move("play 5H")
    south.move("play KH makao")
    slow, _ = slow_table(server)
    slow.move("draw")
    seeker = Device(server)
    quick = seeker.do("POST", "/quick-play", game="makao", name="Seeker")
    tables = {"left": left, "waiting": waiting, "over": east, "slow": slow}
    tables["quick"] = Player(server, quick["id"], quick["token"])
    browsers = {
        "north": answers_to(north, "/me", "/me/games", "/me/scorepad", review),
        "anna": answers_to(anna, *OWN_PATHS, "/me/scorepad", "/puzzles"),
        "lost": answers_to(lost, "/me/preferences"),
        "outlaw": answers_to(outlaw, "/me/blocks"),
    }
    site = {"at": server.now(), "browsers": browsers, "recovery_code": code, "cut_short": cut_short(server)}
    return {name: shown_to(player) for name, player in tables.items()}, site


def main():
    with tempfile.TemporaryDirectory() as folder:
        with ClockedServer(f"sqlite:///{folder}/kibic.db") as server, PushService(server.now) as service:
            server.app.state.alerts.transport = service.transport()
            tables, site = fill(server, service)
        with closing(sqlite3.connect(f"{folder}/kibic.db")) as database:
            (version,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
            dump = "\n".join(database.iterdump())
    texts = {
        f"{version}.sql": dump,
        f"{version}.json": json.dumps(tables, indent=1, ensure_ascii=False),
        f"{version}-site.json": json.dumps(site, indent=1, ensure_ascii=False),
    }
    for name, text in texts.items():
        (FOLDER / name).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
