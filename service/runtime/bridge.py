"""Flask behind an event loop, which waits for slow clients and notices those that leave. WSGI alone can do neither."""

import asyncio
import io
import logging
import sys
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from typing import Any, TypeAlias
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from redis.exceptions import RedisError

from dominolinks.core.errors import DominoLinksError
from service.http.clients import IS_GONE
from service.http.responses import Stream
from service.http.threads import IS_ON_THE_LOOP, NeedsThread
from service.http.uploads import Message, Receive, Uploads
from service.settings import THREADS, Settings

Send: TypeAlias = Callable[[Message], Awaitable[None]]

WATCH_AFTER = 0.1  # seconds: most requests are answered sooner, and are spared the cost of watching
_MAY_BE_CHEAP = ("/v1/", "/health")  # these routes say when they need a thread; pages and files do not

log = logging.getLogger(__name__)


class _Watch:
    """For the client's leaving."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._task: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(WATCH_AFTER, self._begin)

    def is_gone(self) -> bool:
        return self._task is not None and self._task.done()

    def end(self) -> None:
        self._timer.cancel()
        if self._task:
            self._task.cancel()

    def _begin(self) -> None:
        self._task = asyncio.create_task(self._await_leaving())

    async def _await_leaving(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass


class Bridge:
    """An ASGI application."""

    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app, self._uploads, self._threads = app, Uploads(settings), ThreadPoolExecutor(THREADS, "request")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ, body = _environ(scope), b""
        async with AsyncExitStack() as until_answered:
            if scope["method"] == "POST":
                try:
                    body = await self._uploads.receive(environ, receive, until_answered)
                except ConnectionError:  # nobody will read this, but granian logs a request that gets no answer
                    await _send_whole({"type": "http.response.start", "status": 400, "headers": []}, [], send)
                    return
            if environ["PATH_INFO"].startswith(_MAY_BE_CHEAP):
                with suppress(NeedsThread):
                    await _send_whole(*self._answer(environ | {IS_ON_THE_LOOP: True}, body), send)
                    return
            watch = _Watch(receive)
            try:
                head, answer = await self._in_thread(self._answer, environ | {IS_GONE: watch.is_gone}, body)
                await until_answered.aclose()
                if isinstance(answer, Stream):
                    await self._stream(head, answer, send, watch)
                else:
                    await _send_whole(head, answer, send)
            finally:
                watch.end()

    def _answer(self, environ: WSGIEnvironment, body: bytes) -> tuple[Message, Iterable[bytes]]:
        environ.setdefault("wsgi.input", io.BytesIO(body))
        head: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], error: object = None) -> Any:
            head["status"] = int(status[:3])
            head["headers"] = [(name.encode(), value.encode("latin-1")) for name, value in headers]

        return head, self._app(environ, start_response)

    async def _stream(self, head: Message, pieces: Stream, send: Send, watch: _Watch) -> None:
        """A piece is made only when the one before has been taken, and no thread waits for that."""
        try:
            await send(head)
            while not watch.is_gone() and (piece := await self._in_thread(next, pieces, b"")):
                await send({"type": "http.response.body", "body": piece, "more_body": True})
        except (DominoLinksError, RedisError) as error:  # the client sees that it is short of its Content-Length
            log.warning("A result was cut short: %s", error)
        finally:
            await send({"type": "http.response.body"})
            await self._in_thread(pieces.close)

    def _in_thread(self, function: Callable[..., Any], *arguments: object) -> Awaitable[Any]:
        return asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)


async def _send_whole(head: Message, body: Iterable[bytes], send: Send) -> None:
    await send(head)
    await send({"type": "http.response.body", "body": b"".join(body)})


def _environ(scope: Message) -> WSGIEnvironment:
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input_terminated": True,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    for header, value in scope["headers"]:
        name, text = header.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        if name not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            name = f"HTTP_{name}"
        environ[name] = f"{environ[name]},{text}" if name in environ else text
    return environ
