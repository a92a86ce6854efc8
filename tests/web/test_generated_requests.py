"""Schemathesis, from the API's own description."""

import subprocess
import sys

import pytest
from support.players import host, staged
from support.positions import ALMOST_OVER


@pytest.mark.wide
def test_no_request_makes_the_server_fail(node, tmp_path):
    me = host(node, "fortuna", start=True)
    north, south = staged(node, position=ALMOST_OVER, people={0: "North", 1: "South"})
    north.move("play 7H")
    real_ids = {"tables": me.table, "matches": south.move("play 9H")["match"]}
    # Generated ids name nothing, so the routes are given real ones. Leaving would end the host's reach.
    (tmp_path / "schemathesis.toml").write_text(
        "".join(
            f'[[operations]]\ninclude-path-regex = "^/api/{kind}/"\nparameters = {{ "path.id" = "{id}" }}\n'
            for kind, id in real_ids.items()
        )
    )
    run = subprocess.run(
        [
            *(sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"),
            *("run", f"{node.url}/api/openapi.json", "--checks=not_a_server_error", "--seed=1"),
            *("--phases=fuzzing", "--max-examples=10", "--generation-database=none", "--no-color"),
            *(f"--header=Authorization: Bearer {me.token}", "--exclude-path-regex=/(leave|remove|give-up)$"),
            "--suppress-health-check=all",
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert me.look()["sequence"] > 5, "the requests never reached the table"
