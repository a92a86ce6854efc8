"""The `kibic` command as a process whose output can be waited for, in a pipe or on a terminal."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]


def environment(**changes):
    kept = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "PYTHONIOENCODING")}
    return kept | {"LC_ALL": "C.UTF-8", "TERM": "xterm-256color", "COLUMNS": "100"} | changes


def run_kibic(*arguments, typed="", cwd=ROOT, **env):
    typed = typed.encode() if isinstance(typed, str) else typed
    command = [sys.executable, "-m", "kibic", *map(str, arguments)]
    done = subprocess.run(
        command, input=typed, capture_output=True, cwd=cwd, env=environment(**env), timeout=120
    )
    return done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")


class Running:
    """`output` has both streams."""

    def __init__(self, *arguments, terminal=False, cwd=ROOT, **env):
        if terminal:
            self._keys, stdin = os.openpty()
            self._screen, stdout = os.dup(self._keys), os.dup(stdin)
        else:
            (stdin, self._keys), (self._screen, stdout) = os.pipe(), os.pipe()
        command = [sys.executable, "-m", "kibic", *map(str, arguments)]
        # A shell's background job ignores Ctrl+C, and its children would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        self.process = subprocess.Popen(
            command, stdin=stdin, stdout=stdout, stderr=stdout, cwd=cwd, env=environment(**env)
        )
        os.close(stdin)
        os.close(stdout)
        self._bytes, self._read_to = b"", 0
        self._changed = threading.Condition()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.finish()
        os.close(self._keys)
        os.close(self._screen)

    @property
    def output(self):
        return self._bytes.decode(errors="replace")

    def type(self, text):
        os.write(self._keys, text.encode())

    def expect(self, text):
        """Wait for text that comes after what was last expected."""
        with self._changed:
            found = self._changed.wait_for(lambda: text in self.output[self._read_to :], 30)
        assert found, f"{text!r} did not come:\n{self.output[self._read_to :]}"
        self._read_to = self.output.index(text, self._read_to) + len(text)

    def finish(self):
        status = self.process.wait(60)
        self._reader.join(10)
        return status

    def _read(self):
        with suppress(OSError):  # How a terminal ends.
            while chunk := os.read(self._screen, 65536):
                with self._changed:
                    self._bytes += chunk
                    self._changed.notify_all()
