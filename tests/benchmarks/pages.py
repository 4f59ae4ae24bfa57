"""What a phone goes through, in Chromium: its first load, and each kind of fault."""

import asyncio
import random
import time
from contextlib import asynccontextmanager

from tests.browser.proxy import Proxy

from .chromium import chromium, open_page, until_revision, until_state
from .report import heading, verdict
from .stage import Stage

TRIALS = 5


@asynccontextmanager
async def phone_at(stage):
    with Proxy(stage.server.port) as network:
        async with chromium() as browser:
            yield await open_page(browser, network.url + stage.link, {}), network


async def seconds_until(change):
    began = time.perf_counter()
    await change
    return time.perf_counter() - began


async def weight(bench):
    heading("The players' page, cold")
    async with phone_at(Stage(bench.server)) as (phone, network):
        await phone.wait_for_load_state("networkidle")
        print(f"  KB on its socket, the first frame included: {network.socket_bytes / 1000:.1f}")
        verdict("KB over the wire, in all", (network.page_bytes + network.socket_bytes) / 1000, 50)


async def recovery(bench):
    """Each fault ends with the phone able to learn of a command that it has missed."""

    async def outage(begin, long):
        begin()
        await stage.tap()
        if long:
            warnings.append(await seconds_until(until_state(phone, "lost")))
            await asyncio.sleep(chance.uniform(0, 4))
        network.mend()

    async def sleep():
        tools = await phone.context.new_cdp_session(phone)
        await tools.send("Page.setWebLifecycleState", {"state": "frozen"})
        network.freeze()
        await stage.tap()
        await asyncio.sleep(3)
        network.mend()
        await tools.send("Page.setWebLifecycleState", {"state": "active"})

    async def restart():
        bench.server.kill()
        stage.play_unheard()
        bench.server.service.start()

    async def lost_message():
        stage.play_unheard()

    async def blocked_sockets():
        network.blocks_sockets = True
        network.cut()
        network.mend()
        await asyncio.sleep(chance.uniform(1, 2))
        await stage.tap()

    heading(f"Seconds until a phone is current, the worst of {TRIALS}")
    stage, chance, warnings = Stage(bench.server), random.Random(6), []
    async with phone_at(stage) as (phone, network):
        faults = {
            "a short cut": lambda: outage(network.cut, long=False),
            "a long cut": lambda: outage(network.cut, long=True),
            "a half-open socket": lambda: outage(network.freeze, long=False),
            "a long freeze": lambda: outage(network.freeze, long=True),
            "sleep": sleep,
            "a restart": restart,
            "a lost message": lost_message,
            "blocked sockets": blocked_sockets,
        }
        for name, fault in faults.items():
            times = []
            for _ in range(TRIALS):
                await asyncio.sleep(chance.uniform(5, 6))  # until it has a sound socket again
                await fault()
                times.append(await seconds_until(until_revision(phone, stage.revision)))
            verdict(name, max(times), 2)
    verdict("seconds until it says that it is cut off", max(warnings), 10)
