from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.stack import REDIS_SERVER, Client, needs


def seated(api, kind, **fields):
    response = api.post(f"/v1/{kind}/games", json=fields)
    assert response.status_code == 201
    seats = [token and {"Authorization": f"Bearer {token}"} for token in response.json()["tokens"]]
    return response.headers["Location"], seats


@pytest.mark.parametrize("kind", ["domilogue", "fives"])
def test_a_game_with_a_bot_is_played_to_its_end(api, kind):
    game, (bot, seat) = seated(api, kind, players=["bot", "human"], seed="end")
    view = api.get(game, headers=seat).json()
    assert (bot, len(view["moves"]), view["seed"]) == (None, 1, None)
    while view["status"] == "playing":
        response = api.post(
            f"{game}/moves", headers=seat, json={"move": view["legal_moves"][0], "version": view["version"]}
        )
        assert response.headers["Cache-Control"] == "no-store"
        view = response.json()
    assert (view["seed"], view["legal_moves"]) == ("end", [])
    assert api.get(game, headers=seat).json() == view


def test_only_a_seat_may_look_or_move(api):
    game, (first, second) = seated(api, "fives", players=["human", "human"])
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        response = api.get(game, headers=headers)
        assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    move = api.get(game, headers=first).json()["legal_moves"][0]
    assert api.get(game, headers=second).json()["hands"][0] == [None] * 5

    def post(seat, move, version):
        return api.post(f"{game}/moves", headers=seat, json={"move": move, "version": version}).status_code

    assert [post(second, move, 0), post(first, move, 1), post(first, "pass", 0), post(first, move, 0)] == [
        409,
        409,
        422,
        200,
    ]
    assert api.get(game.replace("fives", "domilogue"), headers=first).status_code == 404


@pytest.mark.parametrize("partner", ["human", "bot"])
def test_of_moves_sent_at_once_exactly_one_is_taken(api, partner):
    game, (seat, _) = seated(api, "fives", players=["human", partner])
    moves = api.get(game, headers=seat).json()["legal_moves"]

    def send(move):
        return Client(api.url).post(f"{game}/moves", headers=seat, json={"move": move, "version": 0}).status_code

    with ThreadPoolExecutor(len(moves)) as pool:
        statuses = list(pool.map(send, moves))
    assert sorted(statuses) == [200, 409, 409, 409, 409]
    assert api.get(game, headers=seat).json()["moves"][0] == moves[statuses.index(200)]


def test_a_repeated_move_with_its_key_gets_the_first_answer(api):
    game, (seat, _) = seated(api, "domilogue")
    request = {"headers": seat | {"Idempotency-Key": "move-1"}, "json": {"move": "a1:12", "version": 0}}
    first = api.post(f"{game}/moves", **request).json()
    assert (api.post(f"{game}/moves", **request).json(), first["version"]) == (first, 2)


def test_a_game_survives_a_restart_of_the_embedded_store(stack):
    needs(REDIS_SERVER, "redis-server")
    api = stack.serve()
    game, (seat, _) = seated(api, "domilogue")
    before = api.post(f"{game}/moves", headers=seat, json={"move": "a1:12", "version": 0}).json()
    stack.close()
    assert stack.serve(workers=0).get(game, headers=seat).json() == before
