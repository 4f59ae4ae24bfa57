"""Runs a server's work in threads that keep their connections, and refuse an endless queue."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from channels.db import database_sync_to_async

Result = TypeVar("Result")


class Busy(Exception):
    """No thread was free in time, and the job was never begun."""


class Workers:
    def __init__(self, name: str, threads: int, patience: float | None = None) -> None:
        self.threads, self.patience = threads, patience
        self._executor = ThreadPoolExecutor(threads, name)
        self._free: WeakKeyDictionary[Any, asyncio.Semaphore] = WeakKeyDictionary()
        self._shared: dict[Hashable, asyncio.Future[Any]] = {}
        self.jobs = 0  # running or waiting

    async def share(self, job: Callable[..., Result], *args: Hashable) -> Result:
        """Runs a job once for all the callers who ask the same thing at the same time."""
        key = asyncio.get_running_loop(), job, args
        if key not in self._shared:
            self._shared[key] = asyncio.ensure_future(self.run(job, *args))
            self._shared[key].add_done_callback(lambda _: self._shared.pop(key))
        result: Result = await asyncio.shield(self._shared[key])
        return result

    async def run(self, job: Callable[..., Result], *args: Any) -> Result:
        self.jobs += 1
        try:
            return await self._run(job, *args)
        finally:
            self.jobs -= 1

    async def _run(self, job: Callable[..., Result], *args: Any) -> Result:
        free = self._free.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(self.threads))
        try:
            async with asyncio.timeout(self.patience):
                await free.acquire()
        except TimeoutError:
            raise Busy from None
        in_thread = database_sync_to_async(job, thread_sensitive=False, executor=self._executor)
        running: asyncio.Future[Result] = asyncio.ensure_future(in_thread(*args))
        try:
            return await asyncio.shield(running)
        finally:
            # A thread cannot be stopped, so it stays taken even if its caller has hung up.
            await asyncio.wait([running])
            free.release()
