"""Clients that do next to nothing, so that the time measured is the server's."""

import asyncio
import re
import time
from contextlib import closing

from tests.serving.processes import PATIENCE

HANDSHAKE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "YSBiZW5jaG1hcmsgb25seQ==",
    "Sec-WebSocket-Version": "13",
}
TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
NO_MASK = bytes(4)
BEAT_EVERY = 2.5  # seconds, as on a page
STAMP = re.compile(rb'data-stamp="\d+\.(\d+)"')


def cookie_header(cookies):
    return {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}


def revision_in(message):
    return int(STAMP.search(message, endpos=200)[1])


def request(method, path, port, headers, body=""):
    headers = {"Host": f"127.0.0.1:{port}", **headers}
    if method == "POST":
        headers["Content-Length"] = len(body)
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", body]).encode()


async def read_answer(reader):
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"(?i)content-length: (\d+)", head)
    return int(head.split()[1]), await reader.readexactly(int(length[1]) if length else 0)


class Socket(asyncio.Protocol):
    """Passes each message on, and asks for heartbeats as often as a page does."""

    def __init__(self, greeting, hear):
        self.greeting, self.hear = greeting, hear
        self.buffer, self.is_open, self.beat_at = b"", False, 0
        self.answered, self.closed = asyncio.Event(), asyncio.Event()

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self.greeting)

    def connection_lost(self, error):
        self.closed.set()

    def data_received(self, data):
        self.buffer += data
        if not self.answered.is_set() and b"\r\n\r\n" in self.buffer:
            head, _, self.buffer = self.buffer.partition(b"\r\n\r\n")
            self.is_open = head.startswith(b"HTTP/1.1 101")
            self.answered.set()
            if not self.is_open:
                self.transport.close()
        while self.is_open and len(self.buffer) >= 2:
            opcode, size = self.buffer[0] & 15, self.buffer[1]
            start = {126: 4, 127: 10}.get(size, 2)
            end = start + (size if start == 2 else int.from_bytes(self.buffer[2:start]))
            if len(self.buffer) < end:
                return
            payload, self.buffer = self.buffer[start:end], self.buffer[end:]
            self.receive(opcode, payload)

    def receive(self, opcode, payload):
        if opcode == PING:
            self.send(PONG, payload)
        elif opcode == CLOSE:
            self.transport.close()
        elif opcode == TEXT:
            self.hear(self, payload)
            if time.monotonic() - self.beat_at > BEAT_EVERY:
                self.beat_at = time.monotonic()
                self.send(TEXT, b"beat %d" % (1000 * self.beat_at))

    def send(self, opcode, payload):
        self.transport.write(bytes([128 | opcode, 128 | len(payload)]) + NO_MASK + payload)


async def dial(port, path, headers, hear):
    greeting = request("GET", path, port, HANDSHAKE | headers)
    _, socket = await asyncio.get_running_loop().create_connection(
        lambda: Socket(greeting, hear), "127.0.0.1", port
    )
    return socket


class Audience:
    """Sockets that all expect to hear of each command."""

    def __init__(self, port):
        self.port, self.sockets = port, []
        self.messages = {}  # that brought each socket the expected revision
        self.heard_at = {}
        self._revision = None

    async def add(self, path, cookies):
        socket = await dial(self.port, path, cookie_header(cookies), self._hear)
        await asyncio.wait_for(socket.answered.wait(), PATIENCE)
        assert socket.is_open, f"{path} was refused."
        self.sockets.append(socket)

    def expect(self, revision):
        self._revision, self.messages, self._complete = revision, {}, asyncio.Event()

    def _hear(self, socket, message):
        self.heard_at[socket] = time.perf_counter()
        if not message.startswith(b"beat") and revision_in(message) == self._revision:
            self.messages.setdefault(socket, message)
            if len(self.messages) == len(self.sockets) and not self._complete.is_set():
                self._completed_at = self.heard_at[socket]
                self._complete.set()

    async def complete(self):
        """Waits until every socket has the expected revision, and says when the last got it."""
        if not self.sockets:
            return time.perf_counter()
        await asyncio.wait_for(self._complete.wait(), PATIENCE)
        return self._completed_at

    async def time(self, revision, method, path, headers, body=""):
        """Seconds from sending a request until every socket has `revision`."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            self.expect(revision)
            began = time.perf_counter()
            writer.write(request(method, path, self.port, headers, body))
            status, answer = await asyncio.wait_for(read_answer(reader), PATIENCE)
        assert status in (200, 204), (path, status, answer)
        return await self.complete() - began

    def longest_silence(self):
        return time.perf_counter() - min(self.heard_at[socket] for socket in self.sockets)

    def close(self):
        for socket in self.sockets:
            socket.transport.close()
