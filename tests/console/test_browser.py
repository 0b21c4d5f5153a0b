"""The console in Chromium."""

import pytest
from playwright.async_api import expect

from tests.support.console import ANN, HOME, furnish

pytestmark = pytest.mark.full
expect.set_options(timeout=30_000)


async def say(tab, text):
    await tab.get_by_label("Message").fill(text)
    async with tab.expect_navigation():
        await tab.keyboard.press("Enter")


async def test_from_a_new_schema_to_a_rolled_back_field(rig, tab):
    await tab.goto("/console")
    await tab.get_by_role("link", name="Try the playground").click()
    await tab.get_by_role("link", name="Add a schema").click()
    await tab.get_by_label("Schema id").fill("user-profile")
    await tab.get_by_label("Name", exact=True).fill("city")
    await tab.get_by_role("button", name="JSON").click()
    assert '"city"' in await tab.get_by_label("Schema as JSON").input_value()
    await tab.get_by_role("button", name="Save schema").click()

    await tab.get_by_role("link", name="Playground").click()
    for city in ("Porto", "Lisbon"):
        await say(tab, f'city = "{city}"')
        await expect(tab.locator("#profile-user-profile")).to_contain_text(city)

    await tab.get_by_role("link", name="View all").click()
    await tab.get_by_role("link", name="Structured", exact=True).click()
    await tab.get_by_role("link", name="View", exact=True).click()
    await expect(tab.locator("#profile-json")).to_contain_text('"city": "Lisbon"')
    await tab.get_by_role("link", name="View revisions of city").click()
    await expect(tab.locator("del")).to_have_text("Porto")
    await expect(tab.locator(".timeline")).to_contain_text("The user gave their city.")
    await tab.get_by_role("button", name="Roll back to this").click()
    await expect(tab.locator(".current")).to_contain_text("Porto")
    assert await rig.profiles({"user_id": "playground"}) == {"user-profile": {"city": "Porto"}}


async def test_live_updates_show_markup_as_text_and_leave_the_typist_alone(rig, tab):
    markup = "I like <img src=x onerror=alert(1)> and <b>bold</b>"
    await tab.goto(f"{HOME}/playground?{ANN}")
    await tab.get_by_label("Message").fill("Half a sent")
    await rig.create(markup)
    link = tab.get_by_role("link", name=markup)
    await expect(link).to_be_visible()
    await expect(tab.locator("main img, main b")).to_have_count(0)
    await tab.keyboard.type("ence")
    await expect(tab.get_by_label("Message")).to_have_value("Half a sentence")

    await link.focus()
    await rig.create("I keep bees")
    await expect(tab.locator("#facts")).to_contain_text("I keep bees")
    await expect(link).to_be_focused()


async def test_deleting_asks_first(rig, tab):
    await rig.create("I keep bees")
    await tab.goto(f"{HOME}/memories?{ANN}")
    await tab.get_by_role("button", name="Delete").click()  # Playwright declines by default
    assert await rig.facts() == ["I keep bees"]
    tab.once("dialog", lambda dialog: dialog.accept())
    await tab.get_by_role("button", name="Delete").click()
    await expect(tab.get_by_role("button", name="Restore this")).to_be_visible()


async def test_every_page_fits_a_narrow_window(rig, tab):
    pages = await furnish(rig)
    await rig.create("W" * 300, {"user_id": "W" * 300})
    await rig.create("W" * 300)
    await tab.set_viewport_size({"width": 360, "height": 700})
    for name, url in pages.items():
        await tab.goto(url)
        assert await tab.evaluate("document.documentElement.scrollWidth") <= 360, name
