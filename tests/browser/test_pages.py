"""The pages, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import button
from tests.support.data import KINDS, one


def bar(domino):
    return "|".join(map(str, domino))


def write_circles(page, puzzle):
    button(page, "Copy the clues across").click()
    expect(button(page, "Copy the clues across")).to_be_hidden()
    for square, number in enumerate((n for domino in puzzle["solution"]["outer"] for n in domino), start=1):
        if (empty := button(page, f"outer square {square}: empty")).count():
            empty.click()
            button(page, str(number)).click()
            expect(button(page, f"inner square {square}: {number}")).to_be_visible()


def write_domilogue(page, puzzle):
    for move in puzzle["solution"]["moves"]:
        if move not in puzzle["start"]["moves"]:
            place = f"{move['player']}, round {move['round']}, {move['side']}"
            button(page, f"{place}: empty").click()
            button(page, bar(move["domino"])).click()
            expect(button(page, f"{place}: {bar(move['domino'])}")).to_be_visible()


def write_fives(page, puzzle):
    for play in puzzle["solution"]["moves"]:
        button(page, bar(play["domino"])).click()
        page.get_by_role("button", name=f"{bar(play['on'])} on the table").click()
        expect(page.get_by_role("button", name=f"{bar(play['domino'])} on the table")).to_be_visible()


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_is_solved_by_clicking(page, kind):
    puzzle = one(kind)
    page.goto(puzzle["links"]["play"])
    {"circles": write_circles, "domilogue": write_domilogue, "fives": write_fives}[kind](page, puzzle)
    expect(page.get_by_role("status")).to_contain_text("Solved")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("Solved")
    button(page, "Undo").click()
    expect(page.get_by_role("status", include_hidden=True)).to_be_empty()
    button(page, "Hint").click()
    expect(page.get_by_role("status")).to_contain_text("Solved")
    expect(page.locator(".pointed").first).to_be_visible()


def test_the_keyboard_makes_a_mistake_and_a_hint_finds_it(page):
    puzzle = one("circles")
    page.goto(puzzle["links"]["play"])
    chosen = page.locator("#board [tabindex='0']")
    square = int(chosen.get_attribute("data-square"))
    wrong = puzzle["solution"]["outer"][square // 2][square % 2] % 4 + 1
    chosen.focus()
    for key in ("ArrowRight", "ArrowLeft", str(wrong)):
        page.keyboard.press(key)
    expect(button(page, f"outer square {square + 1}: {wrong}")).to_be_focused()
    button(page, "Hint").click()
    expect(page.get_by_role("status")).to_contain_text(f"mistake: square {square + 1} is not a {wrong}")
    expect(button(page, f"outer square {square + 1}: empty")).to_be_visible()
    expect(page.locator(".fault")).to_have_count(1)


def test_a_big_circle_is_stepped_round_by_buttons(page):
    page.goto(one("circles", set_size=28)["links"]["play"])
    square = int(page.locator("#board [tabindex='0']").get_attribute("data-square"))
    button(page, "Next square").click()
    expect(page.locator("#controls")).to_contain_text(f"Square {square + 2} is")


def test_check_marks_the_faults(page):
    puzzle = one("circles")
    page.goto(puzzle["links"]["play"])
    for _ in range(5):
        empty = page.get_by_role("button", name=re.compile(r"outer square \d+: empty")).first
        name = empty.get_attribute("aria-label")
        empty.click()
        button(page, "1").click()
        expect(button(page, name)).to_be_hidden()
    button(page, "Check").click()
    expect(page.get_by_role("status")).to_contain_text(", but ")
    expect(page.locator(".fault").first).to_be_visible()


def test_the_home_page_leads_to_puzzles(page):
    page.goto("/")
    page.get_by_label("Kind").select_option("fives")
    page.get_by_label("Hand size").select_option("3")
    expect(page.get_by_label("Difficulty").locator("option")).to_have_text(["easy", "medium", "hard"])
    button(page, "Make one").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Fives medium")
    page.goto("/")
    page.get_by_label("The id printed beside it").fill(f" {one('domilogue')['id'].upper()} ")
    button(page, "Open it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Domilogue medium")
    page.goto("/")
    expect(page.locator("a.card[href] svg")).to_have_count(3)


def test_the_home_page_opens_a_scanned_address_and_asks_for_the_players_own_day(page):
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    with page.expect_response("**/v1/circles/daily?*Auckland") as daily:
        page.goto("/")
    assert daily.value.ok
    page.get_by_label("The id printed beside it").fill(f"https://club.example{one('fives')['links']['play']}.")
    button(page, "Open it").click()
    expect(page.locator("#puzzle-id")).to_have_text(f"Puzzle {one('fives')['id']}")
