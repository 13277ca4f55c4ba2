"""The marshmallow base schema and fields: generous about how a value is typed, strict about what it means."""

import datetime
import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any, ClassVar, NamedTuple

import marshmallow
from marshmallow import ValidationError, fields

from dominolinks.core.difficulty import LEVELS
from dominolinks.core.errors import Fault, InvalidError
from dominolinks.schema.typed import TYPED_DOMINO, read_domino, read_place, split_list
from dominolinks.text.words import either, quoted

LONGEST_LABEL = 200  # a seed or a title
MOST_FAULTS = 20

JsonSchema = dict[str, Any]


class Schema(marshmallow.Schema):
    """Reads null as left out, and names the field that a misspelt one may have meant."""

    @cached_property
    def names(self) -> set[str]:
        return {field.data_key or attribute for attribute, field in self.load_fields.items()}

    def load(self, data: Any, **options: Any) -> Any:
        """Field by field, without marshmallow's hooks and partial loads, which take longer than a `check` does."""
        if not isinstance(data, dict):
            raise ValidationError("Give an object with named fields here.")
        if not data.keys() <= self.names:
            unknown = [name for name in data if name not in self.names][:MOST_FAULTS]
            raise ValidationError({str(name)[:60]: [_unknown(name, sorted(self.names))] for name in unknown})
        stated = self.prepare({name: value for name, value in data.items() if value is not None})
        loaded, faults = {}, {}
        for attribute, field in self.load_fields.items():
            name = field.data_key or attribute
            try:
                value = field.deserialize(stated.get(name, marshmallow.missing))
            except ValidationError as error:
                faults[name] = _messages(error)
            else:
                if value is not marshmallow.missing:
                    loaded[attribute] = value
        if faults:
            raise ValidationError(faults)
        return self.build(loaded)

    def prepare(self, data: dict[str, Any]) -> dict[str, Any]:
        return data

    def build(self, loaded: dict[str, Any]) -> Any:
        """Turn valid fields into the value that they stand for."""
        return loaded


def _unknown(name: object, known: list[str]) -> str:
    if close := difflib.get_close_matches(str(name)[:60].lower(), known, n=1):
        return f"There is no such field. Did you mean {close[0]}?"
    return f"There is no such field. Use {either(known)}." if known else "Leave this out: no field is taken here."


@cache
def instance(schema: type[Schema]) -> Schema:
    return schema()


def load(schema: type[Schema], data: object) -> Any:
    try:
        return instance(schema).load(data)
    except ValidationError as error:
        faults = list(_faults(_messages(error), ""))[:MOST_FAULTS]
        said = [f"{fault.at[1:]}: {fault.message}" if fault.at else fault.message for fault in faults[:3]]
        raise InvalidError(" ".join(said), faults) from None


def dump(schema: type[Schema], value: object) -> Any:
    return instance(schema).dump(value)


def _messages(error: ValidationError) -> object:
    return {error.field_name: error.messages}


def _faults(messages: object, pointer: str) -> Iterator[Fault]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            step = "" if name == "_schema" else "/" + str(name).replace("~", "~0").replace("/", "~1")
            yield from _faults(inner, pointer + step)
    elif isinstance(messages, list):
        for inner in messages:
            yield from _faults(inner, pointer)
    else:
        yield Fault("invalid", str(messages), pointer)


class Notation(NamedTuple):
    """How one sort of value is read and written, with the JSON Schema of each direction."""

    read: Callable[[Any], Any]  # raises ValueError with what to change
    accepts: JsonSchema
    write: Callable[[Any], Any] = lambda value: value
    shape: JsonSchema | None = None  # of the output, where it is narrower than the input
    typed: str = r"[^\s,;]+"  # one item of a list that is typed as a single string

    @property
    def output(self) -> JsonSchema:
        return self.shape or self.accepts


class Value(fields.Field[Any]):
    default_error_messages: ClassVar = {"required": "This field is needed."}  # type: ignore[misc]

    def __init__(self, notation: Notation, about: str = "", *, default: Any = marshmallow.missing, **options: Any):
        super().__init__(load_default=default, metadata={"description": about} if about else {}, **options)
        self.notation = notation

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> Any:
        try:
            return self.notation.read(value)
        except ValueError as error:
            raise ValidationError(str(error)) from None

    def _serialize(self, value: Any, attr: str | None, obj: Any, **options: Any) -> Any:
        return None if value is None else self.notation.write(value)


def _whole_number(value: object) -> int | None:
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and re.fullmatch(r"\s*[+-]?\d{1,18}\s*", value):
        return int(value)
    return None


def integer(lowest: int, highest: int) -> Notation:
    def read(value: object) -> int:
        number = _whole_number(value)
        if number is None or not lowest <= number <= highest:
            raise ValueError(f"Give a whole number from {lowest} to {highest:,}, not {quoted(value)}.")
        return number

    return Notation(read, {"type": "integer", "minimum": lowest, "maximum": highest})


