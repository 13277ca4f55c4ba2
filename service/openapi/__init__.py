"""The OpenAPI document, from the routes and their schemas."""

import re
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

import marshmallow

from dominolinks.engine.kind import Json
from dominolinks.schema.fields import JsonSchema, Schema, Value, instance
from service.http.route import Route
from service.routes import shapes
from worker.outcome import JSON, PROBLEM

_ABOUT = """Domino puzzles with exactly one solution: circles, Domilogue and Fives.

Dominoes may be typed as `"12"`, `"1|2"` or `"1."`, and a whole list as one string. Answers always use `[1, 2]`.
Every search runs as a job, which the request waits for unless it sends `Prefer: respond-async`.
Every error is `application/problem+json`, with a stable `code` and a `detail` that says what to change."""

_HEADERS = {
    "Prefer": "`respond-async` gives a job at once; with `wait=n`, only after n seconds.",
    "Idempotency-Key": "For 24 hours, the same key with the same request joins the same job.",
}


def document(routes: Iterable[Route]) -> Json:
    builder, paths = _Builder(), dict[str, Json]()
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = builder.operation(route)
    security = {
        "apiKey": {"type": "apiKey", "in": "header", "name": "X-API-Key", "description": "If the server has keys."},
        "seat": {"type": "http", "scheme": "bearer", "description": "The token of a seat in a game."},
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Domino Links",
            "version": version("dominolinks"),
            "description": _ABOUT,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "security": [{}, {"apiKey": []}],
        "paths": paths,
        "components": {"schemas": dict(sorted(builder.schemas.items())), "securitySchemes": security},
    }


class _Builder:
    def __init__(self) -> None:
        self.schemas: dict[str, JsonSchema] = {}

    def operation(self, route: Route) -> Json:
        operation: Json = {"operationId": route.name, "summary": route.summary, "tags": [route.tag]}
        example = route.example()
        parameters = [_parameter(name, "path", shapes.TEXT, example) for name in re.findall(r"{(\w+)}", route.path)]
        if route.takes and route.method == "POST":
            name = route.takes.__name__
            self.schemas[name] = self._object(route.takes, "input", route.hidden)
            content: Json = {"schema": _reference(name)} | ({"example": example} if example else {})
            operation["requestBody"] = {"required": True, "content": {JSON: content}}
        elif route.takes:
            for name, schema in self._object(route.takes, "input", route.hidden)["properties"].items():
                in_words = schema["anyOf"][0] | {"description": schema["description"]} if "anyOf" in schema else schema
                parameters.append(_parameter(name, "query", in_words, example))
        for name in list(_HEADERS)[: route.is_job * (1 + (route.method == "POST"))]:
            parameters.append(_parameter(name, "header", shapes.about(shapes.TEXT, _HEADERS[name]), {}))
        if parameters:
            operation["parameters"] = parameters
        if route.needs_token:
            operation["security"] = [{"seat": []}, {"seat": [], "apiKey": []}]
        return operation | {"responses": self._responses(route)}

    def _responses(self, route: Route) -> Json:
        def response(description: str, gives: Any) -> Json:
            content = {media: {"schema": self._resolved(schema, "output")} for media, schema in gives.items()}
            return {"description": description, "content": content}

        # Client generators that know no PDF or PNG fall back on this type, and hand over the bytes.
        as_bytes = {"application/octet-stream": shapes.BYTES} if shapes.BYTES in route.gives.values() else {}
        responses = {str(route.status): response(route.summary, {**as_bytes, **route.gives})}
        if route.is_job:
            responses["202"] = response("The job, as Prefer asked", {JSON: shapes.JOB})
        return responses | {"default": response("A problem", {PROBLEM: shapes.PROBLEM})}

    def _object(self, schema: type[Schema], direction: str, hidden: Iterable[str] = ()) -> JsonSchema:
        properties, required = {}, []
        fields = instance(schema).load_fields if direction == "input" else instance(schema).dump_fields
        for attribute, field in fields.items():
            assert isinstance(field, Value)
            if (name := field.data_key or attribute) in hidden:
                continue
            shape = field.notation.accepts if direction == "input" else field.notation.output
            if direction == "input":
                shape = {**shape, **field.metadata}
                shape |= {} if field.load_default is marshmallow.missing else {"default": field.load_default}
            properties[name] = self._resolved(shape, direction)
            if field.required or direction == "output":
                required.append(name)
        closed = {"additionalProperties": False} if direction == "input" else {}
        return {"type": "object", "properties": properties} | ({"required": required} if required else {}) | closed

    def _resolved(self, shape: Any, direction: str) -> Any:
        """With each reference to a marshmallow schema or a named shape listed among the components."""
        if isinstance(shape, list):
            return [self._resolved(item, direction) for item in shape]
        if not isinstance(shape, dict):
            return shape
        resolved = {name: self._resolved(value, direction) for name, value in shape.items()}
        match shape.get("$ref"):
            case shapes.Named(name, schema):
                self.schemas[name] = self._resolved(schema, direction)
            case type() as schema_class:
                name = schema_class.__name__ + "Input" * (direction == "input")
                self.schemas[name] = self._object(schema_class, direction)
            case _:
                return resolved
        return resolved | _reference(name)


def _reference(name: str) -> JsonSchema:
    return {"$ref": f"#/components/schemas/{name}"}


def _parameter(name: str, place: str, schema: JsonSchema, example: Json) -> Json:
    parameter: Json = {"name": name, "in": place, "required": place == "path", "schema": dict(schema)}
    if "description" in schema:
        parameter["description"] = parameter["schema"].pop("description")
    return parameter | ({"example": example[name]} if name in example else {})
