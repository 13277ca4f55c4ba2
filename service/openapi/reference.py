"""The document at /openapi.json, and the page at /docs."""

from collections.abc import Sequence
from functools import cache

from flask import Flask, request
from flask_swagger_ui import get_swaggerui_blueprint

from service.http.responses import Tagged
from service.http.route import Route
from service.openapi.document import document
from worker.outcome import Outcome

_CONFIG = {"app_name": "Domino Links API", "layout": "BaseLayout", "validatorUrl": None, "tryItOutEnabled": True}


def add_reference(app: Flask, routes: Sequence[Route]) -> None:
    written = cache(lambda: Tagged.of(Outcome.of(document(routes))))
    app.add_url_rule("/openapi.json", "openapi", lambda: written().respond(request, "no-cache"))
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", dict(_CONFIG)))
    app.add_url_rule("/docs", "docs", app.view_functions["swagger_ui.show"])  # with no redirect