def choice(values: Iterable[Any], spelling: Callable[[str], str] = str) -> Notation:
    """One of some numbers, or of some names in any case."""
    by_name = {str(value): value for value in values}
    plain = [value if type(value) is int else name for name, value in by_name.items()]

    def read(value: object) -> Any:
        name = spelling(value.strip().lower()) if isinstance(value, str) else str(_whole_number(value))
        if name not in by_name:
            raise ValueError(f"Use {either(by_name)}, not {quoted(value)}.")
        return by_name[name]

    return Notation(read, {"type": "integer" if type(plain[0]) is int else "string", "enum": plain})


def text(longest: int = LONGEST_LABEL) -> Notation:
    def read(value: object) -> str:
        if type(value) is int and abs(value) < 10**longest:
            return str(value)
        if not isinstance(value, str):
            raise ValueError(f"Give text of at most {longest:,} characters.")
        if len(value) > longest:
            raise ValueError(f"Shorten this from {len(value):,} characters to at most {longest:,}.")
        if re.search("[\ud800-\udfff]", value):
            raise ValueError("This text holds half of a character. Send it as UTF-8.")
        return value

    return Notation(read, {"type": "string", "maxLength": longest})


def list_of(item: Notation, most: int, fewest: int = 0) -> Notation:
    """A JSON list, or all of it typed as one string."""

    def read(value: object) -> tuple[Any, ...]:
        entries = split_list(value, item.typed) if isinstance(value, str) else value
        if not isinstance(entries, list | tuple):
            raise ValueError(f"Give a list, not {quoted(value)}.")
        if not fewest <= len(entries) <= most:
            allowed = f"from {fewest} to {most:,}" if fewest < most else most
            raise ValueError(f"Give {allowed} of these, not {len(entries):,}.")
        items = []
        for index, entry in enumerate(entries):
            try:
                items.append(item.read(entry))
            except ValueError as error:
                raise ValidationError({index: [str(error)]}) from None
            except ValidationError as error:
                raise ValidationError({index: _messages(error)}) from None
        return tuple(items)

    listed = {"type": "array", "items": item.accepts, "minItems": fewest, "maxItems": most}
    return Notation(
        read,
        {"anyOf": [listed, {"type": "string"}]},
        lambda items: [item.write(entry) for entry in items],
        {"type": "array", "items": item.output},
    )


def _read_flag(value: object) -> bool:
    name = str(value).strip().lower() if isinstance(value, str | int) else ""
    if name not in ("true", "1", "yes", "on", "false", "0", "no", "off"):
        raise ValueError(f"Use true or false, not {quoted(value)}.")
    return name in ("true", "1", "yes", "on")


def _read_date(value: object) -> datetime.date:
    if type(value) is datetime.date:
        return value
    match = re.fullmatch(r"\s*(\d{4})-(\d\d?)-(\d\d?)\s*", value) if isinstance(value, str) else None
    if not match:
        raise ValueError(f"Write the date as year-month-day, such as 2027-02-28, not {quoted(value)}.")
    try:
        return datetime.date(*map(int, match.groups()))
    except ValueError as error:
        raise ValueError(f"There is no date {match[0].strip()}: {error}.") from None


def _pair(square: JsonSchema) -> JsonSchema:
    return {"type": "array", "items": square | {"minimum": 0, "maximum": 9}, "minItems": 2, "maxItems": 2}


_DOMINO, _PLACE, _TYPED = _pair({"type": "integer"}), _pair({"type": ["integer", "null"]}), {"type": "string"}
DOMINO = Notation(read_domino, {"anyOf": [_DOMINO, _TYPED]}, list, _DOMINO, TYPED_DOMINO)
PLACE = Notation(read_place, {"anyOf": [_PLACE, _TYPED, {"type": "null"}]}, list, _PLACE, TYPED_DOMINO)
FLAG = Notation(_read_flag, {"type": "boolean"})
DATE = Notation(_read_date, {"type": "string", "format": "date"})
SEED = text()._replace(accepts={"anyOf": [text().accepts, {"type": "integer"}]})


def nullable(notation: Notation) -> Notation:
    def or_null(schema: JsonSchema) -> JsonSchema:
        return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}

    return notation._replace(accepts=or_null(notation.accepts), shape=or_null(notation.output))


def nested(schema: type[Schema], spell_out: Callable[[str], object] | None = None) -> Notation:
    """An object. With `spell_out` it may be typed as a string too."""

    def read(value: object) -> Any:
        return instance(schema).load(spell_out(value) if spell_out and isinstance(value, str) else value)

    reference = {"$ref": schema}  # the OpenAPI document gives it a name
    accepts = {"anyOf": [reference, _TYPED]} if spell_out else reference
    return Notation(read, accepts, lambda value: dump(schema, value), reference)


class CommonOptions(Schema):
    difficulty = Value(choice(LEVELS), "The hardest technique needed. Medium, unless a start or max_clues is given.")
    generator = Value(choice([1]), "Which generator turns the seed into puzzles.", default=1)
