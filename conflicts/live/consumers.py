"""The sockets. Each finds its hub, and sends what the hub has for it from a task of its own."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import DatabaseError

from conflicts.live import access, hub
from conflicts.live.feeds import DashboardFeed, Feed, TableFeed
from conflicts.live.viewers import Viewer
from conflicts.models import Table
from conflicts.seats import phone_of

HEARTBEAT = re.compile(r"beat [0-9]{1,16}")

Admission = tuple[Feed, Viewer] | None


class ScreenConsumer(AsyncWebsocketConsumer):
    """Admits nobody. Each kind of screen says whom it admits."""

    channel_layer_alias = None  # type: ignore[assignment]  # The hub listens for all.
    hub: "hub.Hub | None" = None

    def admit(self, cookies: dict[str, str], **route: Any) -> Admission:
        return None

    async def dispatch(self, message: Any) -> None:
        # Channels' own would queue each heartbeat for the thread that renders.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        if admission := await self._admission():
            feed, self.viewer = admission
            self.hub = hub.join(feed, self.viewer)
        if self.hub:
            self.sender = asyncio.create_task(self._send_all())
        else:
            await self.close()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.hub and text_data and HEARTBEAT.fullmatch(text_data):
            self.viewer.hear(text_data)

    async def disconnect(self, code: int) -> None:
        if self.hub:
            self.hub.leave(self.viewer)
            self.sender.cancel()

    async def _admission(self) -> Admission:
        scope: dict[str, Any] = dict(self.scope)
        headers = {name.lower(): value.decode("latin-1") for name, value in scope["headers"]}
        origin, host = headers.get(b"origin"), headers.get(b"host", "")
        if access.is_our_origin(origin, host, secure=scope.get("scheme") == "wss"):
            with suppress(DatabaseError):
                admit = database_sync_to_async(self.admit)
                return await admit(scope["cookies"], **scope["url_route"]["kwargs"])
        return None

    async def _send_all(self) -> None:
        # Uvicorn raises one of these if the socket has closed and `disconnect` is yet to hear.
        with suppress(OSError, RuntimeError):
            await self.accept()
            async for message in self.viewer.messages():
                await self.send(message)
            await self.close(self.viewer.close_code)


class DashboardConsumer(ScreenConsumer):
    def admit(self, cookies: dict[str, str], **route: Any) -> Admission:
        session_key = cookies.get(settings.SESSION_COOKIE_NAME, "")
        if session_key.isalnum() and access.runs_scene(session_key, route["scene_id"]):
            return DashboardFeed(route["scene_id"]), Viewer(session_key)
        return None


class PhoneConsumer(ScreenConsumer):
    def admit(self, cookies: dict[str, str], **route: Any) -> Admission:
        if table := Table.objects.filter(code=route["code"]).first():
            return TableFeed(table.pk), Viewer(table.code, phone=phone_of(cookies))
        return None


class BigScreenConsumer(ScreenConsumer):
    def admit(self, cookies: dict[str, str], **route: Any) -> Admission:
        if table := Table.objects.filter(watch_code=route["code"]).first():
            return TableFeed(table.pk), Viewer(table.watch_code, big_screen=True)
        return None
