"""The server's CPU, for a tap and for tables at which nothing happens."""

import asyncio
import time
from functools import partial
from statistics import mean, median

from .report import heading, ratio, verdict
from .sampling import take_turns
from .scenes import HEROES
from .stage import SETTLE, Stage

IDLE_TABLES = 20
AFTERMATH = 0.15  # seconds in which a server finishes what it put off


async def cost_of_a_tap(stage):
    before = stage.server.cpu_seconds()
    await stage.tap()
    await asyncio.sleep(AFTERMATH)
    return stage.server.cpu_seconds() - before, [*map(len, stage.phones.messages.values())]


async def tap(bench):
    heading("A tap, with a dashboard and six seated phones")
    stages = [Stage(server, seated=True) for server in bench.servers]
    for stage in stages:
        await stage.connect(HEROES)
    await asyncio.sleep(SETTLE)
    cases = {stage.server.name: partial(cost_of_a_tap, stage) for stage in stages}
    cpu, sizes = [], []
    for name, taps in (await take_turns(cases, bench.samples)).items():
        cpu.append(mean(seconds for seconds, _ in taps))  # One reading is only good to 10 ms.
        sizes.append([size / 1000 for _, to_phones in taps for size in to_phones])
        print(
            f"  {name}: {1000 * cpu[-1]:.1f} ms of CPU; to a phone, "
            f"median {median(sizes[-1]):.1f} KB, worst {max(sizes[-1]):.1f} KB"
        )
    ratio("ratio of CPU", cpu)
    verdict("KB to a phone, median", median(sizes[0]), 4)
    verdict("KB to a phone, worst", max(sizes[0]), 4)
    for stage in stages:
        stage.close()


async def share_of_a_core(server, seconds):
    before, began = server.cpu_seconds(), time.perf_counter()
    await asyncio.sleep(seconds)
    return (server.cpu_seconds() - before) / (time.perf_counter() - began)


async def idle(bench):
    heading(f"{IDLE_TABLES} idle tables, each with a dashboard and six seated phones")
    stages = [
        Stage(server, steps=5, seated=True) for server in bench.servers for _ in range(IDLE_TABLES)
    ]
    for stage in stages:
        await stage.connect(HEROES)
    await asyncio.sleep(SETTLE)
    seconds = max(6, 0.3 * bench.samples)
    shares = await asyncio.gather(*(share_of_a_core(each, seconds) for each in bench.servers))
    for server, share in zip(bench.servers, shares, strict=True):
        print(f"  {server.name}: {share:.3f} of a core, over {seconds:.0f} s")
    ratio("ratio of CPU", shares)
    for stage in stages:
        # A server that had dropped its sockets would look cheap.
        assert stage.phones.longest_silence() < 5, f"{stage.server.name} sends no heartbeats."
        stage.close()
