"""/healthz and /metrics."""

import secrets
from collections.abc import Iterator

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST, PROCESS_COLLECTOR, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from deadringer.web.guards import network
from deadringer.web.site import SITE, Site


class _Figures(Collector):
    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        rooms, counts = self._site.rooms.live(), self._site.rooms.services.counts
        playing = sum(room.game.in_play and not room.game.pause for room in rooms)
        yield GaugeMetricFamily("deadringer_rooms", "Rooms in memory.", len(rooms))
        yield GaugeMetricFamily("deadringer_games", "Games being played.", playing)
        yield GaugeMetricFamily("deadringer_sockets", "Open sockets.", len(self._site.connections))
        yield CounterMetricFamily("deadringer_entries", "Log entries saved.", counts.saved)
        yield CounterMetricFamily("deadringer_refusals", "Commands refused.", counts.refused)
        yield CounterMetricFamily("deadringer_failed_saves", "Failed appends.", counts.failed_saves)
        yield from PROCESS_COLLECTOR.collect()


async def health(request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


async def metrics(request: web.Request) -> web.Response:
    site = request.app[SITE]
    if not _may_read_metrics(request, site):
        raise web.HTTPForbidden(text="Set --metrics-token, and send it as a bearer token.\n")
    body = generate_latest(_Figures(site))
    return web.Response(body=body, headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_LATEST})


def _may_read_metrics(request: web.Request, site: Site) -> bool:
    if token := site.config.metrics_token:
        given = request.headers.get(hdrs.AUTHORIZATION, "").encode(errors="replace")
        return secrets.compare_digest(given, f"Bearer {token}".encode())
    # Through a proxy or a tunnel, the whole world arrives from this computer.
    return (
        network.is_neighbour(request, site.config)
        and network.is_loopback(request.remote)
        and network.is_loopback(request.host.rpartition(":")[0].strip("[]") or request.host)
    )


def routes() -> list[web.RouteDef]:
    return [web.get("/healthz", health), web.get("/metrics", metrics)]
