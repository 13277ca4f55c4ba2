import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.stack import needs

SCREENS = {"desktop": {"width": 1280, "height": 860}, "phone": {"width": 375, "height": 720}}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=needs(found, "Chromium"), args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture(params=SCREENS)
def page(browser, shared, request):
    """Fails the test on a console error, a request to another host, or sideways scrolling."""
    context = browser.new_context(
        base_url=shared.url, viewport=SCREENS[request.param], has_touch=request.param == "phone"
    )
    trouble = []
    context.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    context.on("weberror", lambda error: trouble.append(error.error))
    context.on("request", lambda sent: sent.url.startswith((shared.url, "blob:", "data:")) or trouble.append(sent.url))
    opened = context.new_page()
    yield opened
    if folder := os.environ.get("SCREENSHOTS"):
        opened.screenshot(path=Path(folder) / f"{request.node.name}.png", full_page=True)
    assert opened.evaluate("document.documentElement.scrollWidth <= innerWidth")
    context.close()
    assert not trouble
