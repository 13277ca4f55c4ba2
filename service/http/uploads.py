"""Receiving a body before its request gets a thread, so that a slow one costs nothing but its connection."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any, NoReturn, TypeAlias
from weakref import WeakValueDictionary
from wsgiref.types import WSGIEnvironment

from service.http.clients import client_of
from service.http.problems import HttpError
from service.settings import LARGEST_BODY, MOST_LARGE_BODIES, MOST_LARGE_BODIES_A_CLIENT, SMALL_BODY, Settings

Message: TypeAlias = dict[str, Any]  # of ASGI
Receive: TypeAlias = Callable[[], Awaitable[Message]]

_CLOSE = {"Connection": "close"}


class _Unread:
    """Stands for a body that did not come, so that the application tells of it as of any other problem."""

    def __init__(self, code: str, detail: str) -> None:
        self._code, self._detail = code, detail

    def read(self, size: int = -1) -> NoReturn:
        raise HttpError(self._code, self._detail, _CLOSE)


class Uploads:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._places = settings, asyncio.Semaphore(MOST_LARGE_BODIES)
        self._places_of = WeakValueDictionary[str, asyncio.Semaphore]()

    async def receive(self, environ: WSGIEnvironment, receive: Receive, until_answered: AsyncExitStack) -> bytes:
        """Sets `wsgi.input` only if the body cannot be had. Raises ConnectionError if the client has gone."""
        declared = environ.get("CONTENT_LENGTH", "")
        if declared.isdecimal() and int(declared) > LARGEST_BODY:
            return b""  # it is refused unread
        body, loop, seconds = bytearray(), asyncio.get_running_loop(), self._settings.body_seconds
        try:
            is_whole = await _read(receive, body, SMALL_BODY, deadline := loop.time() + seconds)
            if len(body) > SMALL_BODY:
                left = deadline - loop.time()
                if not await self._take_place(environ, until_answered):
                    environ["wsgi.input"] = _Unread("busy", "Too many large requests are in hand. Try again shortly.")
                    return b""
                if not is_whole:
                    await _read(receive, body, LARGEST_BODY, loop.time() + left)
        except TimeoutError:
            environ["wsgi.input"] = _Unread("too-slow", f"Send the whole body within {seconds} s.")
            return b""
        environ["CONTENT_LENGTH"] = str(len(body))
        return bytes(body)

    async def _take_place(self, environ: WSGIEnvironment, until_answered: AsyncExitStack) -> bool:
        client = client_of(environ, self._settings)
        own = self._places_of.setdefault(client, asyncio.Semaphore(MOST_LARGE_BODIES_A_CLIENT))
        try:
            async with asyncio.timeout(self._settings.wait_seconds):
                await until_answered.enter_async_context(own)
                await until_answered.enter_async_context(self._places)
        except TimeoutError:
            return False
        return True


async def _read(receive: Receive, body: bytearray, most: int, deadline: float) -> bool:
    """Until the body ends or is longer than `most`. Gives whether it has ended."""
    async with asyncio.timeout_at(deadline):
        while len(body) <= most:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body += message["body"]
            if not message["more_body"]:
                return True
    return False
