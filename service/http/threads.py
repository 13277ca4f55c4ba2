"""A request starts on the server's event loop, because handing it to a thread costs as much as a cheap answer."""

from wsgiref.types import WSGIEnvironment

IS_ON_THE_LOOP = "dominolinks.is_on_the_loop"  # in the WSGI environment


class NeedsThread(BaseException):
    """No error, so Flask lets it through. The server starts the request again, in a thread."""


def require_thread(environ: WSGIEnvironment) -> None:
    """Call this before anything that waits, takes long or changes something."""
    if environ.get(IS_ON_THE_LOOP):
        raise NeedsThread
