"""People with cookies of their own, and the operator's commands."""

from typer.testing import CliRunner

from kibic.cli import build_app
from kibic.tables.keys import new_secret
from kibic.web.callers import COOKIE
from support.players import Player, http


class Person(Player):
    """A browser, which is at one table at a time."""

    def __init__(self, server, name):
        super().__init__(server, headers={"Cookie": f"{COOKIE}={new_secret()}"})
        self.name = name

    def ask(self, method, path, **body):
        json = body if method == "POST" else None
        return http.request(method, self.server.url + path, json=json, headers=self.headers)

    def tries_to_host(self, **options):
        return self.ask("POST", "/api/tables", **{"game": "makao", "players": 3, "name": self.name} | options)

    def hosts(self, **options):
        self.table = self.tries_to_host(**options).raise_for_status().json()["id"]
        return self

    def seeks(self):
        answer = self.ask("POST", "/api/quick-play", game="makao", name=self.name)
        self.table = answer.raise_for_status().json()["id"]
        return self

    def tries_to_join(self, other, **options):
        self.table = other.table
        return self.post("join", name=self.name, **options)

    def joins(self, other, **options):
        self.tries_to_join(other, **options).raise_for_status()
        return self

    @property
    def member(self):
        return self.look()["member"]

    @property
    def id(self):
        return self.ask("GET", "/api/me").json()["id"]

    def blocks(self, other):
        answer = self.ask("POST", "/api/me/blocks", table=self.table, member=other.member)
        return answer.raise_for_status().json()

    def reports(self, member, **line):
        return self.ask("POST", "/api/reports", table=self.table, member=member, **line)


def chat_shown_to(player):
    """What is said in the lines that a page gets on opening."""
    with player.socket() as socket:
        return [line.get("text") or line["reaction"] for line in socket.next()["chat"]]


def operator(server, *arguments):
    return CliRunner().invoke(build_app(), [*arguments, "--db", server.db])
