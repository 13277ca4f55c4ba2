"""The routes for games, written once for both."""

import secrets
from collections.abc import Iterator

from flask import Request, Response

from dominolinks.core.rng import new_seed
from dominolinks.engine.batch import Monitor
from dominolinks.engine.game import BOT, Match
from dominolinks.engine.kind import Json
from dominolinks.kinds import GAMES
from dominolinks.operations.games import move_schema, new_game_schema
from dominolinks.schema.fields import load
from service.http.answers import respond
from service.http.dispatch import Dispatcher, Preference, idempotency_key
from service.http.problems import HttpError
from service.http.reading import fields_of
from service.http.route import Route
from service.routes import shapes
from worker import games, tasks
from worker.jobs import Order
from worker.outcome import JSON, Outcome


class _Parlour:
    def __init__(self, kind: str, dispatcher: Dispatcher) -> None:
        self._kind, self._dispatcher, self._redis = kind, dispatcher, dispatcher.jobs.redis

    def create(self, request: Request) -> Response:
        sent = fields_of(request)
        loaded = load(new_game_schema(self._kind), sent)
        payload = {
            "id": secrets.token_hex(10),
            "tokens": [None if player == BOT else secrets.token_urlsafe(18) for player in loaded["players"]],
            "request": sent | {"seed": loaded.get("seed", new_seed())},
        }
        return self._perform(request, Order(f"{self._kind}/new-game", payload), sent, BOT in loaded["players"])

    def view(self, request: Request, id: str) -> Response:
        match, seat = self._seated(request, id)
        return respond(Outcome.of(match.view(seat)))

    def move(self, request: Request, id: str) -> Response:
        match, seat = self._seated(request, id)
        sent = fields_of(request)
        loaded = load(move_schema(self._kind), sent)
        if not idempotency_key(request):  # a repeat should get the first answer, not hear that it is stale
            match.play(seat, loaded["move"], loaded["version"])
        payload = {"id": id, "seat": seat, "request": sent, "receipt": secrets.token_hex(8)}
        return self._perform(request, Order(f"{self._kind}/move", payload), sent, BOT in match.record["players"])

    def _perform(self, request: Request, order: Order, sent: Json, has_bots: bool) -> Response:
        if has_bots or idempotency_key(request) or Preference.of(request).respond_async:
            answer = self._dispatcher.run(request, order, sent)
            return answer if isinstance(answer, Response) else respond(answer)
        return respond(Outcome.of(tasks.perform(self._redis, order.operation, order.payload, Monitor())))

    def _seated(self, request: Request, game_id: str) -> tuple[Match, int]:
        match, _ = games.fetch(self._redis, self._kind, game_id)
        scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
        digest = games.digest(token.strip())
        if scheme.lower() != "bearer" or digest not in match.record["tokens"]:
            detail = "Send your seat's token as Authorization: Bearer <token>."
            raise HttpError("unauthorized", detail, {"WWW-Authenticate": "Bearer"})
        return match, match.record["tokens"].index(digest)


def routes(dispatcher: Dispatcher) -> Iterator[Route]:
    for kind, game in GAMES.items():
        parlour, path, view = _Parlour(kind, dispatcher), f"/v1/{kind}/games", {JSON: shapes.view_of(kind, game)}
        yield Route(
            "POST",
            path,
            f"make_{kind}_game",
            "Deal a game",
            parlour.create,
            {JSON: shapes.NEW_GAME},
            "games",
            takes=new_game_schema(kind),
            status=201,
            is_job=True,
            example=lambda: {"players": ["human", "bot"]},
        )
        yield Route(
            "GET",
            f"{path}/{{id}}",
            f"get_{kind}_game",
            "Your seat's view",
            parlour.view,
            view,
            "games",
            needs_token=True,
        )
        yield Route(
            "POST",
            f"{path}/{{id}}/moves",
            f"move_{kind}",
            "Move, and have the bots reply",
            parlour.move,
            view,
            "games",
            takes=move_schema(kind),
            is_job=True,
            needs_token=True,
        )
