"""Checks an installed Kibic: no file was left out, and its server shows pages and plays a game."""

import subprocess
import sys
import time
from pathlib import Path

import httpx

import kibic

checkout = Path(__file__).parent.parent
installed = Path(kibic.__file__).parent
assert not installed.is_relative_to(checkout)
tracked = subprocess.check_output(["git", "ls-files"], cwd=checkout / "src/kibic", text=True).splitlines()
assert not (absent := [name for name in tracked if not (installed / name).exists()]), absent

command = [
    Path(sys.executable).with_name("kibic"),
    "serve",
    "--no-browser",
    "--port",
    "0",
    "--db",
    "sqlite:///k.db",
]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        url = next(word for line in server.stdout for word in line.split() if word.startswith("http://"))
        with httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
            assert "Játék" in client.get("/", headers={"Accept-Language": "hu"}).text
            seat = client.post("/api/tables", json={"game": "makao", "players": 2, "name": "Guest"}).json()
            client.headers["Authorization"] = f"Bearer {seat['token']}"
            path, deadline = f"/api/tables/{seat['id']}", time.monotonic() + 120
            table = client.post(f"{path}/start", json={}).json()
            while not table["is_over"]:
                assert time.monotonic() < deadline, table
                if table["legal_moves"]:
                    move = {"revision": table["revision"], "move": table["legal_moves"][-1]}
                    client.post(f"{path}/moves", json=move).raise_for_status()
                time.sleep(0.1)
                table = client.get(path).json()
    finally:
        server.terminate()
print(f"The installed server played a game of {table['revision']} moves.")
