"""The pages for people: static files that use only the public API."""

from flask import Flask, Response, render_template, request

from dominolinks.core.errors import NotFoundError
from dominolinks.engine import links
from dominolinks.kinds import GAMES
from dominolinks.kinds.any_id import read_any_id
from dominolinks.text.messages import gettext, ngettext
from service.http.problems import PROBLEMS
from service.http.responses import Tagged
from worker.outcome import Outcome

POLICY = "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'self'"


def add_pages(app: Flask) -> None:
    app.jinja_env.globals.update(gettext=gettext, ngettext=ngettext)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True

    @app.get("/")
    def home() -> Response:
        return _page("home")

    @app.get("/p/<path:typed>")
    def play(typed: str) -> Response:
        try:
            puzzle_id = read_any_id(typed).id
        except NotFoundError as error:
            if "text/html" not in request.headers.get("Accept", ""):
                raise
            return Response(render_template("missing.html", detail=error.detail), 404)
        if typed.strip().lower() != puzzle_id:
            return Response(status=302, headers={"Location": links.play_page(puzzle_id)})
        return _page("play")

    @app.get("/board")
    def board() -> Response:
        return _page("board")

    @app.get("/book")
    def book() -> Response:
        return _page("book")

    @app.get("/games")
    def lobby() -> Response:
        return _page("lobby")

    @app.get(f"/games/<any({', '.join(GAMES)}):kind>/<game_id>")
    def game(kind: str, game_id: str) -> Response:
        return _page("game")

    @app.get("/problems/<code>")
    def problem(code: str) -> Response:
        if code not in PROBLEMS:
            raise NotFoundError("There is no such problem code.")
        return Tagged.of(Outcome.of({"code": code, **PROBLEMS[code]._asdict()})).respond(request, "no-cache")


def _page(name: str) -> Response:
    html = render_template(f"{name}.html", script=name).encode()
    response = Tagged.of(Outcome("text/html; charset=utf-8", html)).respond(request, "no-cache")
    response.headers["Content-Security-Policy"] = POLICY
    return response
