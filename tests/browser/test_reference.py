"""The page at /docs."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("page", ["desktop"], indirect=True)
def test_the_reference_works_offline(page):
    page.goto("/docs")
    expect(page.get_by_text("A new puzzle").first).to_be_visible()
