"""Gives Windows an event loop that goes on listening after a connection fails as it is accepted.

asyncio's own closes the listening socket then (CPython issue 93821), so one phone that leaves the
Wi-Fi at the wrong moment would shut everyone out. Its other loop takes only 512 sockets there.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

Accepted = tuple[socket.socket, Any]

# Seconds, so that an error that lasts does not keep a core busy.
PAUSE = 0.01


async def keep_accepting(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(PAUSE)


if sys.platform == "win32":

    class Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.create_task(keep_accepting(super().accept, listener))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(Proactor())
