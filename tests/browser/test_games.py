"""The lobby and the games."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import button


def make_a_move(page):
    """Press the last button offered until the board is drawn anew for the next turn."""
    standing = page.locator("#standing").inner_text()
    page.locator("#controls button:enabled").first.click()
    if (places := page.get_by_role("button", name=re.compile("^on "))).count():
        places.first.click()
    page.wait_for_function("before => document.querySelector('#standing').innerText !== before", arg=standing)


@pytest.mark.parametrize(("game", "ending"), [("Domilogue", "won together|Stuck"), ("Fives", "Game over")])
def test_a_game_with_a_bot_is_played_to_its_end(page, game, ending):
    page.goto("/games")
    button(page, f"Play {game}").click()
    expect(page.locator("#controls button").first).to_be_visible()
    while not re.search(ending, page.get_by_role("status").inner_text()):
        make_a_move(page)
    expect(page.get_by_role("link", name="Play again")).to_be_visible()


def test_a_friend_joins_by_their_link(page):
    page.goto("/games")
    page.locator("[data-kind=fives]").get_by_label("Player 2").select_option("human")
    button(page, "Play Fives").click()
    friend = page.context.new_page()
    friend.goto(page.locator("#invitations input").input_value())
    expect(friend.get_by_role("status")).to_contain_text("Waiting for player 1")
    page.locator("#controls button:enabled").first.click()
    expect(friend.get_by_role("status")).to_contain_text("Your turn")
