"""From a click on the dashboard to the change on a page, by the pages' own clocks."""

import asyncio
from functools import partial

from tests.browser.conftest import LAPTOP

from .chromium import chromium, open_page, until_revision
from .report import heading, ratio
from .sampling import spread, take_turns
from .stage import Stage, phone

PAUSE = 0.5  # Seconds. Pages ignore a tap that comes hard on another, or on a frame.
NOTE_CLICKS = """for (const name of ["click", "keydown"]) addEventListener(name, (event) => {
  window.clickedAt = (performance.timeOrigin + event.timeStamp) / 1000;
}, true)"""
# Or one server's glowing cards would still take CPU during the other's click.
END_THE_GLOW = "document.getAnimations().forEach((animation) => animation.cancel())"


async def get_ready(dashboard, command, fields):
    """Does all but the last gesture, which it gives. A meter's is Enter, as it has no button."""
    amount = fields.pop("by") if command == "adjust-meter" else None
    holds = "".join(f':has([name="{name}"][value="{value}"])' for name, value in fields.items())
    form = dashboard.locator(f'#live form[action$="/{command}/"]{holds}').first
    if amount:
        await form.locator("[name=by]").fill(f"{amount:+}")
        return partial(dashboard.keyboard.press, "Enter")
    await form.locator("button").hover()
    await dashboard.mouse.down()
    return dashboard.mouse.up


async def time_a_click(stage, dashboard, player):
    gesture = await get_ready(dashboard, *stage.next_command())
    changes = asyncio.gather(
        until_revision(player, stage.revision), until_revision(dashboard, stage.revision)
    )
    await asyncio.sleep(PAUSE)
    await gesture()
    changed_at = await changes
    clicked_at = await dashboard.evaluate("clickedAt")
    for page in (player, dashboard):
        await page.evaluate(END_THE_GLOW)
    return [each - clicked_at for each in changed_at]


async def click(bench):
    heading("A click, in Chromium")
    async with chromium() as browser:
        cases = {}
        for server in bench.servers:
            stage = Stage(server, seated=True)
            dashboard = await open_page(browser, server.url + stage.path, stage.gm, LAPTOP)
            await dashboard.evaluate(NOTE_CLICKS)
            player = await open_page(browser, server.url + stage.link, phone(0))
            cases[server.name] = partial(time_a_click, stage, dashboard, player)
        results = await take_turns(cases, bench.samples)
    for index, screen in enumerate(["a phone", "the GM's screen"]):
        medians = [
            spread(f"{name}, to {screen}", [each[index] for each in clicks]).median
            for name, clicks in results.items()
        ]
        ratio(f"ratio of medians, to {screen}", medians)
