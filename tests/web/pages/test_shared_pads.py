import json
import time
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from sqlalchemy import select, update
from support.server import Server

from kibic.storage import scorepads
from kibic.storage.database import Database
from kibic.storage.schema import scorepads as stored

PAD = json.loads((Path(__file__).parents[2] / "storage/formats/scorepad-1.json").read_text(encoding="utf-8"))
MINE = "/api/me/scorepad"


def test_only_its_browser_changes_a_pad_and_the_link_follows_it(server):
    with httpx.Client(base_url=server.url) as owner, httpx.Client(base_url=server.url) as other:
        assert owner.get(MINE).json()["pad"] is None
        link = owner.put(MINE, json=PAD).json()
        assert link["url"] == f"{server.url}/scorepad/{link['id']}"
        assert owner.get(MINE).json()["pad"] == PAD
        assert other.get(f"/api/scorepads/{link['id']}").json() == {"pad": PAD}
        assert other.put(MINE, json=PAD | {"deals": []}).json()["id"] != link["id"]
        assert owner.put(MINE, json=PAD | {"names": ["A", "B"]}).json()["url"] == link["url"]
        assert other.get(f"/api/scorepads/{link['id']}").json()["pad"] == PAD | {"names": ["A", "B"]}
        assert "<svg" in other.get(f"/api/scorepads/{link['id']}/qr.svg").text
        owner.delete(MINE)
        assert other.get(f"/api/scorepads/{link['id']}").json()["code"] == "no_pad"
        assert owner.put(MINE, json=PAD).json()["id"] != link["id"]


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"names": ["x" * 31, ""]}, 422),
        ({"names": ["A", "B", "C"]}, 422),
        ({"deals": [[{"melds": ["run KD AD 3D"]}, None]]}, 422),
        ({"deals": [[{"points": 1}] * 2] * 101}, 422),
        ({"deals": [[{"points": 1, "melds": ["x" * 60] * 34}] * 2] * 30}, 413),
    ],
)
def test_a_bad_pad_is_refused_and_the_last_one_stays(server, change, status):
    with httpx.Client(base_url=server.url) as owner:
        owner.put(MINE, json=PAD)
        assert owner.put(MINE, json=PAD | change).status_code == status
        assert owner.get(MINE).json()["pad"] == PAD


def test_a_pad_expires_after_its_last_change(database_url):
    with closing(Database.open(database_url)) as database, database.transaction(write=True) as connection:
        old = scorepads.store_pad(connection, "one", "{}")
        connection.execute(update(stored).values(updated=time.time() - (scorepads.PAD_DAYS + 1) * 86400))
        new = scorepads.store_pad(connection, "other", "{}")
        assert scorepads.pad_with_id(connection, old) is scorepads.pad_of(connection, "one") is None
        scorepads.drop_pads_before(connection, time.time() - scorepads.PAD_DAYS * 86400)
        assert connection.scalars(select(stored.c.id)).all() == [new]


def test_one_address_cannot_make_pads_without_end(tmp_path):
    with Server(tmp_path, {"KIBIC_RATE_LIMITS": "on"}) as server, httpx.Client(base_url=server.url) as client:
        statuses = []
        for _ in range(41):
            client.cookies.clear()
            statuses.append(client.put(MINE, json=PAD).status_code)
    assert statuses == [200] * 40 + [429]
