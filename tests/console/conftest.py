import shutil

import pytest

from tests.support.console import Visitor

_QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


@pytest.fixture
def visitor(http):
    return Visitor(http)


@pytest.fixture
async def tab(rig):
    """A page in Chromium. Anything logged, such as a breach of the policy, fails the test."""
    from playwright.async_api import async_playwright

    chromium = shutil.which("chromium")
    assert chromium, "These tests need chromium on PATH."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=_QUIET)
        page = await browser.new_page(base_url=rig.server.http_url)
        logged = []
        page.on("console", lambda message: logged.append(message.text))
        page.on("pageerror", lambda error: logged.append(str(error)))
        yield page
        await browser.close()
    assert logged == []
