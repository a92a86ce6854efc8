"""A log that cannot be read harms only its own table."""

import logging

import pytest
from sqlalchemy import update
from support.clocked_server import ClockedServer
from support.players import as_browser, http, query, refusal

from kibic.storage.schema import log

NEW_TABLE = {"game": "makao", "players": 2, "start": True}


@pytest.mark.parametrize("entry", [0, 1])
def test_an_unreadable_log_is_isolated_and_logged(tmp_path, caplog, entry):
    url = f"sqlite:///{tmp_path}/kibic.db"
    with ClockedServer(url) as server:
        me = as_browser(server, http.post(f"{server.url}/api/tables", json=NEW_TABLE))
        me.move()
        sound = http.post(f"{server.url}/api/tables", json=NEW_TABLE, headers=me.headers).json()["id"]
    spoil = update(log).where(log.c.table_id == me.table, log.c.sequence == entry).values(data="secret")
    query(url, spoil.returning(log.c.sequence))

    def listed():
        answer = http.get(f"{server.url}/api/me/tables", headers=me.headers).raise_for_status()
        return {table["id"] for table in answer.json()["tables"]}

    with ClockedServer(url) as server:
        me = me.at(server)
        me.headers["Origin"] = server.url
        if entry:
            assert listed() == {sound, me.table}
            assert refusal(me.post("moves", revision=me.look()["revision"], move="draw")) == (409, "damaged")
            me.do("leave")
        else:
            assert refusal(me.post("leave")) == (404, "no_table")
        assert listed() == {sound}
    (complaint,) = (record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR)
    assert f"{me.table[:5]} is damaged: entry {entry} " in complaint
    assert "secret" not in complaint
