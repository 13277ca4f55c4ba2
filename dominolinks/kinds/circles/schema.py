"""The JSON shapes of circles."""

from marshmallow import ValidationError, post_load

from dominolinks.core.dominoes import HIGHEST_NUMBER, write
from dominolinks.kinds.circles.options import COPIES, SET_SIZE, size_fault
from dominolinks.kinds.circles.rules import CIRCLES, MOST_DOMINOES, Answer, Circle, Start, padded
from dominolinks.schema.base import Json, Schema, Value
from dominolinks.schema.notation import PLACE, list_of

_CIRCLE = list_of(PLACE, MOST_DOMINOES)
_OUTER = Value(_CIRCLE, "Clockwise from the top. A short circle is empty from there on.")
_INNER = Value(_CIRCLE, "Clockwise, beginning half a domino after the top.")


class CirclesAnswer(Schema[Answer]):
    outer, inner = _OUTER, _INNER

    @post_load
    def build(self, loaded: Json, **_: object) -> Answer:
        return Answer(loaded.get("outer", ()), loaded.get("inner", ()))


class CirclesStart(Schema[Start]):
    set_size = Value(SET_SIZE, "Dominoes in the set. It may be left out if a circle is written at full length.")
    copies = Value(COPIES, "Sets in each circle.", default=1)
    outer, inner = _OUTER, _INNER

    @post_load
    def build(self, loaded: Json, **_: object) -> Start:
        circles, copies = [loaded.get(name, ()) for name in CIRCLES], loaded["copies"]
        written = max(map(len, circles))
        set_size = loaded.get("set_size", written // copies if written % copies == 0 else 0)
        if set_size not in HIGHEST_NUMBER:
            raise ValidationError("Give the size of the set, such as 6 or 10.", "set_size")
        if fault := size_fault(set_size, copies):
            raise ValidationError(fault, "copies")
        outer, inner = (_fitted(name, circle, set_size, copies) for name, circle in zip(CIRCLES, circles))
        return Start(set_size, copies, outer, inner)


def _fitted(name: str, circle: Circle, set_size: int, copies: int) -> Circle:
    length, highest = set_size * copies, HIGHEST_NUMBER[set_size]
    if len(circle) > length:
        raise ValidationError(f"This circle has room for {length} dominoes, not {len(circle)}.", name)
    for index, place in enumerate(circle):
        if any(number is not None and not 1 <= number <= highest for number in place):
            message = f"{write(place)} is not in the set of {set_size}: its numbers are 1 to {highest}."
            raise ValidationError({name: {index: [message]}})
    return padded(circle, length)
