"""Sharing this process among its clients: the threads that may wait, and the work that is heavy."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from flask import Request

from service.http.clients import client_of, has_gone
from service.http.threads import require_thread
from service.settings import FEW_WAITING, MOST_HEAVY, MOST_WAITING, RESERVED_FOR_FEW, Settings
from worker.jobs import BusyError

T = TypeVar("T")


class WaitingRoom:
    """When it is full, a client with few waiting still gets in."""

    def __init__(self) -> None:
        self._waiting, self._lock = Counter[str](), threading.Lock()

    @contextmanager
    def place(self, client: str) -> Iterator[None]:
        with self._lock:
            places = MOST_WAITING + RESERVED_FOR_FEW if self._waiting[client] < FEW_WAITING else MOST_WAITING
            if self._waiting.total() >= places:
                raise BusyError("Too many requests are waiting. Try again shortly, or send Prefer: respond-async.")
            self._waiting[client] += 1
        try:
            yield
        finally:
            with self._lock:
                self._waiting[client] -= 1
                if not self._waiting[client]:
                    del self._waiting[client]


class HeavyWork:
    """Runs few at once, and one for each client, so that clients take turns."""

    def __init__(self, room: WaitingRoom, settings: Settings) -> None:
        self._room, self._settings = room, settings
        # Always the same threads, because the allocator keeps for each thread what that thread has once used.
        self._threads = ThreadPoolExecutor(MOST_HEAVY, "heavy")
        self._turns, self._lock = WeakValueDictionary[str, threading.Semaphore](), threading.Lock()

    def do(self, request: Request, work: Callable[[], T]) -> T:
        require_thread(request.environ)
        client = client_of(request.environ, self._settings)
        with self._lock:
            turn = self._turns.setdefault(client, threading.Semaphore())
        with self._room.place(client):
            if not turn.acquire(timeout=self._settings.wait_seconds):
                raise BusyError("Your earlier requests are still being worked on. Send fewer at once.")
            try:
                if has_gone(request.environ):
                    raise BusyError("The connection was closed before this request's turn came.")
                return self._threads.submit(work).result()
            finally:
                turn.release()
