"""Prometheus metrics, read from the server's own counts when they are asked for."""

from collections.abc import Iterator

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import Response

from kibic.live.registry import TableRegistry
from kibic.storage.store import SqlStore
from kibic.web.app_state import registry_of, store_of

COUNTERS = {
    "moves": "Moves stored by this node.",
    "tables_created": "Tables opened on this node.",
    "bot_fallbacks": "Bots' moves that a weaker level made.",
    "sockets_dropped": "Sockets dropped because they stopped reading.",
    "write_conflicts": "Writes that another node got to first.",
    "write_failures": "Writes that the database refused.",
}


class Counts(Collector):
    """Turns the node's and the journal's counts into metrics."""

    def __init__(self, registry: TableRegistry, store: SqlStore) -> None:
        self._registry = registry
        self._store = store

    def collect(self) -> Iterator[Metric]:
        counts = self._registry.node.counts + self._store.journal.counts.copy()
        tables = self._registry.tables.values()
        sockets = sum(len(table.audience.watchers) for table in tables)
        yield GaugeMetricFamily("kibic_tables", "Tables in memory.", value=len(tables))
        yield GaugeMetricFamily("kibic_sockets", "Open sockets.", value=sockets)
        yield SummaryMetricFamily(
            "kibic_commit_seconds",
            "Time to write one batch.",
            counts["commits"],
            counts["commit_nanoseconds"] / 1e9,
        )
        for name, meaning in COUNTERS.items():
            yield CounterMetricFamily(f"kibic_{name}", meaning, value=counts[name])


async def metrics(request: Request) -> Response:
    """Answer in Prometheus's text format."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(Counts(registry_of(request), store_of(request)))
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
