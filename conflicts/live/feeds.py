"""Says what the hub shows, and to whom. Feeds use the database, so they run in a thread."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import Any, Self

from django.contrib.sessions.models import Session
from django.utils import timezone, translation

from conflicts.models import Scene, Table
from conflicts.screens import presence
from conflicts.screens.frames import Dashboard, TableScreens
from conflicts.screens.patches import Frame
from conflicts.store import publishing

from . import access
from .viewers import Viewer

Row = Any  # what `read` found stored of one feed, in the shape that suits that sort of feed


class Feed(ABC):
    max_viewers: int

    def __init__(self, pk: int, topic: str) -> None:
        self.pk, self.name = pk, topic
        self.topics = {topic}  # under which its changes are published

    @classmethod
    @abstractmethod
    def read(cls, watched: Mapping[Self, list[Viewer]]) -> dict[int, Row]:
        """Reads the stamps and rights of any number of feeds, by id, in the same few queries."""

    @abstractmethod
    def catch_up(self) -> None:
        """Loads the screens as they are now."""

    @abstractmethod
    def is_current(self, row: Row) -> bool: ...

    @abstractmethod
    def entitled(self, viewers: list[Viewer], row: Row) -> list[Viewer]: ...

    def frames_for(self, viewers: list[Viewer]) -> dict[Viewer, Frame]:
        """Draws only the languages that someone reads, and each only once."""
        readers, frames = defaultdict(list), {}
        for viewer in viewers:
            readers[viewer.language].append(viewer)
        for language, alike in readers.items():
            with translation.override(language):
                frames.update(self._draw(alike))
        return frames

    @abstractmethod
    def _draw(self, viewers: list[Viewer]) -> dict[Viewer, Frame]:
        """Returns their frames, in the active language."""


class DashboardFeed(Feed):
    max_viewers = 50

    def __init__(self, scene_id: int) -> None:
        super().__init__(scene_id, publishing.scene_topic(scene_id))
        self._screen: Dashboard | None = None
        self._verified: dict[str, Hashable] = {}  # by credential: all that its right rested on

    @classmethod
    def read(cls, watched: Mapping[Self, list[Viewer]]) -> dict[int, Row]:
        credentials = {viewer.credential for viewers in watched.values() for viewer in viewers}
        keys = [each for each in credentials if not access.is_token(each)]
        live = Session.objects.filter(session_key__in=keys, expire_date__gt=timezone.now())
        sessions = dict(live.values_list("session_key", "session_data"))
        rows = Scene.objects.filter(pk__in=[feed.pk for feed in watched]).values_list(
            *("pk", "table__revision", "progress__revision", "table__token_digest", "table__owner"),
            *("table__owner__password", "table__owner__is_active", "table__owner__is_staff"),
        )
        return {row[0]: (row[1:3], row[3:], sessions) for row in rows}

    def catch_up(self) -> None:
        self._screen = Dashboard.of(self.pk)
        self.topics = {self.name, publishing.table_topic(self._screen.table.pk)}

    def is_current(self, row: Row) -> bool:
        screen = self._screen
        return bool(
            screen and (screen.stamp, screen.here) == (row[0], presence.at(screen.table.pk))
        )

    def entitled(self, viewers: list[Viewer], row: Row) -> list[Viewer]:
        _stamp, owner, sessions = row
        evidence = {
            viewer.credential: (owner, sessions.get(viewer.credential)) for viewer in viewers
        }
        self._verified = {
            credential: rests_on
            for credential, rests_on in evidence.items()
            if self._verified.get(credential) == rests_on or access.runs_scene(credential, self.pk)
        }
        return [viewer for viewer in viewers if viewer.credential in self._verified]

    def _draw(self, viewers: list[Viewer]) -> dict[Viewer, Frame]:
        assert self._screen
        return dict.fromkeys(viewers, self._screen.shared().frame)


class TableFeed(Feed):
    max_viewers = 2_000

    def __init__(self, table_id: int) -> None:
        super().__init__(table_id, publishing.table_topic(table_id))
        self._screens: TableScreens | None = None

    @classmethod
    def read(cls, watched: Mapping[Self, list[Viewer]]) -> dict[int, Row]:
        rows = Table.objects.filter(pk__in=[feed.pk for feed in watched]).values_list(
            "pk",
            "code",
            "watch_code",
            "revision",
            "showing",
            "showing__progress__revision",
            named=True,
        )
        return {row.pk: row for row in rows}

    def catch_up(self) -> None:
        self._screens = TableScreens.of(self.pk)
        showing = self._screens.table.showing_id
        self.topics = {self.name, publishing.scene_topic(showing)} if showing else {self.name}

    def is_current(self, row: Row) -> bool:
        screens, stamp = self._screens, (row.revision, row.showing__progress__revision or 0)
        return bool(screens and (screens.table.showing_id, screens.stamp) == (row.showing, stamp))

    def entitled(self, viewers: list[Viewer], row: Row) -> list[Viewer]:
        return [
            v for v in viewers if v.credential == (row.watch_code if v.big_screen else row.code)
        ]

    def _draw(self, viewers: list[Viewer]) -> dict[Viewer, Frame]:
        assert self._screens
        screens = self._screens.shared()
        return {v: screens.frame(screens.watcher(v.phone, v.big_screen)) for v in viewers}
