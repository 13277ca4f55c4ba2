"""One description of a route serves both Flask and the OpenAPI document."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from flask import Response

from dominolinks.schema.base import AnySchema, Json, JsonSchema

TEXT: JsonSchema = {"type": "string"}
BYTES: JsonSchema = {"type": "string", "format": "binary"}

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
    takes: AnySchema | None = None
    implied: tuple[str, ...] = ()  # fields of `takes` that the path settles, besides its variables
    status: int = 200
    is_job: bool = False
    may_be_cheap: bool = False  # then its view calls `require_thread` itself, when it is not
    needs_token: bool = False
    example: Callable[[], Json] = field(default=dict)  # of the fields that it takes
    further_examples: Mapping[str, Json] = field(default_factory=dict)  # of a body, by what each shows

    @property
    def variables(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)
