"""Real pages, each with cookies of its own."""

from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.browser.conftest import PHONE, QUIET, find_chromium
from tests.serving.processes import PATIENCE

# Runs in the page, so that waiting costs nothing. It gives the time at which the test passed.
UNTIL = """([patience, value]) => new Promise((resolve, reject) => {
  const look = () => {
    if (!(%s)) return;
    observer.disconnect();
    resolve((performance.timeOrigin + performance.now()) / 1000);
  };
  const observer = new MutationObserver(look);
  const attributeFilter = ["data-stamp", "data-connection", "data-pushed"];
  observer.observe(document, { subtree: true, childList: true, attributeFilter });
  setTimeout(() => reject(new Error(`The page never came to ${value}.`)), 1000 * patience);
  look();
})"""


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


async def open_page(browser, url, cookies, viewport=PHONE):
    page = await browser.new_page(viewport=viewport)
    await page.context.add_cookies(
        [
            {"name": name, "value": value, "domain": "127.0.0.1", "path": "/"}
            for name, value in cookies.items()
        ]
    )
    await page.goto(url, timeout=1000 * PATIENCE)
    await until_state(page, "live")
    return page


async def until_state(page, state):
    test = "document.documentElement.dataset.connection === value"
    return await page.evaluate(UNTIL % test, [PATIENCE, state])


async def until_revision(page, revision):
    test = "document.getElementById('live').dataset.stamp.endsWith(`.${value}`)"
    return await page.evaluate(UNTIL % test, [PATIENCE, revision])


class RealPage:
    """A page in a crowd. It is current if it shows the revision and is hearing from its socket."""

    CURRENT = """document.documentElement.matches("[data-connection=live][data-pushed]")
      && document.getElementById("live").dataset.stamp?.endsWith(`.${value}`)"""

    def __init__(self, page, stage):
        self.page, self.stage = page, stage

    async def is_current(self):
        return await self.page.evaluate(f"(value) => {self.CURRENT}", self.stage.revision)

    async def until_current(self):
        # The crowd's own patience runs out first.
        await self.page.evaluate(UNTIL % self.CURRENT, [10 * PATIENCE, self.stage.revision])
