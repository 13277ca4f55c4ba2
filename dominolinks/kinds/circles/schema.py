"""The JSON shapes of circles."""

from typing import Any

from marshmallow import ValidationError

from dominolinks.core.dominoes import HIGHEST_NUMBER, write
from dominolinks.kinds.circles.generate import CLUE_STYLES, size_fault
from dominolinks.kinds.circles.rules import CIRCLES, MOST_COPIES, MOST_DOMINOES, Answer, Start, padded
from dominolinks.schema.fields import PLACE, CommonOptions, Schema, Value, choice, integer, list_of

SET_SIZE = choice(HIGHEST_NUMBER)
COPIES = integer(1, MOST_COPIES)


class Size(Schema):
    set_size = Value(SET_SIZE, "Dominoes in the set.", default=10)
    copies = Value(COPIES, f"Sets in each circle, up to {MOST_DOMINOES} dominoes.", default=1)


class CirclesOptions(Size, CommonOptions):
    clue_style = Value(choice(CLUE_STYLES), "Clues are whole dominoes, or single squares.", default=CLUE_STYLES[0])
    max_clues = Value(integer(1, 2 * MOST_DOMINOES), "Search for a puzzle with at most this many clues.")


class CirclesAnswer(Schema):
    outer = Value(list_of(PLACE, MOST_DOMINOES), "Clockwise from the top. A short circle is empty from there on.")
    inner = Value(list_of(PLACE, MOST_DOMINOES), "Clockwise, beginning half a domino after the top.")

    def build(self, loaded: dict[str, Any]) -> Any:
        return Answer(loaded.get("outer", ()), loaded.get("inner", ()))


class _StartSize(Schema):
    set_size = Value(SET_SIZE, "Dominoes in the set. It may be left out if a circle is written at full length.")
    copies = Value(COPIES, "Sets in each circle.", default=1)


class CirclesStart(CirclesAnswer, _StartSize):
    def build(self, loaded: dict[str, Any]) -> Start:
        circles, copies = super().build(loaded), loaded["copies"]
        written = max(map(len, circles))
        set_size = loaded.get("set_size", written // copies if written % copies == 0 else 0)
        if set_size not in HIGHEST_NUMBER:
            raise ValidationError("Give the size of the set, such as 6 or 10.", "set_size")
        if fault := size_fault(set_size, copies):
            raise ValidationError(fault, "copies")
        length, highest = set_size * copies, HIGHEST_NUMBER[set_size]
        for name, circle in zip(CIRCLES, circles):
            if len(circle) > length:
                raise ValidationError(f"This circle has room for {length} dominoes, not {len(circle)}.", name)
            for index, place in enumerate(circle):
                if any(number is not None and not 1 <= number <= highest for number in place):
                    message = f"{write(place)} is not in the set of {set_size}: its numbers are 1 to {highest}."
                    raise ValidationError({name: {index: [message]}})
        return Start(set_size, copies, padded(circles.outer, length), padded(circles.inner, length))
