"""Sets up .venv for `run` and `test`, with nothing but Python. It redoes only what has changed."""

import hashlib
import importlib.util
import os
import runpy
import shutil
import sqlite3
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BUILD_LOG = VENV / "build.log"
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


def _stamp(step: str, state: bytes) -> Path:
    """The file that exists once a step has been done with exactly this state."""
    return VENV / "ready" / f"{step}-{hashlib.sha256(state).hexdigest()[:16]}"


def _install(stamp: Path, message: str, *arguments: str) -> None:
    if stamp.exists():
        return
    say(message)
    for older in stamp.parent.glob(f"{stamp.name.rpartition('-')[0]}-{'?' * 16}"):
        older.unlink()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments]
    if subprocess.run(pip, cwd=ROOT, check=False).returncode:
        give_up("pip failed, as it says above. Check the network and run this again.")
    stamp.touch()


def install_libraries(requirements: str, *pip_arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  The message is for those whom the project does not support.
        give_up(f"Python 3.11 or newer is needed, and this is {sys.version.split()[0]}")
    _create_venv()
    stamp = _stamp(requirements, (ROOT / requirements).read_bytes())
    _install(stamp, "installing libraries", *pip_arguments, "-r", requirements)


def _engine_stamp() -> Path:
    engine = runpy.run_path(str(ROOT / "src/kibic/compiled.py"))["library_name"]()
    settings = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "setup.py")]
    return _stamp("kibic", repr([ROOT, engine, os.environ.get("KIBIC_ENGINE"), settings]).encode())


def is_engine_built() -> bool:
    return _engine_stamp().exists()


def build_engine() -> None:
    """Installs Kibic itself, which compiles the engine if there is a compiler. One build runs at a time."""
    if is_engine_built():
        return
    # SQLite's lock works on every system, and goes with a process that is killed.
    with closing(sqlite3.connect(VENV / "build.lock", timeout=3600)) as lock:
        say("building the engine, which takes a minute or two")
        lock.execute("BEGIN EXCLUSIVE")
        _install(_engine_stamp(), "compiling", "--no-deps", "-e", ".")


def build_engine_meanwhile() -> None:
    """Starts a build that gives way to the game, and that Ctrl+C does not end."""
    flags = subprocess.CREATE_NO_WINDOW | subprocess.IDLE_PRIORITY_CLASS if os.name == "nt" else 0
    with BUILD_LOG.open("ab") as log:
        subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            creationflags=flags,
        )


def set_up(requirements: str) -> None:
    install_libraries(requirements)
    build_engine()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    build_engine()
