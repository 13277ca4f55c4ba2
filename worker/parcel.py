"""An outcome as Redis holds it: compressed, and in pieces, so that a large one is never held whole to be sent."""

import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dominolinks.render.pictures import MEDIA_TYPES
from worker.defaults import PIECE, SMALL_RESULT
from worker.outcome import JSON, Outcome

GZIP = "gzip"
_GZIP_FRAME = 31  # zlib's name for it
_COMPRESSIBLE = (JSON, MEDIA_TYPES["svg"])


class Label(NamedTuple):
    media_type: str
    filename: str
    created: str
    encoding: str  # GZIP, or none
    size: int  # of the body
    stored_size: int


class Parcel(NamedTuple):
    label: Label
    pieces: Iterable[bytes]  # when it comes from Redis, they can be gone through once

    @classmethod
    def plain(cls, outcome: Outcome) -> "Parcel":
        """As a job of format 1 has it."""
        media_type, body, filename, created = outcome
        return cls(Label(media_type, filename, created, "", len(body), len(body)), [body])

    @classmethod
    def packed(cls, outcome: Outcome) -> "Parcel":
        label, [body] = cls.plain(outcome)
        if label.size > SMALL_RESULT and label.media_type in _COMPRESSIBLE:
            body = zlib.compress(body, wbits=_GZIP_FRAME)
            label = label._replace(encoding=GZIP, stored_size=len(body))
        return cls(label, [body[begin : begin + PIECE] for begin in range(0, len(body) or 1, PIECE)])

    def unpacked(self) -> Iterator[bytes]:
        """The body, a piece at a time."""
        if not self.label.encoding:
            yield from self.pieces
            return
        inflater = zlib.decompressobj(_GZIP_FRAME)
        for piece in self.pieces:
            while part := inflater.decompress(piece, PIECE):
                yield part
                piece = inflater.unconsumed_tail

    def opened(self) -> Outcome:
        return Outcome(self.label.media_type, b"".join(self.unpacked()), self.label.filename, self.label.created)
