"""The page for one's own start."""

from playwright.sync_api import expect

from tests.support.browser import button


def test_ones_own_circles_become_a_puzzle(page):
    page.goto("/board")
    expect(page.get_by_role("status")).to_have_text("816 completions.")
    button(page, "The classic start").click()
    expect(page.get_by_role("button", name="a clue")).to_have_count(4)
    button(page, "Turn it into a puzzle").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Circles ")
    page.goto("/board")
    button(page, "Clear").click()
    expect(page.get_by_role("status")).to_have_text("816 completions.")
    button(page, "1|2").click()
    expect(page.get_by_role("status")).to_have_text("68 completions.")
