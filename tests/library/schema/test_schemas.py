"""Requests and results are each declared once."""

import datetime
from collections.abc import Sequence
from dataclasses import FrozenInstanceError, dataclass
from typing import Annotated

import pytest
from marshmallow import ValidationError, post_load, pre_load, validates, validates_schema

from dominolinks.operations import OPERATIONS
from dominolinks.schema.base import Schema, Value, load
from dominolinks.schema.notation import integer
from dominolinks.schema.results import OMITTED, PLAIN, Omitted
from tests.support.data import refused


class Span(Schema):
    low, high = Value(integer(0, 9)), Value(integer(0, 9), default=9)

    @pre_load
    def begin_at_one(self, data, **_):
        return {"low": 1} | data

    @validates("high")
    def refuse_seven(self, value, **_):
        if value == 7:
            raise ValidationError("Not 7.")

    @validates_schema
    def require_order(self, loaded, **_):
        if loaded["low"] > loaded["high"]:
            raise ValidationError("Swap them.", "low")

    @post_load
    def build(self, loaded, **_):
        return range(loaded["low"], loaded["high"])


def test_every_marshmallow_hook_runs():
    assert load(Span, {"low": None}) == range(1, 9)
    assert Span(many=True).load([{"low": "2"}, {"high": 3}]) == [range(2, 9), range(1, 3)]
    with refused("invalid", "high: Not 7"):
        load(Span, {"high": 7})
    with refused("invalid", "low: Swap them"):
        load(Span, {"low": 5, "high": 2})


def test_a_request_is_frozen():
    request = OPERATIONS["circles/puzzles"].load({"count": "3"})
    assert (request.count, request.batch.options.set_size) == (3, 10)
    with pytest.raises(FrozenInstanceError):
        request.count = 4


@dataclass
class DiaryResult:
    days: Annotated[Sequence[datetime.date], "In order."]
    owner: str | None
    pages: int | Omitted = OMITTED


def test_a_result_gives_its_json_and_its_schema():
    assert PLAIN.write(DiaryResult([datetime.date(2027, 1, 2)], None)) == {"days": ["2027-01-02"], "owner": None}
    assert PLAIN.write(DiaryResult([], "a", 0)) == {"days": [], "owner": "a", "pages": 0}
    assert PLAIN.of(DiaryResult).shape["$ref"] == (
        "Diary",
        {
            "type": "object",
            "properties": {
                "days": {"type": "array", "items": {"type": "string", "format": "date"}, "description": "In order."},
                "owner": {"type": ["string", "null"]},
                "pages": {"type": "integer"},
            },
            "required": ["days", "owner"],
        },
    )
