"""Clients of a real server, as a program in another language would write them."""

import json
import random
import re
import threading
import time
from contextlib import closing, contextmanager
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from sqlalchemy import select
from websockets.sync.client import connect

from kibic.storage.database import Database
from kibic.storage.schema import log
from kibic.tables.log import Entry

PATIENCE = 20
# Shared, since making a client is slow. It keeps no cookies, so each player has only their own headers.
http = httpx.Client(
    cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])), timeout=PATIENCE, trust_env=False
)


class Player:
    def __init__(self, server, table=None, token=None, headers=None):
        self.server, self.table, self.token = server, table, token
        self.headers = dict(headers or ({"Authorization": f"Bearer {token}"} if token else {}))

    @property
    def url(self):
        return f"{self.server.url}/api/tables/{self.table}"

    def at(self, server):
        return Player(server, self.table, self.token, self.headers)

    def post(self, route, **body):
        return http.post(f"{self.url}/{route}", json=body, headers=self.headers)

    def do(self, route, **body):
        answer = self.post(route, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def look(self, route="", **query):
        return http.get(self.url + route, params=query, headers=self.headers).raise_for_status().json()

    def move(self, text=None):
        table = self.look()
        return self.do("moves", revision=table["revision"], move=text or table["legal_moves"][0])

    def invite(self, name="Guest", **more):
        admission = Player(self.server, self.table).do("join", name=name, **more)
        return Player(self.server, self.table, admission["token"])

    @contextmanager
    def socket(self, query="", **options):
        url = self.url.replace("http", "ws", 1) + "/socket" + query
        with connect(
            url, additional_headers=self.headers, proxy=None, max_queue=None, **options
        ) as connection:
            yield Socket(connection)


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.frames = []

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self):
        self.frames.append(self.connection.recv(PATIENCE))
        return json.loads(self.frames[-1])

    def until(self, holds=None, type="table"):
        while (message := self.next())["type"] != type or (holds and not holds(message)):
            pass
        return message


def host(server, game="makao", players=3, **options):
    body = {"game": game, "players": players, "name": "Host", **options}
    admission = http.post(f"{server.url}/api/tables", json=body).raise_for_status().json()
    return Player(server, admission["id"], admission["token"])


def staged(server, *arguments, **options):
    """The people of `Server.stage`, in the order of their seats."""
    table = server.stage(*arguments, **options)
    return [Player(server, table.id, token) for token in table.tokens.values()]


def as_browser(server, answer, table=None):
    """The player that a browser is once it has had this answer: a cookie and an Origin, but no token."""
    headers = {"Cookie": answer.headers["set-cookie"].partition(";")[0], "Origin": origin_of(server)}
    return Player(server, table or answer.json()["id"], headers=headers)


def origin_of(server):
    return f"http://127.0.0.1:{server.port}"


def refusal(answer):
    assert set(answer.json()) == {"code", "message"}, answer.text
    return answer.status_code, answer.json()["code"]


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def metric(server, name):
    return float(re.search(rf"^kibic_{name} (\S+)", http.get(f"{server.url}/metrics").text, re.M)[1])


def query(url, statement):
    with closing(Database(url)) as database:
        return database.run(lambda connection: connection.execute(statement).all(), write=False)


def logged_moves(url, table):
    rows = query(url, select(log).where(log.c.table_id == table).order_by(log.c.sequence))
    entries = [Entry(row.sequence, row.kind, row.data, row.at) for row in rows]
    return [entry.move_text for entry in entries if entry.is_move]


class Regulars(threading.Thread):
    """People who play on at one table through any outage, and remember what was confirmed to them."""

    def __init__(self, players):
        super().__init__(daemon=True)
        self.players = players
        self.confirmed, self.sent = {}, set()
        self._failure = None
        self._leaving = threading.Event()
        self._random = random.Random(1)

    def run(self):
        while not self._leaving.is_set():
            for player in self.players:
                try:
                    self._take_turn(player)
                except httpx.HTTPError:
                    time.sleep(0.03)
                except Exception as error:
                    self._failure = error
                    return

    def _take_turn(self, player):
        table = player.look()
        assert table["revision"] >= max(self.confirmed, default=-1) + 1, "the table went back in time"
        if table["legal_moves"]:
            revision, move = table["revision"], self._random.choice(table["legal_moves"])
            self.sent.add((revision, move))
            if player.post("moves", revision=revision, move=move).status_code == 200:
                assert revision not in self.confirmed, "one revision was confirmed twice"
                self.confirmed[revision] = move

    def play_on(self, moves=8):
        goal = len(self.confirmed) + moves
        eventually(lambda: len(self.confirmed) >= goal or self._failure)
        assert self._failure is None

    def check_against(self, url):
        self._leaving.set()
        self.join()
        assert self._failure is None
        stored = dict(enumerate(logged_moves(url, self.players[0].table)))
        assert self.confirmed.items() <= stored.items(), "a confirmed move was lost"
        assert stored.items() <= self.sent, "a move was doubled or made up"


def regulars(server, other=None):
    """Two people, one on each server, at a match too long to end."""
    first, second = staged(server, "fortuna", rules={"deals": 100}, people={0: "North", 1: "South"})
    table = Regulars([first, second.at(other or server)])
    table.start()
    return table
