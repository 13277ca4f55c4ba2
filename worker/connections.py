"""Two tempers of Redis client. Both follow the primary through a failover."""

from typing import Any, TypeAlias

import redis
from redis.backoff import ConstantBackoff, NoBackoff
from redis.connection import Connection, SSLConnection, UnixDomainSocketConnection
from redis.exceptions import OutOfMemoryError, ReadOnlyError, ResponseError
from redis.retry import Retry
from redis.sentinel import Sentinel, SentinelConnectionPool, SentinelManagedConnection

from worker.address import Address

Redis: TypeAlias = Any  # redis-py's own hints allow coroutines everywhere

MOST_CONNECTIONS = 1000  # more than the API has threads
SENTINEL_TIMEOUT = 0.3  # seconds, after which the next one is asked


class DemotedError(redis.ConnectionError):
    """The server has become a replica, and did nothing. So the command may be sent again, on a new connection."""


def impatient(url: str, timeout: float = 1.4) -> Redis:
    """For requests, which should hear at once that Redis is down."""
    once_more = Retry(NoBackoff(), 1, (DemotedError,))
    return _client(url, socket_timeout=timeout, socket_connect_timeout=min(timeout, 0.5), retry=once_more)


def patient(url: str) -> Redis:
    """For workers, which wait for Redis to come back. They time out only to leave a primary that has gone silent."""
    return _client(url, socket_timeout=12, socket_connect_timeout=2, retry=Retry(ConstantBackoff(0.5), -1))


class _LeavesReplicas(redis.connection.AbstractConnection):
    def read_response(self, *arguments: Any, **options: Any) -> Any:
        try:
            return super().read_response(*arguments, **options)
        except ResponseError as error:
            # Redis 6 wraps the errors of a script in one of its own.
            if isinstance(error, ReadOnlyError) or "-READONLY" in str(error) or str(error).startswith("UNBLOCKED"):
                self.disconnect()  # type: ignore[no-untyped-call]
                raise DemotedError("This Redis is a replica, and takes no writes.") from error
            if "-OOM" in str(error):
                raise OutOfMemoryError(str(error)) from error
            raise


class _Tcp(_LeavesReplicas, Connection):
    pass


class _Tls(_LeavesReplicas, SSLConnection):
    pass


class _Unix(_LeavesReplicas, UnixDomainSocketConnection):
    pass


class _AsksSentinel(SentinelManagedConnection):
    def _connect(self) -> Any:
        """redis-py would send a command again to the address that has just failed, without asking."""
        self.host, self.port = self.connection_pool.get_master_address()
        return super()._connect()  # type: ignore[no-untyped-call]


class _TcpBySentinel(_AsksSentinel, _Tcp):
    pass


class _TlsBySentinel(_AsksSentinel, _Tls):
    pass


def _client(url: str, **temper: Any) -> Redis:
    address = Address.of(url)
    options = {"max_connections": MOST_CONNECTIONS, "protocol": 2, "driver_info": None, **temper, **address.options}
    if address.sentinels:
        asking = {"socket_timeout": SENTINEL_TIMEOUT, "protocol": 2, "retry": Retry(NoBackoff(), 0)}
        sentinels = Sentinel(address.sentinels, sentinel_kwargs=asking | address.sentinel_options)
        options["connection_class"] = _TlsBySentinel if address.scheme == "rediss" else _TcpBySentinel
        pool = SentinelConnectionPool(address.service, sentinels, **options)  # type: ignore[no-untyped-call]
        return redis.Redis.from_pool(pool)
    options["connection_class"] = {"redis": _Tcp, "rediss": _Tls, "unix": _Unix}[address.scheme]
    return redis.Redis.from_pool(redis.ConnectionPool(**options))
