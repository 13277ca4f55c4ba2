"""API keys, and rate limits that all API processes share through Redis."""

import hashlib
import hmac
import math
import time

from flask import Request
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis.exceptions import RedisError

from service.http.problems import HttpError
from service.settings import Settings
from worker import connections

LIMITER_TIMEOUT = 0.25  # seconds: with the job client's own, still under two


class Guard:
    def __init__(self, settings: Settings) -> None:
        self._keys, self._limit = [key.encode() for key in settings.api_keys], settings.rate_limit
        if self._limit:
            pool = connections.impatient(settings.redis_url, LIMITER_TIMEOUT).connection_pool
            self._limiter = FixedWindowRateLimiter(RedisStorage("redis://", connection_pool=pool))

    def admit(self, request: Request) -> None:
        offered = request.environ.get("HTTP_X_API_KEY", "").encode("latin-1", "replace")
        has_key = any(hmac.compare_digest(offered, key) for key in self._keys)
        if self._limit:  # first, so that guessing at keys is limited too
            self._count(hashlib.sha256(offered).hexdigest() if has_key else request.remote_addr or "")
        if self._keys and not has_key:
            challenge = {"WWW-Authenticate": 'ApiKey header="X-API-Key"'}
            raise HttpError("unauthorized", "Send one of this server's keys in the header X-API-Key.", challenge)

    def _count(self, client: str) -> None:
        assert self._limit
        try:
            if self._limiter.hit(self._limit, client):
                return
            reset = self._limiter.get_window_stats(self._limit, client).reset_time
        except RedisError:
            return  # the routes that need no Redis should outlive it
        seconds = max(1, math.ceil(reset - time.time()))
        detail = f"The limit is {self._limit}. Try again in {seconds} s."
        raise HttpError("rate-limited", detail, {"Retry-After": str(seconds)})
