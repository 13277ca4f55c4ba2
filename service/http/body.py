"""The bytes of a request's body."""

from flask import Request

from service.http.problems import HttpError
from service.settings import LARGEST_BODY


def read_body(request: Request) -> bytes:
    """A chunked body tells no length, so read one byte past the limit to see whether it ends."""
    length, stream = request.environ.get("CONTENT_LENGTH", ""), request.environ["wsgi.input"]
    declared = int(length) if length.isdecimal() else None
    content = b""
    if declared is None or declared <= LARGEST_BODY:
        wanted = LARGEST_BODY + 1 if declared is None and "wsgi.input_terminated" in request.environ else declared or 0
        while len(content) < wanted and (chunk := stream.read(wanted - len(content))):
            content += chunk
    if max(declared or 0, len(content)) > LARGEST_BODY:
        raise HttpError("too-large", "Send at most 1 MiB.", {"Connection": "close"})
    return content
