"""A request as it was loaded, to be stored: padding and long spellings are gone, and it loads to the same again."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from marshmallow import post_load

from dominolinks.schema.base import AnySchema, Json, Schema, instance, load

T = TypeVar("T")

SHORT = 100  # characters of JSON; such a field is kept as it was sent, which costs nothing


class Loaded(NamedTuple, Generic[T]):
    request: T
    restated: Callable[[], Json]  # gives its fields


def load_to_store(schema: type[Schema[T]], fields: Json) -> Loaded[T]:
    request, values = load(_keeping_values(schema), fields)

    def restate(name: str, sent: object) -> object:
        field = instance(schema).inputs.get(name)
        if not field or field.name not in values or len(json.dumps(sent)) <= SHORT:
            return sent
        written = field.notation.write(values[field.name])
        # Pointers in errors follow the order as sent, so that is kept where it costs little.
        return written if 2 * len(json.dumps(written)) < len(json.dumps(sent)) else sent

    return Loaded(request, lambda: {name: restate(name, sent) for name, sent in fields.items()})


@cache
def _keeping_values(schema: AnySchema) -> AnySchema:
    """It loads the request, and the value of each field that went into it."""

    def build(self: Any, loaded: Json, **_: object) -> tuple[object, Json]:
        return schema.build(self, dict(loaded)), loaded  # type: ignore[attr-defined]

    return type(schema.__name__, (schema,), {"build": post_load(build)})
