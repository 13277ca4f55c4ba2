"""Settings, from the environment."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import limits
from redis.connection import parse_url

from dominolinks.core.errors import InvalidError
from dominolinks.schema.notation import integer

THREADS = 256
MOST_WAITING = THREADS - 32  # the rest stay free for /health and the routes that need no worker
LARGEST_BODY = 1 << 20


@dataclass(frozen=True)
class Settings:
    redis_url: str = ""
    data_dir: Path = Path("~/.local/share/dominolinks")
    rate_limit: limits.RateLimitItem | None = None
    api_keys: tuple[str, ...] = ()
    trusted_proxies: int = 0
    queue_limit: int = 1000
    wait_seconds: int = 30

    @property
    def audience(self) -> str:
        """Who may cache an answer. A shared cache would hand out what a key was needed for."""
        return "private" if self.api_keys else "public"

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        def given(name: str) -> str:
            return environment.get(f"DOMINOLINKS_{name}", "").strip()

        def number(name: str, default: int, lowest: int = 1) -> int:
            try:
                return integer(lowest, 1_000_000).read(given(name) or default)
            except ValueError as error:
                raise InvalidError(f"DOMINOLINKS_{name}: {error}") from None

        number("JOB_SECONDS", 1)  # the workers read it, but a slip should be told before they start
        if given("FONT_DIR") and not Path(given("FONT_DIR")).is_dir():
            raise InvalidError(f"DOMINOLINKS_FONT_DIR: there is no folder {given('FONT_DIR')}.")
        data_home = environment.get("XDG_DATA_HOME")
        return cls(
            _redis_url(environment.get("REDIS_URL", "").strip()),
            Path(given("DATA_DIR") or (f"{data_home}/dominolinks" if data_home else cls.data_dir)).expanduser(),
            _rate_limit(given("RATE_LIMIT")),
            tuple(given("API_KEYS").replace(",", " ").split()),
            number("TRUSTED_PROXIES", cls.trusted_proxies, lowest=0),
            number("QUEUE_LIMIT", cls.queue_limit),
            number("WAIT_SECONDS", cls.wait_seconds),
        )


def _redis_url(url: str) -> str:
    try:
        if url:
            parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError:
        raise InvalidError("REDIS_URL: write it as redis://host:6379/0, rediss://… or unix:///path.") from None
    return url


def _rate_limit(text: str) -> limits.RateLimitItem | None:
    try:
        return None if text.lower() in ("", "off") else limits.parse(text)
    except ValueError:
        raise InvalidError(f"DOMINOLINKS_RATE_LIMIT: write it as 600/minute, or off, not {text!r}.") from None
