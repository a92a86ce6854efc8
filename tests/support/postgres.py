"""A throw-away PostgreSQL server on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

# PostgreSQL refuses to run as root, which is what CI containers are.
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_programs():
    """The folder of initdb and pg_ctl, or None. Debian keeps them off the PATH."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (installed[-1] if installed else None)
    return Path(found).resolve().parent if found else None


class Postgres:
    def __init__(self, programs):
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="kibic-postgres-"))
        self._numbers = count()
        self.port = free_port()

    def __enter__(self):
        if USER:
            shutil.chown(self._folder, USER)
        self._run("initdb", "-U", "kibic", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            if (self._folder / "data/postmaster.pid").exists():
                self.crash()
        finally:
            shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        self._run("pg_ctl", "start", "--wait", "-l", str(self._folder / "log"), "-o", options)

    def crash(self):
        """Stop with no checkpoint and no goodbye, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "-m", "immediate")

    def new_database(self):
        import psycopg

        name = f"kibic{next(self._numbers)}"
        server = f"postgresql://kibic@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", self._folder / "data"]
        done = subprocess.run(
            command, user=USER, cwd=self._folder, capture_output=True, text=True, timeout=90
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")
