"""What the home page, a profile, the leaderboard and quick play cost on a large site, beside a small one.

The small site has 1,000 players and 1,000 finished games. The large one has them and copies of them, so the
same players, with the same histories, visit both in turn. Linux only.
"""

import argparse
import re
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import httpx
from server_load.community import copy_community, store_community
from server_load.driving import cpu_seconds
from sqlalchemy import Engine, event, func, select

from kibic.storage.database import Database
from kibic.storage.players.schema import players
from kibic.storage.schema import matches
from kibic.web.callers import COOKIE

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.clocked_server import ClockedServer
from support.postgres import Postgres, find_programs
from support.server import Server

# Each page, with what its scripts ask for.
PAGES = {
    "home page": ("/", "/api/me/preferences", "/api/me/tables", "/api/open-tables"),
    "profile": ("/me", "/api/me", "/api/me/progress", "/api/me/devices", "/api/me/blocks"),
    "leaderboard": ("/leaderboard", "/api/leaderboard/makao"),
}
QUICK_PLAY = "quick play"
VISITS = (*PAGES, QUICK_PLAY)
WHOLE_SCAN = re.compile(r"Seq Scan|SCAN (?!CONSTANT ROW|\(subquery)")


def visit(http, server, cookie, name):
    """Return the seconds that this visit's requests take."""
    headers = {"Cookie": f"{COOKIE}={cookie}", "Origin": server.url}
    began = time.perf_counter()
    if name != QUICK_PLAY:
        for path in PAGES[name]:
            http.get(server.url + path, headers=headers).raise_for_status()
        return time.perf_counter() - began
    answer = http.post(f"{server.url}/api/quick-play", json={"game": "makao"}, headers=headers)
    seconds = time.perf_counter() - began
    # Else the table would fill, and its game would be measured too.
    table = answer.raise_for_status().json()["id"]
    http.post(f"{server.url}/api/tables/{table}/leave", json={}, headers=headers).raise_for_status()
    return seconds


def compare(http, servers, cookies, rounds):
    print(f"\n{'':12} {'Median time: small, large':>33} {'Server CPU: small, large':>33}")
    for name in VISITS:
        for server in servers:
            visit(http, server, cookies[0], name)  # The first compiles templates and queries.
        before = [cpu_seconds(server.process.pid) for server in servers]
        seconds = [
            [visit(http, server, cookie, name) for server in servers]
            for cookie in islice(cycle(cookies), rounds)
        ]
        times = [median(one) for one in zip(*seconds, strict=True)]
        cpu = [(cpu_seconds(s.process.pid) - was) / rounds for s, was in zip(servers, before, strict=True)]
        cells = (
            f"{1e3 * small:12.1f} ms {1e3 * large:7.1f} ms {large / small:5.2f}×"
            for small, large in (times, cpu)
        )
        print(f"{name:12}", *cells, flush=True)


def check_plans(http, url, cookie):
    """Print each query of these visits that reads a whole table or index."""
    queries = {}

    def note(connection, cursor, statement, parameters, context, many):
        if statement.startswith(("SELECT", "UPDATE", "DELETE")) and not many:
            queries[statement] = parameters

    with ClockedServer(url) as server:
        time.sleep(2)  # Its first housekeeping is no part of a visit.
        event.listen(Engine, "before_cursor_execute", note)
        for name in VISITS:
            visit(http, server, cookie, name)
        event.remove(Engine, "before_cursor_execute", note)
    scanning = 0
    with closing(Database(url)) as database, database.transaction() as connection:
        explain = "EXPLAIN" if database.shared else "EXPLAIN QUERY PLAN"
        for statement, parameters in queries.items():
            plan = [row[-1] for row in connection.exec_driver_sql(f"{explain} {statement}", parameters)]
            if scans := [step.strip() for step in plan if WHOLE_SCAN.search(step)]:
                scanning += 1
                print(f"\n{' '.join(statement.split())}\n  {'; '.join(scans)}")
    print(f"\n{scanning} of {len(queries)} queries read a whole table or index on the large site.")


def describe(name, url):
    with closing(Database(url)) as database, database.transaction(write=True) as connection:
        if database.shared:
            connection.exec_driver_sql("ANALYZE")  # As autovacuum would have done by now.
        people, games = (connection.scalar(select(func.count()).select_from(t)) for t in (players, matches))
    print(f"The {name} site: {people:,} players, {games:,} finished games", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1000, help="players and games of the small site")
    parser.add_argument("--times", type=int, default=100, help="how much larger the large one is")
    parser.add_argument("--rounds", type=int, default=300, help="visits of each kind to each site")
    parser.add_argument("--postgres", action="store_true", help="instead of SQLite")
    options = parser.parse_args()
    if options.size < 200 or options.times < 1 or options.rounds < 20:
        parser.error("it takes a size of at least 200, times of at least 1, and at least 20 rounds")
    with ExitStack() as stack:
        # Not /tmp, which may be in memory.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kibic-", dir="/var/tmp")))
        small, large = (f"sqlite:///{folder}/{name}.db" for name in ("small", "large"))
        if options.postgres:
            postgres = stack.enter_context(
                Postgres(find_programs() or sys.exit("PostgreSQL is not installed."))
            )
            small, large = postgres.new_database(), postgres.new_database()
        cookies = store_community(small, options.size)
        copy_community(small, large, options.times)
        describe("small", small)
        describe("large", large)
        http = stack.enter_context(httpx.Client(trust_env=False, timeout=30))
        with Server(folder, db=small) as one, Server(folder, db=large) as other:
            compare(http, (one, other), cookies, options.rounds)
        check_plans(http, large, cookies[0])


if __name__ == "__main__":
    main()
