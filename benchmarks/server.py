"""The server under load on loopback, beside boardgame.io. Linux only.

    python benchmarks/server.py [peer] [crowd] [stored] [nodes] [--seconds N] [--tables N] [--runs N]
    python benchmarks/server.py crowd [--crowd-seconds N] [--causes]

`peer` needs Node and npm, and `nodes` PostgreSQL. The default is every part but `nodes`.
"""

import argparse
import json
import os
import resource
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import uvloop
from server_load import tail
from server_load.driving import drive, megabytes
from server_load.finished_games import store_games
from server_load.tables import KibicTable, PeerTable

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.postgres import Postgres, find_programs
from support.server import Server

SATURATED_TABLES = 50
STORED_GAMES = 1000
IDLE_SECONDS = 10


def load_kibic(servers, tables, seconds, game="makao", interval=None, also=(), finally_do=None):
    async def run():
        async with httpx.AsyncClient(trust_env=False, timeout=30) as http:
            urls = [server.url for server in servers]
            seated = [KibicTable(http, urls, game, seed) for seed in range(tables)]
            return await drive(
                seated, [*(server.process.pid for server in servers), *also], seconds, interval, finally_do
            )

    return uvloop.run(run())


@contextmanager
def boardgame_io(folder):
    home = shutil.copytree(Path(__file__).with_name("server_load"), folder / "peer")
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=home, check=True)
    command = ["env", "NODE_ENV=production", "node", "peer.mjs"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = next(line for line in process.stdout if line.startswith("ready")).split()[1]
            yield f"http://127.0.0.1:{port}", process.pid
        finally:
            process.kill()


def peer(folder, options):
    print(f"{SATURATED_TABLES} saturated tables")
    ratios = {"makao": [], "fortuna": []}
    for run in range(options.runs):
        with boardgame_io(folder / str(run)) as (url, pid):
            tables = [PeerTable(url, number) for number in range(SATURATED_TABLES)]
            theirs = uvloop.run(drive(tables, [pid], options.seconds))
        print(f"  boardgame.io, in memory: {_summary(theirs)}")
        for game, found in ratios.items():
            with Server(folder / str(run) / game) as server:
                ours = load_kibic([server], SATURATED_TABLES, options.seconds, game)
            found.append(ours.cpu_ms[0] / theirs.cpu_ms[0])
            print(f"  Kibic {game}, on disk: {_summary(ours)}; {found[-1]:.2f}× the peer's CPU")
    _print_spread(options.runs, ratios, "× the peer's CPU")


def crowd(folder, options):
    seconds = options.crowd_seconds or 3 * options.seconds
    print(f"{options.tables} Makaó tables at one move a second each, for {seconds:g} s")
    loads = [_crowd_run(folder / str(run), options, seconds) for run in range(options.runs)]
    figures = {
        "CPU a move": [load.cpu_ms[0] for load in loads],
        "p50": [load.p50_ms for load in loads],
        "p99": [load.p99_ms for load in loads],
    }
    _print_spread(options.runs, figures, " ms")


def _print_spread(runs, figures, unit):
    if runs > 1:
        print(f"  Over {runs} runs, the least, the median and the most:")
        for name, values in figures.items():
            print(f"    {name}: {min(values):.2f}, {statistics.median(values):.2f}, {max(values):.2f}{unit}")


def _crowd_run(folder, options, seconds):
    as_hosted = {
        "PYTHONMALLOC": os.environ.get("PYTHONMALLOC", "malloc"),
        "KIBIC_IDLE_SECONDS": str(IDLE_SECONDS),
        "KIBIC_SPANS": str(folder / "spans.json"),
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    server, collect = Server(folder, as_hosted), None
    if options.causes:
        server.module = "server_load.probed"
        collect = lambda: server.process.send_signal(signal.SIGUSR1)  # noqa: E731
    with server:
        empty = megabytes(server.process.pid)
        load = load_kibic([server], options.tables, seconds, interval=1, finally_do=collect)
        time.sleep(IDLE_SECONDS * 1.5)
        idle = megabytes(server.process.pid)
    print(f"  {_summary(load)}")
    print(f"    {empty:.0f} MB at the start, {load.megabytes:.0f} in play, {idle:.0f} once idle")
    if options.causes:
        spans = [tail.Span(*span) for span in json.loads((folder / "spans.json").read_text())]
        print("    The slowest 1% of moves waited for:")
        print("\n".join(f"    {line}" for line in tail.report(load.moves, spans + load.stalls)))
        ended = load.moves[-1][1]
        full = next(span.cpu for span in spans if span.cause == "full collection" and span.began > ended)
        print(f"    A full collection, forced afterwards, takes {1000 * full:.0f} ms of CPU.")
    return load


def stored(folder, options):
    print("With finished games in the database")
    for games in (STORED_GAMES, 10 * STORED_GAMES):
        server = Server(folder / str(games))
        store_games(server.db, games)
        size = (folder / str(games) / "kibic.db").stat().st_size
        began = time.perf_counter()
        with server:
            start_up = time.perf_counter() - began
            load = load_kibic([server], SATURATED_TABLES, options.seconds)
        print(f"  {games} games, {size / 1e6:.0f} MB: starts in {start_up:.2f} s; {_summary(load)}")


def nodes(folder, options):
    print(
        f"{SATURATED_TABLES} saturated Makaó tables on PostgreSQL, each table's seats spread over the nodes"
    )
    with Postgres(find_programs() or sys.exit("PostgreSQL is not installed.")) as postgres:
        for count in (1, 2, 4):
            url = postgres.new_database()
            with ExitStack() as stack:
                servers = [stack.enter_context(Server(folder, db=url)) for _ in range(count)]
                load = load_kibic(servers, SATURATED_TABLES, options.seconds, also=[postgres.pid])
            *each, database = load.cpu_ms
            cost = f"{sum(each) / count:.3f} ms CPU a move on each, {database:.3f} in PostgreSQL"
            print(f"  {count} node(s): {cost}; {load.moves_a_second:.0f} moves/s")


def _summary(load):
    return (
        f"{load.cpu_ms[0]:.3f} ms CPU a move, {load.moves_a_second:.0f} moves/s,"
        f" p50 {load.p50_ms:.1f} ms, p99 {load.p99_ms:.1f} ms"
    )


def main():
    parts = {part.__name__: part for part in (peer, crowd, stored, nodes)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["peer", "crowd", "stored"])
    parser.add_argument(
        "--seconds", type=float, default=6, help="of each measurement; `crowd` takes three times this"
    )
    parser.add_argument("--tables", type=int, default=1000, help="in `crowd`")
    parser.add_argument("--runs", type=int, default=1, help="of `peer` and `crowd`, each on a new server")
    parser.add_argument("--crowd-seconds", type=float, help="of each run of `crowd`")
    parser.add_argument("--causes", action="store_true", help="say what `crowd`'s slowest moves waited for")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part {', '.join(unknown)}: choose from {', '.join(parts)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in options.parts:
        # Not /tmp, which may be in memory and so flatter every write.
        with tempfile.TemporaryDirectory(prefix="kibic-", dir="/var/tmp") as folder:
            parts[name](Path(folder), options)


if __name__ == "__main__":
    main()
