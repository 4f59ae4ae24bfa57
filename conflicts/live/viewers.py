"""One open socket, and what waits to be sent on it."""

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

BLANK = '<div id="live"></div>'
SILENCE = 12  # seconds after which a page that asked for heartbeats is taken to be gone

# Close codes
SHUT_OUT = 4403
SILENT = 4408


@dataclass(eq=False)
class Viewer:
    """Holds only the newest frame, so a viewer who stops reading costs nothing more."""

    credential: str  # a link's code, a GM's session key or a script's token
    phone: str = ""
    big_screen: bool = False
    came_with: str = ""  # the stamp of the frame that its page was just loaded with

    close_code: int | None = field(default=None, init=False)
    _frame: str | None = field(default=None, init=False)
    _sent: str | None = field(default=None, init=False)
    _echo: str | None = field(default=None, init=False)
    _heard_at: float = field(default=0, init=False)
    _beat_due: bool = field(default=False, init=False)
    _news: asyncio.Event = field(default_factory=asyncio.Event, init=False)

    def show(self, frame: str) -> None:
        if self._frame is None and f'data-stamp="{self.came_with}"' in frame.partition(">")[0]:
            # A heartbeat tells the page as much as a second copy would.
            self._frame = self._sent = frame
            self.hear("beat 0")
            self.beat()
        elif frame != self._frame:
            self._frame = frame
            self._news.set()

    def hear(self, heartbeat: str) -> None:
        self._echo, self._heard_at = heartbeat, time.monotonic()

    def beat(self) -> None:
        """Echoes the page's last heartbeat, which tells it that it has been current since then."""
        if self._echo is None:
            return
        if time.monotonic() - self._heard_at > SILENCE:
            self.close_code = SILENT
        self._beat_due = True
        self._news.set()

    def shut_out(self) -> None:
        self.close_code = SHUT_OUT
        self.show(BLANK)

    async def messages(self) -> AsyncIterator[str]:
        """What to send, as fast as the socket takes it. It ends when the socket is to close."""
        while True:
            if self._frame and self._frame is not self._sent:
                self._sent = self._frame
                yield self._sent
            elif self.close_code:
                return
            elif self._echo and self._beat_due:
                self._beat_due = False
                yield self._echo
            else:
                self._news.clear()
                await self._news.wait()
