"""Many screens that lose their server at the same moment, and must all come back."""

import asyncio
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from math import inf
from typing import NamedTuple

from tests.serving.processes import PATIENCE

from .chromium import RealPage, chromium, open_page
from .cost import share_of_a_core
from .light_page import LightPage
from .outages import hung, killed, stopped
from .report import heading, verdict
from .scenes import HEROES
from .stage import SETTLE, Stage, phone

REST = 5  # seconds over which the server's CPU is read


class Outage(NamedTuple):
    name: str
    during: Callable
    seconds: int  # at least, since the missed commands take time too
    can_play: bool = True


def outages_of(server):
    yield Outage("a restart", partial(killed, server), 0)
    yield Outage("a stall", partial(hung, server.service), 3)
    for name, service in server.services.items():
        can_play = name != "PostgreSQL"
        yield Outage(f"{name} hangs", partial(hung, service), 15, can_play)
        yield Outage(f"{name} is stopped", partial(stopped, service), 25, can_play)


class Crowd:
    def __init__(self, server, tables):
        self.server = server
        self.stages = [Stage(server, steps=5, seated=True) for _ in range(tables)]
        self.pages = []

    async def count_behind(self):
        answers = await asyncio.gather(*(page.is_current() for page in self.pages))
        return sum(not is_current for is_current in answers)

    async def seconds_until_current(self):
        began = time.perf_counter()
        try:
            async with asyncio.timeout(PATIENCE):
                await asyncio.gather(*(page.until_current() for page in self.pages))
        except TimeoutError:
            return inf
        return time.perf_counter() - began

    async def go_through(self, outage):
        began = time.perf_counter()
        async with outage.during():
            for stage in self.stages if outage.can_play else []:
                await asyncio.to_thread(stage.play_unheard)
            await asyncio.sleep(max(0, began + outage.seconds - time.perf_counter()))
            behind = await self.count_behind()
        lasted = time.perf_counter() - began
        print(f"  {outage.name}, for {lasted:.1f} s, leaves {behind:,} behind", flush=True)

    async def measure(self, limit):
        assert await self.seconds_until_current() < inf, "The crowd never got in."
        await asyncio.sleep(SETTLE)
        at_rest = await share_of_a_core(self.server, REST)
        print(f"  at rest, the server uses {at_rest:.2f} of a core")
        for outage in outages_of(self.server):
            await self.go_through(outage)
            seconds = await self.seconds_until_current()
            verdict("  seconds until all are current, with sockets", seconds, limit)
            share = await share_of_a_core(self.server, REST)
            verdict(f"  share of a core in the next {REST} s", share, round(2 * at_rest + 0.05, 2))
            verdict("  screens that are behind after that", await self.count_behind(), 0)
            if seconds == inf:
                print(f"  They were not back in {PATIENCE} s, so this crowd goes no further.")
                return


async def real_pages(bench, tables):
    heading(f"{tables} tables of {HEROES} pages in Chromium")
    crowd = Crowd(bench.server, tables)
    async with chromium() as browser:
        for stage in crowd.stages:
            for number in range(HEROES):
                page = await open_page(browser, bench.server.url + stage.link, phone(number))
                crowd.pages.append(RealPage(page, stage))
        await crowd.measure(limit=10)


async def light_pages(bench, tables, phones):
    heading(f"{tables * phones:,} light clients, {phones:,} to a table")
    crowd = Crowd(bench.server, tables)
    with ExitStack() as stack:
        for stage, stamp in [(stage, stage.stamp()) for stage in crowd.stages]:
            for number in range(phones):
                page = stack.enter_context(closing(LightPage(stage, phone(number), stamp)))
                crowd.pages.append(page)
                await asyncio.sleep(0.01)  # People do not arrive all at once.
        await crowd.measure(limit=20)
