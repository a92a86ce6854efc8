"""Clients of quick play."""

from kibic.tables.keys import fingerprint, new_secret
from kibic.web.callers import COOKIE
from support.players import Player, http


class Seeker:
    """A browser that has its cookie before its first request."""

    def __init__(self, name="Guest"):
        secret = new_secret()
        self.name, self.key, self.headers = name, fingerprint(secret), {"Cookie": f"{COOKIE}={secret}"}

    def ask(self, server, game="makao", **more):
        body = {"game": game, "name": self.name, **more}
        return http.post(f"{server.url}/api/quick-play", json=body, headers=self.headers)

    def seek(self, server, game="makao", **more):
        answer = self.ask(server, game, **more)
        assert answer.status_code == 200, answer.text
        player = Player(server, answer.json()["id"], answer.json()["token"])
        player.seat = answer.json()["seat"]
        return player

    def open_tables(self, server):
        answer = http.get(f"{server.url}/api/open-tables", headers=self.headers)
        return answer.raise_for_status().json()["tables"]
