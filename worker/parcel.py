"""An outcome as Redis holds it: compressed, and in pieces, so that a large one is never held whole to be sent."""

import json
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dominolinks.render.pictures import MEDIA_TYPES
from worker.defaults import PIECE, SMALL_RESULT
from worker.outcome import JSON, PROBLEM, Outcome, to_json

GZIP = "gzip"
_GZIP_FRAME = 31  # zlib's name for it
_COMPRESSIBLE = (JSON, MEDIA_TYPES["svg"])
# Release 1.0 looks at no job's format. During an upgrade, its API finds this where it would take a piece for the whole.
_FOR_RELEASE_1 = Outcome(PROBLEM, b'{"code":"busy","detail":"The service is being upgraded. Ask again shortly."}')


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

    @classmethod
    def begun_by(cls, entry: dict[bytes, bytes]) -> "Parcel":
        """With only the piece that is in the first entry of its stream."""
        if b"label" in entry:
            return cls(Label(**json.loads(entry[b"label"])), [entry[b"piece"]])
        media_type, body, filename, created = (entry[name.encode()] for name in Outcome._fields)
        return cls.plain(Outcome(media_type.decode(), body, filename.decode(), created.decode()))

    def entries(self) -> tuple[dict[str, object], list[bytes]]:
        """The first entry of its stream, and the pieces that follow."""
        first, *later = self.pieces
        if not later and not self.label.encoding:
            return self.opened()._asdict(), []
        return _FOR_RELEASE_1._asdict() | {"label": to_json(self.label._asdict()), "piece": first}, later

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
