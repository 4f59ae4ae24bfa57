"""Stands for a bad network between a browser and a server, both on loopback."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread


@dataclass(eq=False)
class Link:
    browser: asyncio.StreamWriter
    frozen: bool
    is_socket: bool = False


class Proxy:
    def __init__(self, server_port):
        self.server_port = server_port
        self.blocks_sockets = False
        self.socket_delay = self.page_delay = 0  # seconds added to what the server sends
        self.socket_bytes = self.page_bytes = 0  # that the server has sent
        self._state = "sound"
        self._links = set()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *error):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        """Drops every connection, and both ends know it."""
        self._run(self._become("cut"))

    def freeze(self):
        """Swallows every byte, and neither end is told."""
        self._run(self._become("frozen"))

    def mend(self):
        """Lets new connections work. Frozen ones stay half open, as after a change of network."""
        self._run(self._become("sound"))

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _become(self, state):
        self._state = state
        for link in self._links:
            if state == "cut":
                link.browser.transport.abort()
            link.frozen |= state == "frozen"

    async def _stop(self):
        self._listener.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _connect(self, from_browser, browser):
        link = Link(browser, frozen=self._state == "frozen")
        self._links.add(link)
        try:
            if self._state != "cut":
                with suppress(OSError, asyncio.CancelledError):
                    await self._relay(link, from_browser)
        finally:
            self._links.remove(link)
            browser.close()

    async def _relay(self, link, from_browser):
        from_server, server = await asyncio.open_connection("127.0.0.1", self.server_port)
        on_its_way = asyncio.Queue()
        tasks = [
            asyncio.create_task(self._collect(link, from_server, on_its_way)),
            asyncio.create_task(self._deliver(link, on_its_way)),
        ]
        try:
            with suppress(OSError):
                while data := await from_browser.read(2**16):
                    link.is_socket |= data.startswith(b"GET /ws/")
                    if link.is_socket and self.blocks_sockets:
                        return
                    if not link.frozen:
                        server.write(data)
            if link.frozen:
                await tasks[0]  # The server must find out by itself.
        finally:
            for task in tasks:
                task.cancel()
            server.close()

    async def _collect(self, link, from_server, on_its_way):
        with suppress(OSError):
            while data := await from_server.read(2**16):
                if link.is_socket:
                    self.socket_bytes += len(data)
                else:
                    self.page_bytes += len(data)
                delay = self.socket_delay if link.is_socket else self.page_delay
                on_its_way.put_nowait((time.monotonic() + delay, data))
        on_its_way.put_nowait((0, b""))

    async def _deliver(self, link, on_its_way):
        while True:
            due, data = await on_its_way.get()
            await asyncio.sleep(due - time.monotonic())
            if link.frozen or link.browser.is_closing():
                continue
            if data:
                link.browser.write(data)
            else:
                link.browser.close()
