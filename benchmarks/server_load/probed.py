"""`kibic`, noting when it does something that can hold moves up. The notes go to $KIBIC_SPANS at exit."""

import gc
import json
import os
import signal
import time
from pathlib import Path

from server_load.tail import Span, watch_loop

spans = []


def note_collections():
    names, began = ("young collection", "middle collection", "full collection"), []

    def note(phase, info):
        if phase == "start":
            began[:] = time.perf_counter(), time.thread_time()
        else:
            cpu = time.thread_time() - began[1]
            spans.append(Span(names[info["generation"]], began[0], time.perf_counter(), cpu))

    gc.callbacks.append(note)
    signal.signal(signal.SIGUSR1, lambda *_: gc.collect())


def note_calls(owner, method, cause):
    original = getattr(owner, method)

    def noted(*arguments):
        began, cpu = time.perf_counter(), time.thread_time()
        result = original(*arguments)
        spans.append(Span(cause, began, time.perf_counter(), time.thread_time() - cpu))
        return result

    setattr(owner, method, noted)


def note_commits(journal):
    commit = journal._commit

    def noted(self, writes):
        # Only a checkpoint writes to the database file itself.
        file = Path(str(self._database))
        written, began, cpu = file.stat().st_mtime_ns, time.perf_counter(), time.thread_time()
        errors = commit(self, writes)
        cause = "commit and sync" if file.stat().st_mtime_ns == written else "WAL checkpoint"
        spans.append(Span(cause, began, time.perf_counter(), time.thread_time() - cpu))
        return errors

    journal._commit = noted


def main():
    from kibic import cli
    from kibic.live.registry import TableRegistry
    from kibic.storage.journal import Journal
    from kibic.web.garbage_collection import MemoryTrimmer

    note_collections()
    note_commits(Journal)
    note_calls(TableRegistry, "_check_presence", "housekeeping")
    note_calls(MemoryTrimmer, "note", "memory trimmer")
    housekeeping = TableRegistry.run_housekeeping

    async def watched(registry):
        registry.node.spawn(watch_loop("server", spans))
        await housekeeping(registry)

    TableRegistry.run_housekeeping = watched
    try:
        cli.main()
    finally:
        Path(os.environ["KIBIC_SPANS"]).write_text(json.dumps(spans))


if __name__ == "__main__":
    main()
