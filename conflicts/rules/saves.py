"""Stores play and events as JSON. Loading replays no command, so mended rules break no save."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from . import old_formats
from .events import Event
from .registry import STATES
from .state import Play

FORMAT = 3

Json = dict[str, Any]
Reader = Callable[[Any], Any]


class NewerFormat(Exception):
    """Says that the step was stored by a later release."""


def dump_play(play: Play) -> Json:
    saved = {"format": FORMAT}
    for part in (play, *play.states):
        blank = type(part)()
        for name, value in vars(part).items():
            if name != "game_states" and value != getattr(blank, name):
                saved[name] = _plain(value)
    return saved


def load_play(saved: Json) -> Play:
    _require_known(saved)
    if saved["format"] <= 2:
        saved = old_formats.upgraded_play(saved)
    play: Play = _reader(Play)(saved)
    state_class: Any
    for state_class in STATES:
        play.put(_reader(state_class)(saved))
    return play


def dump_events(events: list[Event]) -> Json:
    return {"format": FORMAT, "events": [_plain(event) for event in events]}


def load_events(saved: Json | list[Json]) -> list[Event]:
    if isinstance(saved, list):  # Format 1 stored a bare list.
        return [_event(old_formats.upgraded_event(event)) for event in saved]
    _require_known(saved)
    return [_event(event) for event in saved["events"]]


def _require_known(saved: Json) -> None:
    if saved["format"] > FORMAT:
        raise NewerFormat("This scene was played with a newer Tabletop. Upgrade to open it.")


def _event(saved: Json) -> Event:
    hearers = saved["audience"]
    audience: Any = hearers if isinstance(hearers, str) else tuple(hearers)
    return Event(**saved | {"audience": audience})


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, set):
        return sorted(value)
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value


@cache
def _reader(annotation: Any) -> Reader:
    """Returns the reverse of `_plain`, for a value of this type."""
    if isinstance(annotation, type) and is_dataclass(annotation):
        readers = {name: _reader(hint) for name, hint in get_type_hints(annotation).items()}
        return lambda saved: annotation(
            **{name: read(saved[name]) for name, read in readers.items() if name in saved}
        )
    container, members = get_origin(annotation), get_args(annotation)
    if container is dict:
        read = _reader(members[1])
        return lambda saved: {key: read(item) for key, item in saved.items()}
    if container in (set, tuple):
        read = _reader(members[0])
        return lambda saved: container(map(read, saved))
    if container is UnionType:  # X | None
        read = _reader(members[0])
        return lambda saved: None if saved is None else read(saved)
    return lambda saved: saved
