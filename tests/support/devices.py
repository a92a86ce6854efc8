"""One browser as the server sees it: a cookie that it keeps, and no token."""

from kibic.tables.keys import fingerprint
from support.players import Player, http, origin_of


class Device:
    def __init__(self, server, cookie=None, agent="Firefox/115 Android"):
        self.headers = {"User-Agent": agent}
        self.use(server)
        if cookie:
            self.headers["Cookie"] = f"{cookie['name']}={cookie['value']}"

    def use(self, server):
        self.server = server
        self.headers["Origin"] = origin_of(server)

    @property
    def fingerprint(self):
        return fingerprint(self.headers["Cookie"].partition("=")[2])

    def send(self, method, path, **body):
        content = {} if method in ("GET", "DELETE") else {"json": body}
        answer = http.request(method, f"{self.server.url}/api{path}", headers=self.headers, **content)
        if "set-cookie" in answer.headers:
            self.headers["Cookie"] = answer.headers["set-cookie"].partition(";")[0]
        return answer

    def do(self, method, path, **body):
        answer = self.send(method, path, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def get(self, path):
        return self.do("GET", path)

    def host(self, name="Anna", **options):
        return self.do("POST", "/tables", **{"game": "makao", "players": 3, "name": name, **options})["id"]

    def at(self, table):
        return Player(self.server, table, headers=self.headers)

    def become(self, other):
        return self.do("POST", "/me/claim", secret=other.do("POST", "/me/link")["secret"])

    def drop_others(self):
        for device in self.get("/me/devices")["devices"]:
            if not device["this"]:
                self.do("DELETE", f"/me/devices/{device['id']}")

    def tables(self):
        return {table["id"] for table in self.get("/me/tables")["tables"]}
