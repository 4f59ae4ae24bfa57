"""Keeps what waits to be sent on each open socket."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from conflicts.screens.patches import Frame

BLANK = Frame('<div id="live"></div>')
# Heartbeats that a page leaves unanswered before it is taken to be gone: 12 seconds' worth.
# They are counted and not timed, so that a server which stalls blames nobody.
SILENCE = 16

# Close codes
SHUT_OUT = 4403
SILENT = 4408


@dataclass(eq=False)
class Viewer:
    """Holds only the newest frame, so a viewer who stops reading costs nothing more."""

    credential: str  # a link's code, a GM's session key or a script's token
    phone: str = ""
    big_screen: bool = False
    came_with: str = ""  # the stamp of the frame that its page already has
    takes_patches: bool = False
    language: str = "en"

    close_code: int | None = field(default=None, init=False)
    _frame: Frame | None = field(default=None, init=False)
    _sent: Frame | None = field(default=None, init=False)
    _is_frame_due: bool = field(default=False, init=False)
    _echo: str | None = field(default=None, init=False)
    _unanswered: int = field(default=0, init=False)
    _is_beat_due: bool = field(default=False, init=False)
    _news: asyncio.Event = field(default_factory=asyncio.Event, init=False)

    def show(self, frame: Frame) -> None:
        shown, self._frame = self._frame, frame
        if shown is None and frame.stamp == f'data-stamp="{self.came_with}"':
            # A heartbeat tells the page as much as a second copy would.
            self.hear("beat 0")
            self.beat()
        elif shown is None or frame.html != shown.html:
            self._is_frame_due = True
            self._news.set()

    def hear(self, heartbeat: str) -> None:
        self._echo, self._unanswered = heartbeat, 0

    def beat(self) -> None:
        """Echoes the page's last heartbeat, which tells it that it has been current since then."""
        if self._echo is None:
            return
        self._unanswered += 1
        if self._unanswered > SILENCE:
            self.close_code = SILENT
        self._is_beat_due = True
        self._news.set()

    def shut_out(self) -> None:
        self.close_code = SHUT_OUT
        self.show(BLANK)

    async def messages(self) -> AsyncIterator[str]:
        """Yields what to send, as fast as the socket takes it, until the socket is to close."""
        while True:
            if self._frame and self._is_frame_due:
                held, self._sent, self._is_frame_due = self._sent, self._frame, False
                yield (
                    self._sent.patch_from(held) if held and self.takes_patches else self._sent.html
                )
            elif self.close_code:
                return
            elif self._echo and self._is_beat_due:
                self._is_beat_due = False
                yield self._echo
            else:
                self._news.clear()
                await self._news.wait()
