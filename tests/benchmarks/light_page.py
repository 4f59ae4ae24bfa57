"""A phone's page without the browser: it dials, polls and waits as static/live.js does.

The names are that script's, and its constants are read from it. Times are in seconds.
"""

import asyncio
import gzip
import random
import re
from contextlib import closing, suppress
from math import inf
from time import monotonic as now
from types import SimpleNamespace

from . import wire
from .servers import THIS_CHECKOUT

SCRIPT = (THIS_CHECKOUT / "static" / "live.js").read_text(encoding="utf-8")
WAITS = SimpleNamespace(
    **{name: int(ms) / 1000 for name, ms in re.findall(r"const ([A-Z_]+) = (\d+);", SCRIPT)}
)
WATCH_EVERY = 0.125
POLL_HEADERS = {"Accept-Encoding": "gzip", "HX-Request": "true", "X-Live-Poll": "true"}


def since(time):
    return now() - time


def back_off(first, failures):
    return min(first * 2**failures, WAITS.LONGEST_WAIT) * random.uniform(0.7, 1)


class LightPage:
    def __init__(self, stage, cookies, stamp):
        self.stage, self.revision = stage, stage.revision
        self.port, self.link = stage.server.port, stage.link
        self.cookie = wire.cookie_header(cookies)
        self.proven_at = self.heard_at = now()
        self.is_pushed, self.reachable_since = False, None
        self.failed_dials = self.refused_polls = self.poll_at = self.slowest = 0
        self.polling = None
        self.dial(f"&stamp={stamp}")
        self.watch()

    async def is_current(self):
        return self.revision == self.stage.revision and self.is_pushed and not self.is_lost()

    async def until_current(self):
        while not await self.is_current():
            await asyncio.sleep(2 * WATCH_EVERY)

    def is_lost(self):
        return since(self.proven_at) > WAITS.LOST

    def show(self, frame):
        self.revision = max(self.revision, wire.revision_in(frame))

    def prove(self, time):
        self.proven_at = max(self.proven_at, time)

    def close(self):
        self.timer.cancel()
        self.hang_up()
        if self.polling:
            self.polling.cancel()

    # The socket

    def dial(self, query=""):
        self.dialled_at = now()
        self.dial_at = now() + back_off(WAITS.REDIAL_EVERY, self.failed_dials)
        self.failed_dials += 1
        self.socket = asyncio.create_task(self.listen(f"/ws{self.link}?parts=1{query}"))

    async def listen(self, path):
        with suppress(OSError):
            socket = await wire.dial(self.port, path, self.cookie, self.hear)
            with closing(socket.transport):
                await socket.closed.wait()
        self.hang_up()
        self.dial_at = max(self.dial_at, now() + random.uniform(0, WAITS.HEAD_START))

    def hang_up(self):
        if self.socket:
            self.socket.cancel()
        self.socket, self.is_pushed, self.heard_at = None, False, -inf

    def hear(self, socket, message):
        self.heard_at, self.failed_dials, self.is_pushed = now(), 0, True
        if message.startswith(b"beat "):
            self.prove(int(message[5:]) / 1000)
        else:
            self.show(message)
            self.prove(self.dialled_at)

    # Polls

    async def ask(self):
        asked_at = now()
        with suppress(OSError, EOFError):
            async with asyncio.timeout(max(WAITS.POLL_PATIENCE, 2 * self.slowest)):
                reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
                with closing(writer):
                    headers = POLL_HEADERS | self.cookie
                    writer.write(wire.request("GET", self.link, self.port, headers))
                    answer = await wire.read_answer(reader)
            self.slowest = since(asked_at)
            return answer
        return None, b""

    async def poll(self):
        asked_at = now()
        status, frame = await self.ask()
        self.refused_polls = self.refused_polls + 1 if status == 503 else 0
        self.poll_at = asked_at + back_off(WAITS.POLL_EVERY, self.refused_polls)
        if status in (403, 404):
            self.close()
        elif status != 200:
            self.reachable_since = None
        else:
            if self.reachable_since is None:
                self.reachable_since = now()
                self.dial_at = min(self.dial_at, now() + random.uniform(0, WAITS.REDIAL_EVERY))
            self.show(gzip.decompress(frame))
            self.prove(asked_at)

    def is_dead(self):
        has_answered = self.heard_at > self.dialled_at
        polled_for = self.reachable_since and since(max(self.reachable_since, self.dialled_at))
        is_silent = since(max(self.heard_at, self.dialled_at)) > WAITS.GIVE_UP
        return is_silent or (polled_for or 0) > WAITS.QUIET * (1 if has_answered else 3)

    def watch(self):
        self.timer = asyncio.get_running_loop().call_later(WATCH_EVERY, self.watch)
        is_quiet = self.is_lost() or since(self.heard_at) > WAITS.QUIET
        if is_quiet:
            self.is_pushed = False
        else:
            self.reachable_since = None
        if self.socket and is_quiet and self.is_dead():
            self.hang_up()
        if not self.socket and now() >= self.dial_at:
            self.dial()
        if self.socket:
            has_had_its_chance = since(self.dialled_at) >= WAITS.HEAD_START
        else:
            has_had_its_chance = self.dial_at - now() > WAITS.HEAD_START
        if is_quiet and has_had_its_chance and now() >= self.poll_at:
            self.poll_at, self.polling = inf, asyncio.create_task(self.poll())
