"""Windows' event loop, which is asyncio's own here, on a stand-in for the system's part of it."""

import asyncio
import runpy
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import pytest

from tabletop import server, windows


class FakeProactor:
    """The first phone drops while it connects, the second gets through, and no third comes."""

    def __init__(self):
        self.callers = [OSError(22, "The network name is no longer available"), "second phone"]

    def accept(self, listener):
        future = asyncio.get_running_loop().create_future()
        match self.callers and self.callers.pop(0):
            case OSError() as error:
                future.set_exception(error)
            case str() as phone:
                future.set_result((phone, ("127.0.0.1", 1)))
        return future

    def select(self, timeout):
        return []

    set_loop = close = _stop_serving = Mock()


@pytest.fixture
def our_loop(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.setattr(asyncio, "IocpProactor", FakeProactor, raising=False)
        module, factory = server.event_loop(workers=1).split(":")
        assert module == windows.__name__
        new_event_loop = runpy.run_path(windows.__file__)[factory]
    monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
    return new_event_loop


def phones_served(new_event_loop):
    async def serve():
        loop, phones = asyncio.get_running_loop(), []
        loop._make_socket_transport = lambda phone, *_, **__: phones.append(phone)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listening = await loop.create_server(asyncio.Protocol, sock=listener)
            while not phones and listener.fileno() != -1:
                await asyncio.sleep(0)
            listening.close()
        return phones

    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(serve())


def test_a_phone_that_drops_while_connecting_shuts_nobody_out(our_loop):
    assert phones_served(our_loop) == ["second phone"]


def test_asyncio_still_has_the_fault():
    """Once no supported Python has it, tabletop/windows.py can go."""
    assert phones_served(lambda: BaseProactorEventLoop(FakeProactor())) == []
