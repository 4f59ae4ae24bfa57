"""What a hub shows, and to whom. Feeds use the database, so they run outside the event loop."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from contextlib import suppress
from uuid import uuid4

from django.core.exceptions import ObjectDoesNotExist

from conflicts.live import access
from conflicts.live.viewers import Viewer
from conflicts.models import Scene, Table
from conflicts.screens import presence
from conflicts.screens.frames import Dashboard, TableScreens
from conflicts.screens.presence import Presence
from conflicts.store import publishing


class Feed(ABC):
    max_viewers: int
    delay = 0.0  # seconds between hearing of a change and rendering it

    def __init__(self, name: str) -> None:
        self.name = name
        self.groups = {name}  # where its changes are published

    def frames(self, viewers: list[Viewer]) -> dict[Viewer, str]:
        """The current frame for each of `viewers` who still has the right to one."""
        with suppress(ObjectDoesNotExist):
            self.catch_up()
            # Rights are read second, so that nothing newer than a revocation is ever sent.
            return {viewer: self.frame_for(viewer) for viewer in self.entitled(viewers)}
        return {}

    @abstractmethod
    def catch_up(self) -> None:
        """Loads afresh if the stored revisions have moved."""

    @abstractmethod
    def entitled(self, viewers: list[Viewer]) -> list[Viewer]: ...

    @abstractmethod
    def frame_for(self, viewer: Viewer) -> str: ...

    @abstractmethod
    def count(self, viewers: list[Viewer]) -> None:
        """Notes who is connected."""


class DashboardFeed(Feed):
    max_viewers = 50
    # After the phones, and after the window that sent a command has had this frame as its answer.
    delay = 0.1

    def __init__(self, scene_id: int) -> None:
        super().__init__(publishing.scene_group(scene_id))
        self.scene_id = scene_id
        self._seen: Hashable = None
        self._frame = ""

    def catch_up(self) -> None:
        scenes = Scene.objects.values_list("table", "table__revision", "progress__revision")
        table_id, *stamp = scenes.get(pk=self.scene_id)
        state = (table_id, *stamp, presence.at(table_id))
        if state != self._seen:
            self._frame, self._seen = Dashboard(self.scene_id).html(), state
            self.groups = {self.name, publishing.table_group(table_id)}

    def entitled(self, viewers: list[Viewer]) -> list[Viewer]:
        credentials = {viewer.credential for viewer in viewers}
        good = {each for each in credentials if access.runs_scene(each, self.scene_id)}
        return [viewer for viewer in viewers if viewer.credential in good]

    def frame_for(self, viewer: Viewer) -> str:
        return self._frame

    def count(self, viewers: list[Viewer]) -> None:
        """A dashboard is no phone."""


class TableFeed(Feed):
    max_viewers = 2_000

    def __init__(self, table_id: int) -> None:
        super().__init__(publishing.table_group(table_id))
        self.table_id = table_id
        self._reporter = uuid4().hex
        self._seen: Hashable = None
        self._frames: dict[Hashable, str] = {}

    def catch_up(self) -> None:
        tables = Table.objects.values_list("revision", "showing", "showing__progress__revision")
        state = tables.get(pk=self.table_id)
        if state != self._seen:
            self._screens, self._frames, self._seen = TableScreens(self.table_id), {}, state
            self.groups = {self.name}
            if self._screens.scene_id:
                self.groups.add(publishing.scene_group(self._screens.scene_id))

    def entitled(self, viewers: list[Viewer]) -> list[Viewer]:
        code, watch_code = Table.objects.values_list("code", "watch_code").get(pk=self.table_id)
        return [v for v in viewers if v.credential == (watch_code if v.big_screen else code)]

    def frame_for(self, viewer: Viewer) -> str:
        audience = self._screens.viewer(viewer.phone, big_screen=viewer.big_screen)
        if audience not in self._frames:
            self._frames[audience] = self._screens.html(audience)
        return self._frames[audience]

    def count(self, viewers: list[Viewer]) -> None:
        phones = [viewer.phone for viewer in viewers if not viewer.big_screen]
        present = Presence(frozenset(phones) - {""}, unnamed=phones.count(""))
        presence.report(self.table_id, self._reporter, present)
