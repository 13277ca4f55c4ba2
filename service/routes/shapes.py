"""JSON Schemas of the answers. Every object is open: clients ignore what they do not know."""

from dataclasses import dataclass
from typing import Any

from dominolinks.core.difficulty import Difficulty
from dominolinks.engine.game import PLAYING, AnyGame
from dominolinks.engine.kind import AnyKind
from dominolinks.schema.fields import JsonSchema, nested
from service.http.problems import PROBLEMS
from worker.jobs import STATUSES

TEXT: JsonSchema = {"type": "string"}
NUMBER: JsonSchema = {"type": "integer"}
FLAG: JsonSchema = {"type": "boolean"}
BYTES: JsonSchema = {"type": "string", "format": "binary"}
TEXT_OR_NULL: JsonSchema = {"type": ["string", "null"]}
DIFFICULTY: JsonSchema = {"type": "string", "enum": list(map(str, Difficulty))}


@dataclass(frozen=True)
class Named:
    """A schema that the document lists once, under this name."""

    name: str
    schema: JsonSchema


def thing(name: str, /, *optional: str, **properties: Any) -> JsonSchema:
    required = [field for field in properties if field not in optional]
    return {"$ref": Named(name, {"type": "object", "properties": properties, "required": required})}


def many(item: JsonSchema) -> JsonSchema:
    return {"type": "array", "items": item}


def about(schema: JsonSchema, description: str) -> JsonSchema:
    return schema | {"description": description}


FAULT = thing("Fault", code=TEXT, message=TEXT, at=about(TEXT, "A JSON pointer."))
PROBLEM = thing(
    "Problem",
    "errors",
    "job",
    type=TEXT,
    title=TEXT,
    status=NUMBER,
    code=about(TEXT, f"So far one of: {', '.join(PROBLEMS)}."),
    detail=about(TEXT, "What to change."),
    errors=many(FAULT),
    job=about(TEXT, "The path of a job that goes on."),
)
JOB = thing(
    "Job",
    id=TEXT,
    status={"type": "string", "enum": list(STATUSES)},
    progress=thing("Progress", done=NUMBER, total=NUMBER),
    links=thing("JobLinks", self=TEXT, result=TEXT),
)
STATUS = thing("Status", status=TEXT)
VERDICT = thing("Verdict", status={"type": "string", "enum": ["solved", "incomplete", "wrong"]}, errors=many(FAULT))
_PRESET = thing("Preset", options={"type": "object"}, difficulties=many(DIFFICULTY))
KINDS = thing(
    "Kinds",
    kinds=many(
        thing(
            "Kind",
            name=TEXT,
            title=TEXT,
            rules=TEXT,
            id_prefix=TEXT,
            summary=TEXT,
            defaults={"type": "object"},
            presets=many(_PRESET),
        )
    ),
)
SCORE = thing("Score", plays=many(thing("ScoredPlay", player=NUMBER, total=NUMBER, points=NUMBER)), scores=many(NUMBER))
NEW_GAME = thing("NewGame", id=TEXT, tokens=about(many(TEXT_OR_NULL), "A secret for each human seat; null for a bot."))


def of_kind(kind: AnyKind) -> dict[str, JsonSchema]:
    """By operation."""
    answer = nested(kind.answer_schema).output
    puzzle = thing(
        f"{kind.title}Puzzle",
        *("solution", "seed", "generator", "date"),
        id=TEXT,
        kind=TEXT,
        difficulty=DIFFICULTY,
        start=nested(kind.start_schema).output,
        verified=about(FLAG, "A search independent of the generator found exactly one solution."),
        links=thing("PuzzleLinks", self=TEXT, solution=TEXT, picture=TEXT, play=TEXT),
        solution=answer,
        seed=TEXT,
        generator=NUMBER,
        date={"type": "string", "format": "date"},
    )
    step = thing(f"{kind.title}Step", technique=TEXT, text=TEXT, at=TEXT, answer=answer)
    count = thing(
        f"{kind.title}Count",
        "target",
        count=about(NUMBER, "Counted to at least 1,000 and to the limit."),
        exact=about(FLAG, "False if there are more."),
        solutions=many(answer),
        id=TEXT_OR_NULL,
        difficulty=TEXT_OR_NULL,
        target=about({"type": ["integer", "null"]}, "The best score, where a start leaves its target out."),
    )
    return {
        "random": puzzle,
        "daily": puzzle,
        "puzzle": puzzle,
        "puzzles": thing(f"{kind.title}Batch", seed=TEXT, generator=NUMBER, puzzles=many(puzzle)),
        "solution": thing(f"{kind.title}Solution", solution=answer, steps=many(step)),
        "solve": count,
        "check": VERDICT,
        "hint": step,
    }


def view_of(kind: str, game: AnyGame) -> JsonSchema:
    return thing(
        f"{kind.title()}View",
        status={"type": "string", "enum": [PLAYING, *game.endings]},
        version=NUMBER,
        players=many(TEXT),
        seat=about(NUMBER, "Yours, counted from 1."),
        seed=about(TEXT_OR_NULL, "Null until the game ends."),
        moves=many(game.move.output),
        legal_moves=about(many(game.move.output), "Empty while it is not your turn."),
        **game.view_shape,
    )
