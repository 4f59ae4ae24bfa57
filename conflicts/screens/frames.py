"""Each audience's frame: the one element that pages hold, answers carry and sockets push."""

from functools import cached_property
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

from conflicts.models import Character, Table
from conflicts.rules.events import Event
from conflicts.rules.lens import GM, PLAYERS, Audience
from conflicts.rules.view import log
from conflicts.rules.view.board import Board
from conflicts.store import history

from . import layout, presence

Stamp = tuple[int, int]

CUES = {"acting": gettext_lazy("▶ Your turn!"), "ready": gettext_lazy("● You can go")}
FATES = {
    "accepted": gettext_lazy("The GM took the check of {name}."),
    "declined": gettext_lazy("The GM did not take the check of {name}."),
    "skipped": gettext_lazy("Play moved on before the GM took the check of {name}."),
}


class Place(NamedTuple):
    """One of the party, and the phones that hold and want their seat."""

    character: int
    name: str
    phone: str | None
    wanted_by: str | None
    refused_to: str | None


class Viewer(NamedTuple):
    phone: str = ""
    big_screen: bool = False


def places_at(table_id: int) -> list[Place]:
    party = Character.objects.filter(table=table_id)
    return [
        Place(*row)
        for row in party.values_list(
            "pk", "name", "seat__phone", "seat__wanted_by", "seat__refused_to"
        )
    ]


def audience_of(phone: str, places: list[Place]) -> Audience:
    return Audience(
        characters={each.character: each.name for each in places if each.phone == phone}
    )


class Dashboard:
    def __init__(self, scene_id: int) -> None:
        self.table = Table.objects.get(scenes=scene_id)
        self.now = history.load(scene_id)
        self.table_id = self.table.pk
        self.stamp: Stamp = (self.table.revision, self.now.revision)

    def board(self) -> Board:
        return self.now.board(GM) | {
            "table_url": self.table.get_absolute_url(),
            "on_show": self.table.showing_id == self.now.scene_id,
            "undo": self._describe(next(self.now.timeline.steps(), [])),
            "redo": self._describe(self.now.undone),
        }

    def context(self) -> dict[str, Any]:
        board = self.board()
        # What an undone step added is kept for Redo, and is out of the GM's way meanwhile.
        if undone := self.now.undone_additions():
            for shelf in ("participants", "objectives", "clocks"):
                board[shelf] = [each for each in board[shelf] if each["key"] not in undone]
        context = layout.arrange(board)
        here, places = presence.at(self.table_id), places_at(self.table_id)
        for phone in {place.phone for place in places if place.phone}:
            for key in self.now.lens(audience_of(phone, places)).seated:
                if person := context["people"].get(key):
                    person["seat"] = "connected" if phone in here.digests else "away"
        return context | {
            "stamp": self.stamp,
            "route": f"/scenes/{self.now.scene_id}/",
            "scene_id": self.now.scene_id,
            "table_route": f"/tables/{self.table_id}/",
            "phones": here.phones,
            "takeovers": [(each, each.phone in here.digests) for each in places if each.wanted_by],
        }

    def html(self, csrf_token: str = "") -> SafeString:
        return render_to_string("dashboard/frame.html", self.context() | {"csrf": csrf_token})

    def _describe(self, step: list[Event]) -> str | None:
        texts = (entry["text"] for entry in log.entries(step, self.now.lens(GM)))
        return next(texts, gettext("A step about something that was removed.")) if step else None


class TableScreens:
    """What a table's phones and big screens show, loaded once and drawn as seldom as can be."""

    def __init__(self, table_id: int) -> None:
        self.table = Table.objects.get(pk=table_id)
        self.places = places_at(table_id)
        self.scene_id = self.table.showing_id
        self.now = history.load(self.scene_id) if self.scene_id else None
        self.stamp: Stamp = (self.table.revision, self.now.revision if self.now else 0)

    def viewer(self, phone: str, big_screen: bool = False) -> Viewer:
        known = any(phone in (each.phone, each.wanted_by, each.refused_to) for each in self.places)
        return Viewer(phone if known and not big_screen else "", big_screen)

    def board(self, viewer: Viewer) -> Board:
        audience = audience_of(viewer.phone, self.places)
        if self.now and audience.characters:
            return self.now.board(audience)
        return self._public_board

    def html(self, viewer: Viewer, csrf_token: str = "") -> SafeString:
        board = self.board(viewer)
        # A seat nearly always sees what everyone does, and then differs only in its own panel.
        shared = {name: value for name, value in board.items() if name != "seat"}
        arranged, tracker = self._public if shared == self._public_board else self._draw(shared)
        context = arranged | {
            "tracker": tracker,
            "stamp": self.stamp,
            "table_name": self.table.name,
        }
        if not viewer.big_screen:
            context |= self._seating(viewer.phone, board, arranged) | {"csrf": csrf_token}
        return render_to_string("players/frame.html", context | {"tab_title": _tab_title(context)})

    @cached_property
    def _public_board(self) -> Board:
        return self.now.board(PLAYERS) if self.now else {"scene": None}

    @cached_property
    def _public(self) -> tuple[dict[str, Any], SafeString]:
        return self._draw(self._public_board)

    def _draw(self, board: Board) -> tuple[dict[str, Any], SafeString]:
        arranged = layout.arrange(board)
        return arranged, render_to_string("players/tracker.html", arranged)

    def _seating(self, phone: str, board: Board, arranged: dict[str, Any]) -> dict[str, Any]:
        seat = board.get("seat", {"plays": []})
        own = [_with_their_check(arranged["people"][key], seat) for key in seat["plays"]]
        states = {person["state"] for person in own}
        return {
            "route": self.table.get_absolute_url(),
            "players_act": self.table.players_act,
            "seating_open": self.table.seating_open,
            "places": [(each.character, each.name, _standing(each, phone)) for each in self.places],
            "holds": [each.name for each in self.places if each.phone == phone],
            "own": own,
            "has_action": seat.get("has_action"),
            "cue": next((state for state in CUES if state in states), ""),
        }


def _with_their_check(person: dict[str, Any], seat: Board) -> dict[str, Any]:
    fate = FATES.get(seat["fates"].get(person["key"]), "")
    return person | {
        "sent": person["key"] in seat["sent"],
        "can_contribute": person["key"] in seat["can_contribute"],
        "news": fate.format(name=person["name"]),
    }


def _tab_title(context: dict[str, Any]) -> str:
    """What matters most comes first, since a browser's tab shows only a few words."""
    headline = context["headline"] if context.get("live") else None
    parts = CUES.get(context.get("cue", "")), headline, context["table_name"]
    return " · ".join(str(part) for part in parts if part)


def _standing(place: Place, phone: str) -> str:
    if place.phone is None:
        return "free"
    if place.phone == phone:
        return "yours"
    if phone and place.wanted_by == phone:
        return "asked"
    return "refused" if phone and place.refused_to == phone else "taken"
