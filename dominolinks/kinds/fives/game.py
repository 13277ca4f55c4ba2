"""Fives as a game for two to five, by the house rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from dominolinks.core.dominoes import Domino
from dominolinks.core.errors import InvalidError
from dominolinks.core.rng import Rng
from dominolinks.engine.game import PLAYING
from dominolinks.engine.kind import Json
from dominolinks.kinds.fives import bot
from dominolinks.kinds.fives.rules import PASS
from dominolinks.kinds.fives.schema import MOST_PLAYERS, MOVE, FivesOptions
from dominolinks.kinds.fives.table import DOMINOES, Play, Table, points
from dominolinks.schema.fields import DOMINO, JsonSchema, Schema, nullable
from dominolinks.schema.typed import read_domino


class Round:
    def __init__(self, spinners: str, hands: list[list[Domino]], pile: list[Domino]) -> None:
        self.table, self.hands, self.pile = Table(spinners), hands, pile
        self.scores = [0] * len(hands)
        self.turn = 0
        self._has_drawn = False
        self._seen: list[bot.Hidden] = [[0] * len(hand) for hand in hands]  # what anyone at the table can tell

    @property
    def status(self) -> str:
        return PLAYING if self.pile or any(any(self.table.plays(hand)) for hand in self.hands) else "finished"

    def legal_moves(self, seat: int) -> list[Play | str]:
        if seat != self.turn or self.status != PLAYING:
            return []
        plays: list[Play | str] = list(self.table.plays(sorted(self.hands[seat])))
        return [*plays, PASS] if self._has_drawn or not plays else plays  # a domino just drawn need not be played

    def play(self, move: Play | str) -> None:
        laid = move if isinstance(move, Play) else None
        self._seen[self.turn] = bot.watch(self._seen[self.turn], self.table, laid, self._has_drawn)
        if laid:
            self.table.lay(laid)
            self.hands[self.turn].remove(laid.domino)
            self.scores[self.turn] += points(self.table.total)
        self.turn = (self.turn + 1) % len(self.hands)
        self._has_drawn = bool(self.pile) and not any(self.table.plays(self.hands[self.turn]))
        if self._has_drawn:
            self.hands[self.turn].append(self.pile.pop())

    def bot_move(self, seat: int, rng: Rng) -> Play | str:
        others = self._seen[seat + 1 :] + self._seen[:seat]
        return bot.choose(self.table, self.hands[seat], PASS in self.legal_moves(seat), others, rng) or PASS

    def view(self, seat: int) -> Json:
        hands = [
            list(map(list, sorted(hand))) if holder == seat else [None] * len(hand)
            for holder, hand in enumerate(self.hands)
        ]
        return {
            "hands": hands,
            "scores": self.scores,
            "pile": len(self.pile),
            "turn": self.turn + 1,
            "total": self.table.total,
            "spinners": self.table.spinners,
        }


class FivesGame:
    seats = range(2, MOST_PLAYERS + 1)
    options_schema: type[Schema] = FivesOptions
    move = MOVE
    endings: Sequence[str] = ("finished",)
    view_shape: Mapping[str, JsonSchema] = {
        "hands": {"type": "array", "items": {"type": "array", "items": nullable(DOMINO).output}},
        "scores": {"type": "array", "items": {"type": "integer"}},
        "pile": {"type": "integer", "description": "How many dominoes are left to draw."},
        "turn": {"type": "integer", "description": "The seat that moves next."},
        "total": {"type": "integer", "description": "Of the open ends."},
        "spinners": {"type": "string"},
    }

    def deal(self, options: Mapping[str, Any], seats: int, rng: Rng) -> Json:
        if seats * options["hand_size"] > len(DOMINOES):
            raise InvalidError.at(
                "/hand_size", f"{seats} players can have at most {len(DOMINOES) // seats} dominoes each."
            )
        pile = list(map(list, rng.shuffled(DOMINOES)))
        hands = [[pile.pop() for _ in range(options["hand_size"])] for _ in range(seats)]
        return {"spinners": options["spinners"], "hands": hands, "pile": pile}

    def begin(self, deal: Json) -> Round:
        hands = [list(map(read_domino, hand)) for hand in deal["hands"]]
        return Round(deal["spinners"], hands, list(map(read_domino, deal["pile"])))
