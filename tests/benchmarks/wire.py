"""Clients that do next to nothing, so that the time measured is the server's."""

import asyncio
import re
import time
from urllib.parse import urlencode

PATIENCE = 60
HANDSHAKE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "YSBiZW5jaG1hcmsgb25seQ==",
    "Sec-WebSocket-Version": "13",
}
TEXT, PING = 1, 9
NO_MASK = bytes(4)


def request(method, path, port, headers, body=""):
    headers = {"Host": f"127.0.0.1:{port}", **headers}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", body]).encode()


class Audience:
    """Sockets that all expect one frame after each command."""

    def __init__(self, port):
        self.port, self.sockets = port, []

    async def add(self, path, cookie=""):
        self.expect(1)
        greeting = request("GET", path, self.port, HANDSHAKE | {"Cookie": cookie})
        _, socket = await asyncio.get_running_loop().create_connection(
            lambda: Socket(self, greeting), "127.0.0.1", self.port
        )
        self.sockets.append(socket)
        await self.last_frame_at()

    def expect(self, frames):
        self._missing, self._complete = frames, asyncio.get_running_loop().create_future()

    def got_frame(self):
        self._missing -= 1
        if not self._missing:
            self._complete.set_result(time.perf_counter())

    async def last_frame_at(self):
        return await asyncio.wait_for(self._complete, PATIENCE)

    def close(self):
        for socket in self.sockets:
            socket.transport.close()


class Socket(asyncio.Protocol):
    """Keeps the latest frame, and answers heartbeats about as often as a page does."""

    def __init__(self, audience, greeting):
        self.audience, self.greeting = audience, greeting
        self.buffer, self.is_open, self.frame, self.beats = b"", False, b"", 0

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self.greeting)

    def data_received(self, data):
        self.buffer += data
        if not self.is_open and b"\r\n\r\n" in self.buffer:
            self.is_open, self.buffer = True, self.buffer.partition(b"\r\n\r\n")[2]
            self.send(TEXT, b"beat 0")
        while self.is_open and len(self.buffer) >= 2:
            opcode, size = self.buffer[0] & 15, self.buffer[1]
            start = {126: 4, 127: 10}.get(size, 2)
            end = start + (size if start == 2 else int.from_bytes(self.buffer[2:start]))
            if len(self.buffer) < end:
                return
            self.receive(opcode, self.buffer[start:end])
            self.buffer = self.buffer[end:]

    def receive(self, opcode, payload):
        if opcode == PING:
            self.send(PING + 1, payload)
        elif payload.startswith(b"beat"):
            self.beats += 1
            if self.beats % 4 == 0:
                self.send(TEXT, payload)
        elif opcode == TEXT:
            self.frame = payload
            self.audience.got_frame()

    def send(self, opcode, payload):
        self.transport.write(bytes([128 | opcode, 128 | len(payload)]) + NO_MASK + payload)


async def time_to_last_frame(audience, method, path, headers=(), form=()):
    """Seconds from sending a request until every socket has its frame."""
    body = urlencode(form)
    headers = dict(headers) | ({"Content-Length": len(body)} if method == "POST" else {})
    reader, writer = await asyncio.open_connection("127.0.0.1", audience.port)
    audience.expect(len(audience.sockets))
    began = time.perf_counter()
    writer.write(request(method, path, audience.port, headers, body))
    head = await reader.readuntil(b"\r\n\r\n")
    answer = await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
    writer.close()
    assert head.startswith(b"HTTP/1.1 200"), (path, head, answer)
    return await audience.last_frame_at() - began
