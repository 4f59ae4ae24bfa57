"""Play and events as JSON. Loading never replays a command, so mended rules break no save."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any

from .events import Event
from .state import Aim, Army, Condition, Die, Play, Roll, Rumor, SentCheck, Verdict

FORMAT = 1

Json = dict[str, Any]


class NewerFormat(Exception):
    pass


def dump_play(play: Play) -> Json:
    blank = Play()
    changed = {name: value for name, value in vars(play).items() if value != getattr(blank, name)}
    return {"format": FORMAT, **_plain(changed)}


def load_play(saved: Json) -> Play:
    if saved["format"] > FORMAT:
        raise NewerFormat("This scene was played with a newer Tabletop. Upgrade to open it.")
    return Play(
        **{
            name: READERS[name](value) if name in READERS else value
            for name, value in saved.items()
            if name != "format"
        }
    )


def dump_events(events: list[Event]) -> list[Json]:
    return [_plain(event) for event in events]


def load_events(saved: list[Json]) -> list[Event]:
    return [Event(**_frozen(event)) for event in saved]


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


def _frozen(saved: Json) -> Json:
    return {name: tuple(item) if isinstance(item, list) else item for name, item in saved.items()}


def _each(sort: Callable[..., object]) -> Callable[[Json], Json]:
    return lambda saved: {key: sort(**_frozen(item)) for key, item in saved.items()}


def _roll(saved: Json) -> Roll:
    dice = {pile: tuple(Die(**die) for die in saved[pile]) for pile in ("offered", "kept")}
    return Roll(**{**saved, **dice, "aim": Aim(**saved["aim"])})


READERS: dict[str, Callable[[Any], Any]] = {
    "verdicts": _each(Verdict),
    "reopened": set,
    "paused": set,
    "told": set,
    "conditions": lambda saved: tuple(Condition(**item) for item in saved),
    "roll": _roll,
    "sent": _each(SentCheck),
    "rumors": _each(Rumor),
    "armies": _each(Army),
}
