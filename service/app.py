"""The application factory."""

import re
from collections.abc import Callable

import flask
from flask import Flask, Response
from werkzeug.middleware.proxy_fix import ProxyFix

from dominolinks.schema.base import Schema, load
from service.http.cache import AnswerCache
from service.http.dispatch import Dispatcher
from service.http.envelope import HEEDS_PREFER, ROUTE, enveloped
from service.http.guards import Guard
from service.http.metrics import Metrics
from service.http.problems import handle_errors
from service.http.reading import fields_of
from service.http.route import Route
from service.http.threads import require_thread
from service.openapi.reference import add_reference
from service.routes import books, games, jobs, puzzles, status
from service.routes.pages import add_pages
from service.settings import Settings
from worker import connections
from worker.jobs import Jobs


def create_app(settings: Settings) -> Flask:
    store = Jobs(connections.impatient(settings.redis_url))
    dispatcher, metrics = Dispatcher(store, settings), Metrics(store)
    answers = AnswerCache()
    routes = [
        *puzzles.routes(dispatcher, answers),
        *books.routes(dispatcher, answers),
        *games.routes(dispatcher),
        *jobs.routes(store),
        *status.routes(store, metrics, settings.audience),
    ]
    guard = Guard(settings) if settings.needs_a_key or settings.rate_limits else None

    app = Flask(__name__)
    app.url_map.merge_slashes = False
    app.url_map.converters["puzzle_id"] = puzzles.PuzzleIdConverter
    for route in routes:
        rule = re.sub(r"{(\w+)}", r"<\1>", route.path.replace("/puzzles/{id}", "/puzzles/<puzzle_id:id>"))
        app.add_url_rule(rule, route.name, _view(route, guard), methods=[route.method])
    add_pages(app)
    add_reference(app, routes)
    handle_errors(app)
    inner = ProxyFix(app.wsgi_app, x_for=settings.trusted_proxies) if settings.trusted_proxies else app.wsgi_app
    app.wsgi_app = enveloped(inner, metrics)  # type: ignore[method-assign,assignment]
    return app


def _view(route: Route, guard: Guard | None) -> Callable[..., Response]:
    is_api = route.path.startswith("/v1/")

    def view(**from_path: str) -> Response:
        request = flask.request._get_current_object()  # type: ignore[attr-defined]  # the proxy is slow to go through
        request.environ[ROUTE], request.environ[HEEDS_PREFER] = route.path, route.is_job
        if not route.may_be_cheap:
            require_thread(request.environ)
        if guard and is_api:
            guard.admit(request, route)
        if is_api and not route.takes:
            load(Schema, fields_of(request, Schema))  # refuses any query
        return route.view(request, **from_path)

    return view
