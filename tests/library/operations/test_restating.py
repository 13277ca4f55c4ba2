"""A job is stored as its request was loaded, so whatever is written must load to the same."""

import json

import pytest

from dominolinks.operations import OPERATIONS, restating
from dominolinks.operations.games import move_schema, new_game_schema
from dominolinks.schema.base import instance
from tests.support.data import every_kind, golden, one

PADDING = " " * 150


@pytest.fixture(autouse=True)
def _every_field_is_written(monkeypatch):
    monkeypatch.setattr(restating, "SHORT", 0)


def stored(schema, fields):
    text = json.dumps(restating.load_to_store(schema, fields).restated())
    assert PADDING not in text
    return json.loads(text)


def assert_kept(schema, fields):
    values = instance(restating._keeping_values(schema)).load
    assert values(stored(schema, fields))[1] == values(fields)[1]


def test_every_choice_of_every_request_can_be_written():
    for operation in OPERATIONS.values():
        for field in instance(operation.schema).inputs.values():
            notation = field.notation
            for choice in notation.accepts.get("enum", ()):
                assert json.loads(json.dumps(notation.write(notation.read(f"{choice}{PADDING}")))) == choice


@every_kind
def test_starts_answers_and_ids(kind):
    puzzle = one(kind)
    assert_kept(OPERATIONS[f"{kind}/hint"].schema, {"start": puzzle["start"], "answer": puzzle["solution"]})
    assert_kept(OPERATIONS[f"{kind}/puzzles"].schema, {"exclude": [puzzle["id"] + PADDING], "count": f"2{PADDING}"})


def test_the_starts_that_seeds_were_given():
    for line in golden("seeds-starts"):
        if "refused" not in line:
            assert_kept(OPERATIONS[f"{line['kind']}/puzzles"].schema, line["request"])


def test_tags_days_books_and_games():
    start = {"set_size": 6, "outer": [f"12{PADDING}"] * 4, "tags": "outer: . 4 <"}
    assert_kept(OPERATIONS["circles/solve"].schema, {"start": start})
    day = {"date": f"2027-01-11T23:00Z{PADDING}", "time_zone": f"asia/tokyo{PADDING}"}
    assert_kept(OPERATIONS["fives/daily"].schema, day)
    sections = [
        {"kind": f"fives{PADDING}", "difficulty": "hard", "count": 2, "title": " Two "},
        {"ids": [one("circles")["id"] + PADDING]},
    ]
    assert_kept(OPERATIONS["books/book"].schema, {"sections": sections, "page_size": "US Letter", "title": " A "})
    assert_kept(new_game_schema("fives"), {"players": [f"human{PADDING}", "bot"]})
    assert_kept(move_schema("domilogue"), {"move": f"a1:12{PADDING}", "version": 0})
