"""The routes that tell about the service itself."""

from collections.abc import Iterator

from flask import Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from dominolinks import operations
from service.http.answers import Tagged, respond
from service.http.metrics import Metrics
from service.http.route import Route
from service.routes import shapes
from worker import keys
from worker.jobs import BusyError, Jobs
from worker.outcome import JSON, Outcome


def routes(jobs: Jobs, metrics: Metrics, audience: str) -> Iterator[Route]:
    listed = Tagged.of(Outcome.of(operations.kinds()))

    def kinds(request: Request) -> Response:
        return listed.respond(request, f"{audience}, max-age=3600")

    def health(request: Request) -> Response:
        return respond(Outcome.of({"status": "ok"}))

    def ready(request: Request) -> Response:
        for queue in jobs.queues:
            if not jobs.redis.exists(keys.staffed(queue)):
                raise BusyError(f"The {queue} queue has no worker. Start one with dominolinks worker.")
        return respond(Outcome.of({"status": "ready"}))

    def scrape(request: Request) -> Response:
        return respond(Outcome(CONTENT_TYPE_PLAIN_0_0_4, metrics.text()))

    yield Route("GET", "/v1/kinds", "list_kinds", "What can be made", kinds, {JSON: shapes.KINDS})
    yield Route("GET", "/health", "get_health", "Whether this process is alive", health, {JSON: shapes.STATUS})
    yield Route("GET", "/ready", "get_ready", "Whether Redis and the workers are there", ready, {JSON: shapes.STATUS})
    yield Route("GET", "/metrics", "get_metrics", "For Prometheus", scrape, {"text/plain": shapes.TEXT})
