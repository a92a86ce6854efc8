"""Schemathesis, from the API's own description."""

import subprocess
import sys

from support.players import host


def test_no_request_makes_the_server_fail(node, tmp_path):
    me = host(node, "fortuna", start=True)
    # Generated ids name no table, so the routes are given a real one. Leaving would end the host's reach.
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.id" = "{me.table}"\n')
    run = subprocess.run(
        [
            *(sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"),
            *("run", f"{node.url}/api/openapi.json", "--checks=not_a_server_error", "--seed=1"),
            *("--phases=fuzzing", "--max-examples=12", "--generation-database=none", "--no-color"),
            *(f"--header=Authorization: Bearer {me.token}", "--exclude-path-regex=/(leave|remove)$"),
            "--suppress-health-check=all",
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert me.look()["sequence"] > 5, "the requests never reached the table"
