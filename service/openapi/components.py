"""The schemas that the document lists once, by name."""

from dominolinks.schema.base import Json, JsonSchema, Named


class Components:
    def __init__(self) -> None:
        self._schemas: dict[str, JsonSchema] = {}

    def schemas(self) -> dict[str, JsonSchema]:
        return dict(sorted(self._schemas.items()))

    def resolve(self, part: Json) -> Json:
        """This part of the document, with each named schema in it listed here and referred to."""
        return {name: self._resolve_value(value) for name, value in part.items()}

    def _resolve_value(self, value: object) -> object:
        if isinstance(value, Named):
            self._schemas[value.name] = self.resolve(value.shape)
            return f"#/components/schemas/{value.name}"
        if isinstance(value, list):
            return list(map(self._resolve_value, value))
        return self.resolve(value) if isinstance(value, dict) else value
