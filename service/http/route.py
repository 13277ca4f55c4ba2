"""One description of a route serves both Flask and the OpenAPI document."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from flask import Response

from dominolinks.engine.kind import Json
from dominolinks.schema.fields import JsonSchema, Schema

View: TypeAlias = Callable[..., Response]  # takes the Request, and the parts of the path by name


@dataclass(frozen=True)
class Route:
    method: str
    path: str  # with {braces} round its variable parts
    name: str  # the operationId, which generated clients use
    summary: str
    view: View
    gives: Mapping[str, JsonSchema]  # by media type
    tag: str = "service"
    takes: type[Schema] | None = None
    hidden: tuple[str, ...] = ()  # fields of `takes` that come from the path
    status: int = 200
    is_job: bool = False
    needs_token: bool = False
    example: Callable[[], Json] = field(default=dict)  # of the fields that it takes
