"""Chores that a server does now and then, in a thread of their own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread


@contextmanager
def repeated(chore: Callable[[], None], seconds_between: float) -> Iterator[None]:
    """Repeats the chore while the block runs, and waits for one that is under way at its end."""
    stopping = Event()

    def repeat() -> None:
        while not stopping.wait(seconds_between):
            chore()

    thread = Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
