import json
from contextlib import contextmanager
from pathlib import Path

import pytest

import dominolinks

ROOT = Path(__file__).parents[2]
KINDS = [kind["name"] for kind in dominolinks.list_kinds()["kinds"]]
PRESETS = [(kind["name"], preset) for kind in dominolinks.list_kinds()["kinds"] for preset in kind["presets"]]

every_kind = pytest.mark.parametrize("kind", KINDS)


def cases(name):
    return [json.loads(line) for line in (ROOT / "tests/cases" / f"{name}.jsonl").read_text().splitlines()]


def golden(name):
    return [json.loads(line) for line in (ROOT / "tests/golden" / f"{name}.jsonl").read_text().splitlines()]


def label(kind, preset):
    return "-".join([kind, *map(str, preset["options"].values())])


def one(kind, seed="test", **options):
    return dominolinks.make_puzzles(kind, seed=seed, include_solution=True, **options)["puzzles"][0]


@contextmanager
def refused(code, saying=None):
    with pytest.raises(dominolinks.DominoLinksError, match=saying) as caught:
        yield caught
    assert caught.value.code == code, caught.value.detail


def faults(verdict):
    return [(error["code"], error["at"]) for error in verdict["errors"]]
