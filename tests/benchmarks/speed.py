"""From a command's POST to the last viewer's frame, compared in pairs that take turns."""

import asyncio
import random
import sys
from functools import partial
from statistics import median, quantiles

import psutil
import uvloop

from tests.serving.processes import Service, free_port

from . import wire
from .report import heading, verdict
from .stage import Stage, database_size

CROWD = 1_000
LONG_SCENE = 5_000


async def take_turns(timers, samples):
    """Each timer's milliseconds. Pauses vary, so that commands meet heartbeats by chance."""
    chance, times = random.Random(6), {name: [] for name in timers}
    for _ in range(5 + samples):
        for name, timer in timers.items():
            await asyncio.sleep(chance.uniform(0.02, 0.06))
            times[name].append(1000 * await timer())
    figures = [(median(each[5:]), quantiles(each[5:], n=20)[-1]) for each in times.values()]
    for name, (middle, p95) in zip(times, figures, strict=True):
        print(f"  {name}: median {middle:.1f} ms, p95 {p95:.1f} ms")
    return figures


async def compare(samples, limit, cases):
    """`cases` names two stages, each with its number of phones. The second may take longer."""
    for stage, phones in cases.values():
        await stage.connect(phones)
    await asyncio.sleep(2)  # until each dashboard has heard of its phones
    timers = {name: stage.time_a_command for name, (stage, _) in cases.items()}
    small, large = await take_turns(timers, samples)
    verdict("ratio of medians", large[0] / small[0], limit)
    verdict("ratio of p95s", large[1] / small[1], limit)
    for stage, _ in cases.values():
        stage.close()


async def compare_with_floor(stage, server, samples):
    memory = psutil.Process(server.process.pid).memory_info
    before = memory().rss
    await stage.connect(CROWD)
    await asyncio.sleep(2)
    frame = stage.phones.sockets[0].frame
    (file := server.log.with_name("frame.html")).write_bytes(frame)
    print(f"  the frame: {len(frame):,} bytes")

    bare = wire.Audience(free_port())
    command = [sys.executable, "-m", "tests.benchmarks.floor", str(bare.port), str(file)]
    with Service(command, bare.port, server.log.with_name("floor.log")):
        for _ in range(CROWD):
            await bare.add("/")
        broadcast = partial(wire.time_to_last_frame, bare, "GET", "/broadcast/")
        timers = {"bare broadcast": broadcast, "Tabletop": stage.time_a_command}
        floor, ours = await take_turns(timers, samples)
        bare.close()
        await asyncio.sleep(1)
    verdict("ratio of p95s", ours[1] / floor[1], 6)
    verdict("KB of memory a socket", (memory().rss - before) / CROWD / 1000, 100)
    stage.close()


def crowd(server, samples):
    heading(f"{CROWD:,} viewers")
    uvloop.run(compare_with_floor(Stage(server.port), server, samples))


def seats(server, samples):
    heading("Six seated phones")
    watched, seated = Stage(server.port), Stage(server.port)
    seated.seat_the_party()
    uvloop.run(compare(samples, 2, {"one watcher": (watched, 1), "six seats": (seated, 6)}))


def participants(server, samples):
    heading("Ten times the participants")
    few, many = Stage(server.port), Stage(server.port, participants=120)
    uvloop.run(compare(samples, 10, {"12 participants": (few, 1), "120 participants": (many, 1)}))


def history(server, samples):
    heading("A long scene")
    short, long = Stage(server.port), Stage(server.port)
    steps, sizes = (LONG_SCENE - 50) // 2, [database_size()]
    for _ in range(2):
        long.play(steps)
        sizes.append(database_size())
    early, late = (sizes[1] - sizes[0]) / steps, (sizes[2] - sizes[1]) / steps
    print(f"  bytes stored a step: {early:.0f} in the first half, {late:.0f} in the second")
    verdict("ratio of storage", late / early, 1.1)
    cases = {"from step 50": (short, 1), f"from step {LONG_SCENE:,}": (long, 1)}
    uvloop.run(compare(samples, 1.25, cases))
