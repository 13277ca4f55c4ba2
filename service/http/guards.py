"""API keys, and rate limits that all API processes share through Redis."""

import hashlib
import math
import time

from flask import Request
from limits import RateLimitItem
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis.exceptions import RedisError

from service.http.clients import api_key
from service.http.problems import HttpError
from service.http.threads import require_thread
from service.settings import Settings
from worker import connections

LIMITER_TIMEOUT = 0.25  # seconds: with the job client's own, still under two


class Guard:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        if settings.rate_limits:
            pool = connections.impatient(settings.redis_url, LIMITER_TIMEOUT).connection_pool
            self._limiter = FixedWindowRateLimiter(RedisStorage("redis://", connection_pool=pool))

    def admit(self, request: Request) -> None:
        key = api_key(request.environ, self._settings)
        # First, so that guessing at keys is limited too. What a short window refuses costs nothing of a longer one.
        for limit in self._settings.rate_limits:
            require_thread(request.environ)
            if not self._count(limit, hashlib.sha256(key).hexdigest() if key else request.remote_addr or ""):
                break
        if self._settings.api_keys and not key:
            challenge = {"WWW-Authenticate": 'ApiKey header="X-API-Key"'}
            raise HttpError("unauthorized", "Send one of this server's keys in the header X-API-Key.", challenge)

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
