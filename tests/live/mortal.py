"""Serves the test database again and again, until its input ends. Each life prints its id.

Lives are forked from one process that has loaded everything, so fifty of them take seconds.
"""

import os
import sys

import django
import uvicorn
from django.db import connections
from django.urls import get_resolver

if __name__ == "__main__":
    django.setup()
    from tabletop import server

    config = server.config()
    config.load()
    assert get_resolver().url_patterns
    connections.close_all()
    for _ in sys.stdin:
        with server.bind("127.0.0.1", 0) as listener:
            listener.listen()
            if not (life := os.fork()):
                uvicorn.Server(config).run(sockets=[listener])
                os._exit(0)
            print(life, listener.getsockname()[1], flush=True)
        os.waitpid(life, 0)
        print("gone", flush=True)
