"""A result is declared once, as a dataclass. Its JSON and its JSON Schema both follow from the annotations.

| annotation                 | means                                                        |
| `Annotated[int, "words"]`  | a description                                                |
| `Annotated[X, notation]`   | written by that notation                                     |
| a type variable            | written by the notation that it is bound to, such as a start |
| `X | Omitted`              | the field may be left out, where `X | None` writes null      |
| `Annotated[X, INLINE]`     | the fields of X, among those of its holder                   |
"""

import datetime
import enum
from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from dominolinks.schema.base import Json, JsonSchema, Named, Notation, as_it_is


class Omitted(enum.Enum):
    OMITTED = enum.auto()


OMITTED: Final = Omitted.OMITTED
INLINE: Final = object()

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean"}


class Writer(NamedTuple):
    write: Callable[[Any], Any]
    shape: JsonSchema
    is_bound: bool = False  # it differs with the bindings, so its name takes their prefix


class Writers:
    def __init__(self, prefix: str = "", bindings: Mapping[object, Notation[Any] | type] | None = None) -> None:
        """`bindings` say what each type variable stands for."""
        self._prefix, self._bindings = prefix, bindings or {}
        self._made: dict[type, Writer] = {}

    def of(self, result_type: type) -> Writer:
        if result_type not in self._made:
            self._made[result_type] = self._record(result_type)
        return self._made[result_type]

    def write(self, result: object) -> Json:
        written: Json = self.of(type(result)).write(result)
        return written

    def _record(self, result_type: type) -> Writer:
        hints = get_type_hints(result_type, include_extras=True)
        writers = {name: self._writer(hint) for name, hint in hints.items()}
        inline = {name for name, hint in hints.items() if INLINE in get_args(hint)}

        def write(result: object) -> Json:
            written: Json = {}
            for name, writer in writers.items():
                if name in inline:
                    written |= writer.write(getattr(result, name))
                elif (value := getattr(result, name)) is not OMITTED:
                    written[name] = writer.write(value)
            return written

        properties, required = dict[str, JsonSchema](), list[str]()
        for name, writer in writers.items():
            if name in inline:
                properties |= writer.shape["$ref"].shape["properties"]
                required += writer.shape["$ref"].shape["required"]
            else:
                properties[name] = writer.shape
                required += [] if _may_be_omitted(hints[name]) else [name]
        is_bound = any(writer.is_bound for writer in writers.values())
        name = (self._prefix if is_bound else "") + result_type.__name__.removesuffix("Result")
        shape = {"type": "object", "properties": properties, "required": required}
        return Writer(write, Named(name, shape).reference, is_bound)

    def _writer(self, hint: Any) -> Writer:
        origin, arguments = get_origin(hint) or hint, get_args(hint)
        if isinstance(hint, Notation):
            return Writer(hint.write, hint.output)
        if isinstance(hint, TypeVar):
            return self._writer(self._bindings[hint])._replace(is_bound=True)
        if origin is Annotated:
            return self._annotated(*arguments)
        if origin in (Union, UnionType):
            return self._union([each for each in arguments if each is not Omitted])
        if origin is Literal:
            return Writer(as_it_is, {"type": _SCALARS[type(arguments[0])], "enum": list(arguments)})
        if origin is Sequence:
            item = self._writer(arguments[0])
            return Writer(lambda items: list(map(item.write, items)), _array(item.shape), item.is_bound)
        if origin is Mapping:
            types = [_SCALARS[each] for each in get_args(arguments[1]) or arguments[1:]]
            return Writer(dict, {"type": "object", "additionalProperties": {"type": types}})
        if origin is datetime.date:
            return Writer(datetime.date.isoformat, {"type": "string", "format": "date"})
        if issubclass(origin, enum.Enum):
            return Writer(str, {"type": "string", "enum": list(map(str, origin))})
        if is_dataclass(origin) or issubclass(origin, tuple):
            return self.of(origin)
        return Writer(as_it_is, {"type": _SCALARS[origin]})

    def _annotated(self, hint: object, *notes: object) -> Writer:
        writer = self._writer(next((note for note in notes if isinstance(note, Notation | TypeVar)), hint))
        about = next((note for note in notes if isinstance(note, str)), None)
        return writer._replace(shape=writer.shape | {"description": about}) if about else writer

    def _union(self, choices: list[object]) -> Writer:
        [writer] = [self._writer(choice) for choice in choices if choice is not NoneType]
        if NoneType not in choices:
            return writer
        is_scalar = writer.shape.keys() == {"type"}
        shape = {"type": [writer.shape["type"], "null"]} if is_scalar else {"anyOf": [writer.shape, {"type": "null"}]}
        return Writer(lambda value: None if value is None else writer.write(value), shape, writer.is_bound)


def _array(item: JsonSchema) -> JsonSchema:
    return {"type": "array", "items": item}


def _may_be_omitted(hint: object) -> bool:
    return _may_be_omitted(get_args(hint)[0]) if get_origin(hint) is Annotated else Omitted in get_args(hint)


PLAIN = Writers()  # for results that hold nothing of any one kind
