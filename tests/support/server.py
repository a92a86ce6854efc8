"""A real `kibic serve` process on loopback, and tables staged in its database."""

import os
import re
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import kibic
from kibic.live.store import first_write
from kibic.storage.database import Database
from kibic.storage.writes import store_writes
from kibic.tables import setup
from kibic.tables.keys import fingerprint, new_secret
from kibic.tables.room import Options, Seat, new_member
from kibic.web.callers import COOKIE
from support.forked import Forked

_numbers = count()


@dataclass
class StagedTable:
    id: str
    url: str
    tokens: dict
    cookies: dict


class Server:
    """Rate limits are off unless `env` says otherwise. A restart keeps the port and the database."""

    # The tests turn this on. Benchmarks do not: a forked server shares memory with its parent.
    forked = False
    module = "kibic"

    def __init__(self, folder, env=None, args=(), db=None):
        self.db = db or f"sqlite:///{folder}/kibic.db"
        self.port = 0
        self.process = None
        self._args = list(args)
        self._log = Path(folder) / f"server-{next(_numbers)}.log"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("KIBIC_")}
        self._env = inherited | {"KIBIC_RATE_LIMITS": "off", "PYTHONUTF8": "1"} | (env or {})

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        return self.launch().wait_until_ready()

    def launch(self):
        self._log.parent.mkdir(parents=True, exist_ok=True)
        command = ["serve", "--no-browser", "--port", str(self.port), "--db", self.db, *self._args]
        self._log.touch()
        self._earlier = len(self.log())
        if self.forked:
            self.process = Forked(command, self._env, self._log)
        else:
            with self._log.open("ab") as log:
                self.process = subprocess.Popen(
                    [sys.executable, "-m", self.module, *command], env=self._env, stdout=log, stderr=log
                )
        return self

    def wait_until_ready(self):
        deadline = time.monotonic() + 60
        while not (
            said := re.search(r"at (http://\S+:(\d+)\S*)/\n.*Ctrl\+C", self.log()[self._earlier :], re.S)
        ):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log()}")
            time.sleep(0.02)
        self.url, self.port = said[1], int(said[2])
        return self

    def stop(self):
        """Shut down gracefully, and return the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(20)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def now(self):
        return time.time()

    def stage(self, game=None, players=2, *, seed=1, rules=None, position=None, people=None, **options):
        """A started table with known cards. `people` maps seats to names; bots have the other seats."""
        if position is not None:
            begun = kibic.from_position(position)
            game, players, rules, position = begun.name, begun.players, dict(begun.rules), begun.position()
        members, tokens, cookies = {}, {}, {}
        for seat, name in ({0: "Guest"} if people is None else people).items():
            secret = new_secret()
            members[seat], tokens[seat] = new_member(name, fingerprint(secret))
            cookies[seat] = {"name": COOKIE, "value": secret, "url": self.url + "/", "httpOnly": True}
        room = setup.open_room(game, players, rules or {}, Options(**options), next(iter(members.values())))
        seats = tuple(Seat(n, members[n].id if n in members else None) for n in range(players))
        room = setup.deal(
            replace(room, seats=seats, members=tuple(members.values())), self.now(), seed, position
        )
        write = first_write(room, self.now())
        with closing(Database(self.db)) as database:
            database.run(lambda connection: store_writes(connection, [write]), write=True)
        return StagedTable(write.table, f"{self.url}/t/{write.table}", tokens, cookies)
