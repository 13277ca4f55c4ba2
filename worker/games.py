"""Games in Redis. A move and the bots' replies are stored together, so no game is ever left waiting for a bot."""

import hashlib
import json
from typing import Any

from dominolinks.core.errors import ConflictError, NotFoundError
from dominolinks.engine.game import Match
from dominolinks.engine.kind import Json
from dominolinks.kinds import GAMES
from dominolinks.operations.games import move_schema, new_game_schema
from dominolinks.schema.fields import load
from worker import defaults, keys
from worker.outcome import Outcome, to_json

_SWAP = """
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'EX', ARGV[3])
return 1
"""


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def fetch(redis: Any, kind: str, game_id: str) -> tuple[Match, bytes]:
    """The game, and its record as stored."""
    stored = redis.get(keys.game(kind, game_id))
    if not stored:
        raise NotFoundError(f"There is no such game of {kind}. Games are kept for 7 days after their last move.")
    return Match(GAMES[kind], json.loads(stored)), stored


def create(redis: Any, kind: str, payload: Json) -> Outcome:
    game_id, tokens = payload["id"], payload["tokens"]
    request = load(new_game_schema(kind), payload["request"])
    match = Match.dealt(GAMES[kind], request, request["seed"])
    match.record |= {"tokens": [token and digest(token) for token in tokens], "receipts": []}
    match.let_bots_move()
    redis.set(keys.game(kind, game_id), to_json(match.record), nx=True, ex=defaults.GAME_KEPT)
    return Outcome.of({"id": game_id, "tokens": tokens})._replace(created=f"/v1/{kind}/games/{game_id}")


def move(redis: Any, kind: str, payload: Json) -> Json:
    match, stored = fetch(redis, kind, payload["id"])
    if payload["receipt"] not in match.record["receipts"]:  # it is, if this job has run before
        request = load(move_schema(kind), payload["request"])
        match.play(payload["seat"], request["move"], request["version"])
        match.let_bots_move()
        match.record["receipts"].append(payload["receipt"])
        if not redis.eval(_SWAP, 1, keys.game(kind, payload["id"]), stored, to_json(match.record), defaults.GAME_KEPT):
            match, _ = fetch(redis, kind, payload["id"])
            if payload["receipt"] not in match.record["receipts"]:
                raise ConflictError("Another move came first. Fetch the game, and move again.")
    return match.view(payload["seat"])
