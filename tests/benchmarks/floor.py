"""The least that a server could do: on a request, broadcast a file's text with `websockets`."""

import asyncio
import sys
from pathlib import Path

import uvloop
from websockets.asyncio.server import broadcast, serve


async def main(port, file):
    async def listen(socket):
        async for _ in socket:
            pass

    def trigger(connection, request):
        if request.path != "/broadcast/":
            return None
        broadcast(server.connections, file.read_bytes().decode())
        return connection.respond(200, "")

    options = {"process_request": trigger, "compression": None}
    async with serve(listen, "127.0.0.1", port, **options) as server:
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1]), Path(sys.argv[2])))
