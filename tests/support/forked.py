"""The `kibic` command, forked from a process that has done the imports: they are most of a server's start."""

import multiprocessing
import os
import subprocess
import sys

PRELOADED = ["kibic.cli.serve", "kibic.web.app", "kibic.web.serving", "alembic.command", "uvicorn"]


class Forked:
    """Has the part of `subprocess.Popen` that `Server` uses. Both output streams are appended to `log`."""

    def __init__(self, arguments, env, log):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(PRELOADED)
        self._process = context.Process(target=_run, args=(arguments, env, log))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("kibic", timeout)
        return self.poll()

    def terminate(self):
        self._process.terminate()

    def kill(self):
        self._process.kill()


def _run(arguments, env, log):
    from kibic.cli import main

    with open(log, "ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["kibic", *arguments]
    main()
