"""What lets the player be installed, and open with no network."""

import hashlib
import json
from functools import cache
from pathlib import Path

from flask import Flask, Response, request

from dominolinks.text.messages import gettext
from service.http.pages import trouble_page
from service.http.responses import Tagged
from worker.outcome import Outcome

SERVICE = Path(__file__).parents[1]
WORKER = "service-worker.js"
KEPT_PAGES = ("/", "/offline", "/daily/circles", "/embed/circles/daily", "/learn/circles")
THEME = "#f8f4ea"


def static_paths(*patterns: str) -> list[str]:
    files = {file for pattern in patterns for file in (SERVICE / "static").glob(pattern) if file.is_file()}
    return sorted(f"/{file.relative_to(SERVICE).as_posix()}" for file in files)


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
    files = [path for path in static_paths("**/*") if not path.endswith(WORKER)]
    sources = [*(SERVICE / path[1:] for path in files), *sorted((SERVICE / "templates").glob("*.html"))]
    version = hashlib.blake2b(b"".join(source.read_bytes() for source in sources), digest_size=8).hexdigest()
    kept = json.dumps({"cache": f"dominolinks-pages-{version}", "paths": [*KEPT_PAGES, *files]})
    script = f"self.KEPT = {kept};\n".encode() + (SERVICE / "static" / WORKER).read_bytes()
    return Tagged.of(Outcome("text/javascript; charset=utf-8", script))
