"""API keys, player keys, and rate limits that all API processes share through Redis."""

import datetime
import hashlib
import math
import re
import time

from flask import Request
from limits import RateLimitItem
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis.exceptions import RedisError

from dominolinks.operations.making import DailyRequest, RandomRequest
from dominolinks.schema.base import load
from service.http.clients import api_key
from service.http.problems import HttpError
from service.http.reading import fields_of
from service.http.route import Route
from service.http.threads import require_thread
from service.settings import Settings
from worker import connections

LIMITER_TIMEOUT = 0.25  # seconds: with the job client's own, still under two
FIRST_TO_MIDNIGHT = datetime.timezone(datetime.timedelta(hours=14))

_CHALLENGE = {"WWW-Authenticate": 'ApiKey header="X-API-Key"'}
_FOR_PLAYING = re.compile(r"/v1/(kinds|\w+/(random|daily|check|hint|puzzles/{id}|puzzles/{id}/solution))")


class Guard:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        if settings.rate_limits:
            pool = connections.impatient(settings.redis_url, LIMITER_TIMEOUT).connection_pool
            self._limiter = FixedWindowRateLimiter(RedisStorage("redis://", connection_pool=pool))

    def admit(self, request: Request, route: Route) -> None:
        key = api_key(request.environ, self._settings)
        # First, so that guessing at keys is limited too. What a short window refuses costs nothing of a longer one.
        for limit in self._settings.rate_limits:
            require_thread(request.environ)
            if not self._count(limit, hashlib.sha256(key).hexdigest() if key else request.remote_addr or ""):
                break
        if key or not self._settings.needs_a_key:
            return
        # Everyone shares a player key, so its users count by their addresses, here and for turns and quotas.
        if request.headers.get("X-API-Key") not in self._settings.player_keys:
            raise HttpError("unauthorized", "Send one of this server's keys in the header X-API-Key.", _CHALLENGE)
        if refused := _beyond_playing(request, route):
            raise HttpError("unauthorized", f"A player key does not open {refused}. Send an API key.", _CHALLENGE)

    def _count(self, limit: RateLimitItem, client: str) -> bool:
        """Gives whether Redis answered: the routes that need no Redis should outlive it."""
        try:
            if self._limiter.hit(limit, client):
                return True
            reset = self._limiter.get_window_stats(limit, client).reset_time
        except RedisError:
            return False
        seconds = max(1, math.ceil(reset - time.time()))
        detail = f"The limit is {limit}. Try again in {seconds} s."
        raise HttpError("rate-limited", detail, {"Retry-After": str(seconds)})


def _beyond_playing(request: Request, route: Route) -> str | None:
    """What the request asks for that the player never needs."""
    if not _FOR_PLAYING.fullmatch(route.path):
        return "this route"
    if not route.takes or not route.path.endswith(("/random", "/daily")):
        return None
    asked: RandomRequest | DailyRequest = load(route.takes, fields_of(request, route.takes))
    if asked.is_long:
        return "a long search"
    if isinstance(asked, DailyRequest) and asked.day > datetime.datetime.now(FIRST_TO_MIDNIGHT).date():
        return "the puzzle of a day that has not begun anywhere"
    return None
