"""What lets the player be installed, and open with no network."""

import json
from functools import cache

from flask import Flask, Response, request

from dominolinks.text.messages import gettext
from service.http.pages import trouble_page
from service.http.responses import Tagged
from service.routes.static import FOLDER, static_paths, version
from worker.outcome import Outcome

WORKER = "service-worker.js"
KEPT_PAGES = ("/", "/offline", "/daily/circles", "/embed/circles/daily", "/learn/circles")
THEME = "#f8f4ea"


def add_offline(app: Flask) -> None:
    @app.get(f"/{WORKER}")  # a worker serves only the paths under its own
    def service_worker() -> Response:
        return _worker().respond(request, "no-cache")

    @app.get("/offline")
    def offline() -> Response:
        words = gettext("It cannot be reached just now. Puzzles that you have opened still work.")
        return trouble_page(gettext("This page needs the server"), words, 200)

    @app.get("/app.webmanifest")
    def manifest() -> Response:
        icons = [
            {"src": f"/static/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in (192, 512)
        ]
        described = {
            "name": "Domino Links",
            "description": gettext("Domino puzzles with exactly one solution"),
            "start_url": "/",
            "display": "standalone",
            "background_color": THEME,
            "theme_color": THEME,
            "icons": icons,
        }
        outcome = Outcome("application/manifest+json", json.dumps(described).encode())
        return Tagged.of(outcome).respond(request, "no-cache")


@cache
def _worker() -> Tagged:
    kept = {"cache": f"dominolinks-pages-{version()}", "paths": [*KEPT_PAGES, *static_paths("**/*.*")]}
    script = f"self.KEPT = {json.dumps(kept)};\n".encode() + (FOLDER / WORKER).read_bytes()
    return Tagged.of(Outcome("text/javascript; charset=utf-8", script))
