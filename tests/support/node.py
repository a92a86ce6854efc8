"""The Node that comes with Playwright, for JavaScript that needs no browser."""

import os
import subprocess
from pathlib import Path

import playwright

NODE = Path(playwright.__file__).parent / "driver" / ("node.exe" if os.name == "nt" else "node")
GLOBALS = Path(__file__).with_name("page-globals.js")


def node(*arguments, script=None):
    """Run Node with the few globals that the pages' modules touch as they load, and return its output."""
    done = subprocess.run(
        [NODE, "--import", GLOBALS.as_uri(), *arguments],
        input=script,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
