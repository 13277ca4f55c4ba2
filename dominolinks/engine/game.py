"""A game between people and bots, as a record that can be stored: the deal, and the moves since."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from dominolinks.core.errors import ConflictError, InvalidError
from dominolinks.core.rng import Rng
from dominolinks.engine.kind import Json
from dominolinks.schema.fields import JsonSchema, Notation, Schema

Move = TypeVar("Move")

FORMAT = 1
HUMAN, BOT = PLAYER_TYPES = ("human", "bot")
PLAYING = "playing"


class Position(Protocol[Move]):
    @property
    def status(self) -> str: ...

    def legal_moves(self, seat: int) -> Sequence[Move]:
        """None at all while it is not that seat's turn."""

    def play(self, move: Move) -> None: ...

    def bot_move(self, seat: int, rng: Rng) -> Move: ...

    def view(self, seat: int) -> Json:
        """The fields of a view that are the game's own. It shows only what that seat may see."""


class Game(Protocol[Move]):
    seats: range
    options_schema: type[Schema]
    move: Notation
    endings: Sequence[str]
    view_shape: Mapping[str, JsonSchema]  # of `Position.view`

    def deal(self, options: Mapping[str, Any], seats: int, rng: Rng) -> Json: ...

    def begin(self, deal: Json) -> Position[Move]: ...


AnyGame: TypeAlias = Game[Any]


class Match:
    """One game in progress."""

    def __init__(self, game: AnyGame, record: Json) -> None:
        self.game, self.record = game, record
        self.position = game.begin(record["deal"])
        for move in record["moves"]:
            self.position.play(game.move.read(move))

    @classmethod
    def dealt(cls, game: AnyGame, options: Mapping[str, Any], seed: str) -> "Match":
        players = list(options["players"])
        deal = game.deal(options, len(players), Rng("deal", seed))
        return cls(game, {"format": FORMAT, "seed": seed, "players": players, "deal": deal, "moves": []})

    @property
    def version(self) -> int:
        return len(self.record["moves"])

    def play(self, seat: int, move: object, version: int) -> None:
        if version != self.version:
            raise ConflictError(f"The game is at version {self.version}, not {version}. Fetch it, and move again.")
        legal = self.position.legal_moves(seat)
        if not legal:
            raise ConflictError("It is not your turn." if self.position.status == PLAYING else "The game is over.")
        if move not in legal:
            raise InvalidError.at("/move", "This move is not legal now. Send one of legal_moves.", "illegal-move")
        self._record(move)

    def let_bots_move(self) -> None:
        """Until a person is the first who may move. So a bot that could move with its partner sees their move first."""
        players = self.record["players"]
        while due := [seat for seat in range(len(players)) if self.position.legal_moves(seat)]:
            if players[due[0]] != BOT:
                return
            self._record(self.position.bot_move(due[0], Rng("bot", self.record["seed"], self.version)))

    def view(self, seat: int) -> Json:
        status = self.position.status
        return {
            "status": status,
            "version": self.version,
            "players": self.record["players"],
            "seat": seat + 1,
            "seed": None if status == PLAYING else self.record["seed"],
            "moves": self.record["moves"],
            "legal_moves": list(map(self.game.move.write, self.position.legal_moves(seat))),
        } | self.position.view(seat)

    def _record(self, move: object) -> None:
        self.position.play(move)
        self.record["moves"].append(self.game.move.write(move))
