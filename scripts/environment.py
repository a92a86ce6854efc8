"""Sets up .venv for `run` and `test`, with nothing but Python. It redoes only what has changed."""

import hashlib
import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def say(message: str) -> None:
    print(f"kibic: {message}", file=sys.stderr, flush=True)


def give_up(message: str) -> NoReturn:
    say(message)
    sys.exit(1)


def _create_venv() -> None:
    try:
        works = (VENV / "ready").exists() and subprocess.run([PYTHON, "-c", ""], check=False).returncode == 0
    except OSError:
        works = False
    if works:
        return
    # Debian and Ubuntu ship Python without the part that puts pip in a new environment.
    has_ensurepip = importlib.util.find_spec("ensurepip") is not None
    if not has_ensurepip and importlib.util.find_spec("pip") is None:
        give_up("this Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    say("creating .venv")
    shutil.rmtree(VENV, ignore_errors=True)
    venv.create(VENV, with_pip=has_ensurepip, symlinks=os.name != "nt")
    if not has_ensurepip:
        subprocess.run([sys.executable, "-m", "pip", "--python", PYTHON, "install", "-q", "pip"], check=True)
    (VENV / "ready").mkdir()


def _install(step: str, state: bytes, message: str, *arguments: str) -> None:
    stamp, digest = VENV / "ready" / step, hashlib.sha256(state).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    say(message)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments]
    if subprocess.run(pip, cwd=ROOT, check=False).returncode:
        give_up("pip failed, as it says above. Check the network and run this again.")
    stamp.write_text(digest)


def set_up(requirements: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  The message is for those whom the project does not support.
        give_up(f"Python 3.11 or newer is needed, and this is {sys.version.split()[0]}")
    _create_venv()
    _install(requirements, (ROOT / requirements).read_bytes(), "installing libraries", "-r", requirements)
    engine = runpy.run_path(str(ROOT / "src/kibic/compiled.py"))["library_name"]()
    build = [
        ROOT,
        engine,
        os.environ.get("KIBIC_ENGINE"),
        *((ROOT / n).read_bytes() for n in ("pyproject.toml", "setup.py")),
    ]
    _install(
        "kibic",
        repr(build).encode(),
        "building the engine, which takes about a minute",
        "--no-deps",
        "-e",
        ".",
    )
