"""From a command's POST to the last viewer's message, compared in pairs that take turns."""

import asyncio
import sys
from statistics import median

from tests.serving.processes import Service, free_port

from . import wire
from .report import heading, verdict
from .sampling import spread, take_turns
from .scenes import HEROES
from .stage import SETTLE, Stage

VIEWERS = 1_000
LONG_SCENE = 5_000


async def spreads(timers, samples):
    return [spread(*case) for case in (await take_turns(timers, samples)).items()]


async def compare(samples, limit, cases):
    """`cases` names two stages, each with its number of phones. The second may take longer."""
    for stage, phones in cases.values():
        await stage.connect(phones)
    await asyncio.sleep(SETTLE)
    small, large = await spreads({name: stage.tap for name, (stage, _) in cases.items()}, samples)
    verdict("ratio of medians", large.median / small.median, limit)
    verdict("ratio of p95s", large.p95 / small.p95, limit)
    for stage, _ in cases.values():
        stage.close()


async def compare_with_floor(stage, samples):
    """After each tap, a bare server sends the same bytes to as many. Gives the ratio of p95s."""
    bare, file, sizes = wire.Audience(free_port()), stage.server.folder / "message", []

    async def broadcast():
        sizes.append(file.write_bytes(next(iter(stage.phones.messages.values()))))
        return await bare.time(stage.revision, "GET", "/broadcast/", {})

    command = [sys.executable, "-m", "tests.benchmarks.floor", str(bare.port), str(file)]
    with Service(command, bare.port, file.with_name("floor.log")):
        for _ in stage.phones.sockets:
            await bare.add("/", {})
        ours, floor = await spreads({"Tabletop": stage.tap, "bare broadcast": broadcast}, samples)
        bare.close()
        await asyncio.sleep(1)
    print(f"  the message: median {median(sizes):,.0f} bytes")
    return ours.p95 / floor.p95


async def viewers(bench):
    for parts, kind in [(True, "ask for parts, as pages do"), (False, "get whole frames")]:
        heading(f"{VIEWERS:,} viewers who {kind}")
        stage, before = Stage(bench.server), bench.server.memory()
        await stage.connect(VIEWERS, parts)
        await asyncio.sleep(SETTLE)
        ratio = await compare_with_floor(stage, bench.samples)
        if parts:
            verdict("ratio of p95s", ratio, 3)
            verdict("KB of memory a socket", (bench.server.memory() - before) / VIEWERS / 1000, 100)
        else:
            print(f"  ratio of p95s: {ratio:.2f}")
        stage.close()
        await asyncio.sleep(SETTLE)


async def seats(bench):
    heading("Six seated phones")
    watched, seated = Stage(bench.server), Stage(bench.server, seated=True)
    await compare(bench.samples, 2, {"one watcher": (watched, 1), "six seats": (seated, HEROES)})


async def participants(bench):
    heading("Ten times the participants")
    few, many = Stage(bench.server), Stage(bench.server, participants=120)
    await compare(bench.samples, 10, {"12 participants": (few, 1), "120 participants": (many, 1)})


async def history(bench):
    heading("A long scene")
    short, long = Stage(bench.server), Stage(bench.server)
    steps, sizes = (LONG_SCENE - 50) // 2, [bench.server.backstage("database_size")]
    for _ in range(2):
        long.play_unheard(steps)
        sizes.append(bench.server.backstage("database_size"))
    early, late = (sizes[1] - sizes[0]) / steps, (sizes[2] - sizes[1]) / steps
    print(f"  bytes stored a step: {early:.0f} in the first half, {late:.0f} in the second")
    verdict("ratio of storage", late / early, 1.1)
    cases = {"from step 50": (short, 1), f"from step {LONG_SCENE:,}": (long, 1)}
    await compare(bench.samples, 1.25, cases)
