"""Ways to take one of the benchmark's own processes away for a while."""

from asyncio import to_thread
from contextlib import asynccontextmanager, suppress

import psutil


@asynccontextmanager
async def killed(server):
    server.kill()
    try:
        yield
    finally:
        await to_thread(server.service.start)


@asynccontextmanager
async def stopped(service):
    await to_thread(service.stop)
    try:
        yield
    finally:
        await to_thread(service.start)


@asynccontextmanager
async def hung(service):
    parent = psutil.Process(service.process.pid)
    parent.suspend()
    children = parent.children(recursive=True)  # PostgreSQL has one for each connection.
    try:
        _for_each(children, psutil.Process.suspend)
        yield
    finally:
        _for_each([*children, parent], psutil.Process.resume)


def _for_each(processes, act):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            act(process)
