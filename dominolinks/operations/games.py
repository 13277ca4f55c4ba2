"""The schemas of the requests that every game takes, built from the game's own."""

from functools import cache
from typing import Any

from marshmallow import ValidationError

from dominolinks.engine.game import BOT, HUMAN, PLAYER_TYPES
from dominolinks.kinds import GAMES
from dominolinks.schema.fields import SEED, Schema, Value, choice, integer, list_of


class _NewGame(Schema):
    seed = Value(SEED, "Decides the deal and the bots' play. Left out, one is drawn, and kept secret until the end.")

    def build(self, loaded: dict[str, Any]) -> dict[str, Any]:
        if HUMAN not in loaded.setdefault("players", (HUMAN, BOT)):
            raise ValidationError("Give at least one seat to a human.", "players")
        return loaded


@cache
def new_game_schema(kind: str) -> type[Schema]:
    game = GAMES[kind]
    players = Value(list_of(choice(PLAYER_TYPES), max(game.seats), min(game.seats)), "A human and a bot if left out.")
    return type(f"{kind.title()}NewGame", (_NewGame, game.options_schema), {"players": players})


@cache
def move_schema(kind: str) -> type[Schema]:
    members = {
        "move": Value(GAMES[kind].move, "One of legal_moves.", required=True),
        "version": Value(integer(0, 2**31), "Of the view that the move was chosen from.", required=True),
    }
    return type(f"{kind.title()}MoveRequest", (Schema,), members)
