"""Every Redis key of ours. rq and the rate limiter add theirs, under `rq:` and `LIMITS:`."""

PREFIX = "dominolinks:"
TOTALS = PREFIX + "totals"  # a hash of counters for /metrics
LINES = PREFIX + "lines"  # a sorted set, by text, of "client queue number rq-id" for each job that waits its turn
NOTHING = PREFIX + "nothing"  # never set: deleting it is a write that changes nothing


def job(job_id: str) -> str:
    """A hash: what was asked, its status, and its progress."""
    return f"{PREFIX}job:{job_id}"


def outcome(job_id: str) -> str:
    """A stream, with an entry for each piece, so that any number of requests can block on it."""
    return f"{PREFIX}job:{job_id}:outcome"


def lease(job_id: str) -> str:
    """There for as long as a worker is known to have the job."""
    return f"{PREFIX}job:{job_id}:lease"


def unfinished(queue: str) -> str:
    """A sorted set of the accepted jobs that have no outcome yet, by age."""
    return f"{PREFIX}unfinished:{queue}"


def staffed(queue: str) -> str:
    """There for as long as the queue is known to have a worker."""
    return f"{PREFIX}staffed:{queue}"


def staffed_on(host: str, queue: str) -> str:
    return f"{staffed(queue)}:{host}"


def usage(client: str) -> str:
    """A hash: the bytes of the client's jobs, by the hour by which they will have expired."""
    return f"{PREFIX}usage:{client}"


def idempotency(digest: str) -> str:
    return f"{PREFIX}idempotency:{digest}"


def game(kind: str, game_id: str) -> str:
    return f"{PREFIX}game:{kind}:{game_id}"


def stock(kind: str, generator: int, part: str) -> str:
    """`ready` is a list of puzzles, `seen` a sorted set of their ids, and `ordered` a flag while a refill is due."""
    return f"{PREFIX}stock:{kind}:{generator}:{part}"


def stock_of_release_1(kind: str) -> list[str]:
    """These named no generator, and never expire."""
    return [f"{PREFIX}stock:{kind}:{part}" for part in ("ready", "seen")]
