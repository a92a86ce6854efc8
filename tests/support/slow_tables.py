"""Slow tables on a `ClockedServer`, and people who have a cookie."""

from kibic.tables.keys import new_secret
from kibic.web.callers import COOKIE
from support.players import Player, eventually, http, origin_of, staged
from support.stacking import stacked

DAY = 24 * 3600
# Too far from any meld for a bot to go out in its turn.
HANDS = ["3C 7D JH 5S 9C", "4D 8H QS 6C TD", "5H 9S KC 7H JD"]


def slow_table(server, people=None, players=2):
    position = stacked("fortuna", HANDS[:players], "KS")
    return staged(server, position=position, people=people or {0: "Anna", 1: "Béla"}, clock=DAY)


def finish_turn(player):
    player.move("draw")
    player.move(next(move for move in player.look()["legal_moves"] if move.startswith("discard")))


def leave_for(server, seconds):
    """Let the server drop its unused tables, and then move the date on."""
    server.wait(70)
    server.clock.set_by(seconds - 70)
    server.wait(3)


def tick_until(server, check):
    """Let a few seconds pass at a time."""
    return eventually(lambda: server.wait(3) or check())


class Person:
    """One browser."""

    def __init__(self, server, name="Anna", language="en"):
        self.server, self.name = server, name
        cookie = f"{COOKIE}={new_secret()}"
        self.headers = {"Cookie": cookie, "Origin": origin_of(server), "Accept-Language": language}

    def new_device(self, language="en"):
        device = Person(self.server, self.name, language)
        secret = self.request("POST", "/api/me/link", {}).raise_for_status().json()["secret"]
        answer = device.request("POST", "/api/me/claim", {"secret": secret}).raise_for_status()
        device.headers["Cookie"] = answer.headers["set-cookie"].partition(";")[0]
        return device

    def request(self, method, path, body=None):
        return http.request(method, self.server.url + path, json=body, headers=self.headers)

    def get(self, path):
        return self.request("GET", path).raise_for_status().json()

    def open(self, **options):
        body = {"game": "fortuna", "players": 2, "name": self.name, **options}
        return self.at(self.request("POST", "/api/tables", body).raise_for_status().json()["id"])

    def join(self, table):
        player = self.at(table)
        player.do("join", name=self.name)
        return player

    def at(self, table):
        return Player(self.server, table, headers=self.headers)
