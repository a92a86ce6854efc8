"""Finding out what the slowest moves waited for. On Linux all processes share `perf_counter`'s clock."""

import asyncio
import time
from collections import Counter
from typing import NamedTuple

TICK_SECONDS = 0.005
# A moment goes to the first of these that was under way, so a named cause comes before the stall it makes.
CAUSES = (
    "full collection",
    "middle collection",
    "young collection",
    "memory trimmer",
    "housekeeping",
    "WAL checkpoint",
    "client without a core",
    "client busy",
    "server without a core",
    "server busy",
    "commit and sync",
)
UNEXPLAINED = "ordinary work and queueing"
SAMPLES_A_MOVE = 20


class Span(NamedTuple):
    cause: str
    began: float
    ended: float
    cpu: float


async def watch_loop(who, spans):
    """Until cancelled, note each stall of this event loop, and whether it was spent working."""
    while True:
        began, cpu = time.perf_counter(), time.thread_time()
        await asyncio.sleep(TICK_SECONDS)
        ended, cpu = time.perf_counter(), time.thread_time() - cpu
        if ended - began > 2 * TICK_SECONDS:
            state = "busy" if cpu > (ended - began) / 2 else "without a core"
            spans.append(Span(f"{who} {state}", began + TICK_SECONDS, ended, cpu))


def attribute(moves, spans):
    """Each cause's share of the time that the slowest hundredth of the (began, ended) moves waited."""
    slowest = sorted(moves, key=lambda move: move[0] - move[1])[: max(1, len(moves) // 100)]
    waited = Counter()
    for began, ended in slowest:
        near = [span for span in spans if span.began < ended and span.ended > began]
        step = (ended - began) / SAMPLES_A_MOVE
        for sample in range(SAMPLES_A_MOVE):
            moment = began + (sample + 0.5) * step
            causes = (span.cause for span in near if span.began <= moment < span.ended)
            waited[min(causes, key=CAUSES.index, default=UNEXPLAINED)] += step
    return {cause: seconds / waited.total() for cause, seconds in waited.most_common()}


def report(moves, spans):
    """Lines that give each cause's share of the tail, and how often and how long it was."""
    shares = attribute(moves, spans)
    first, last = min(began for began, _ in moves), max(ended for _, ended in moves)
    for cause in sorted(CAUSES, key=lambda cause: -shares.get(cause, 0)):
        if own := [span for span in spans if span.cause == cause and first <= span.began < last]:
            longest, cpu = max(span.ended - span.began for span in own), max(span.cpu for span in own)
            yield (
                f"{shares.get(cause, 0):4.0%} {cause}: {len(own)} times,"
                f" at most {1000 * longest:.1f} ms and {1000 * cpu:.1f} ms of CPU"
            )
    yield f"{shares.get(UNEXPLAINED, 0):4.0%} {UNEXPLAINED}"
