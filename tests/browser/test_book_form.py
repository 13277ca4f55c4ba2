"""The book form."""

import json
import zipfile

from playwright.sync_api import expect

from tests.support.browser import button
from tests.support.data import cases, one


def test_a_book_is_downloaded_from_the_form(page, tmp_path):
    page.goto("/book")
    (tmp_path / "manifest.json").write_text(json.dumps({"puzzles": [one("circles")]}), "utf-16")
    page.get_by_label("A paperback").check()
    page.get_by_label("Page size").select_option("6x9")
    page.get_by_label("ISBN").fill("123")
    button(page, "Add a section").click()
    page.get_by_label("Kind").last.select_option("fives")
    page.get_by_label("manifest.json").set_input_files(tmp_path / "manifest.json")
    with page.expect_download() as download, page.expect_request("**/v1/books") as sent:
        button(page, "Make it").click()
    assert sent.value.post_data_json["exclude"] == [one("circles")["id"]]
    assert sent.value.post_data_json["isbn"] == "123"
    packed = zipfile.ZipFile(download.value.path())
    assert [puzzle["kind"] for puzzle in json.loads(packed.read("manifest.json"))["puzzles"]] == ["circles"] * 12 + [
        "fives"
    ] * 12
    assert "cover.pdf" in packed.namelist()


def test_the_form_warns_of_an_isbn_that_does_not_add_up(page):
    page.goto("/book")
    button(page, "Remove").wait_for()
    for case in cases("isbn"):
        page.get_by_label("ISBN").fill(case["isbn"])
        assert page.locator("#isbn-doubt").is_visible() == bool(case["doubt"]), case
        expect(page.locator("#isbn-doubt")).to_contain_text(case["doubt"])
