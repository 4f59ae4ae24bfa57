"""Makes a scene's rows say what a prep says."""

from typing import Any

from conflicts.models import Clock, Lasting, Meter, Objective, Participant, Scene, Side, Track
from conflicts.models.base import Keyed
from conflicts.rules import edits
from conflicts.rules.prep import Key, Noun, Prep
from conflicts.store import steps
from conflicts.store.loading import REFERENCES

from . import sheets
from .changing import change

MODELS: dict[Noun, type[Keyed]] = {
    "side": Side,
    "participant": Participant,
    "meter": Meter,
    "objective": Objective,
    "track": Track,
    "clock": Clock,
}
# Rows can name each other in a circle, so these wait until every new row is there.
WRITTEN_LAST = {"commander", "members"}


def row_of(prep: Prep, key: Key) -> Any:
    return MODELS[prep.nouns[key]].objects.get(key=key)


def write_out(scene_id: int, stored: Prep, wanted: Prep) -> None:
    """Adds and updates rows, and deletes none. Call it with the scene locked."""
    changes = edits.between(stored, wanted)
    due = {key: each["to"] for key, each in changes.items() if each["to"]}
    about = due.pop(edits.THE_SCENE, {})
    for key, fields in due.items():
        if key not in stored.things:
            _add(scene_id, wanted, key, fields)
        elif "lasting" in fields and key in stored.lasting:
            sheets.unlink(row_of(stored, key))
    for key, fields in due.items():
        names = fields.keys() if key in stored.things else fields.keys() & WRITTEN_LAST
        _update(wanted, key, {name: fields[name] for name in names})
    for key, fields in due.items():
        piece = wanted.piece_of(key)
        if thing := Lasting.objects.filter(pk=fields.get("lasting")).first():
            sheets.link(row_of(wanted, key), thing)
        elif key in wanted.meters and piece in stored.lasting and piece in wanted.lasting:
            sheets.link_meters(row_of(wanted, piece))
    if about:
        scene = Scene.objects.get(pk=scene_id)
        change(scene, **_columns(wanted, about, scene))
    _put_in_order(wanted, [key for key in due if key not in stored.things])


def _add(scene_id: int, wanted: Prep, key: Key, fields: dict[str, Any]) -> None:
    """Adds a row, unless it is part of a piece that has been deleted meanwhile."""
    model = MODELS[wanted.nouns[key]]
    if wanted.piece_of(key) in wanted.things:
        first = {name: fields[name] for name in fields.keys() - WRITTEN_LAST}
        parent = {"scene_id": scene_id} if hasattr(model, "scene") else {}
        model.objects.create(**_columns(wanted, first, model), **parent)


def _update(wanted: Prep, key: Key, fields: dict[str, Any]) -> None:
    row: Any = MODELS[wanted.nouns[key]].objects.filter(key=key).first()
    if row:
        change(row, **_columns(wanted, fields, row))
        if "library_portrait" in fields and "lasting" not in fields and row.character:
            _set_library_portrait(row, fields["library_portrait"], wanted)


def _columns(prep: Prep, fields: dict[str, Any], row: Any) -> dict[str, Any]:
    columns: dict[str, Any] = {}
    for name, value in fields.items():
        if name in REFERENCES or (name == "initiative" and isinstance(row, Scene)):
            columns[name] = row_of(prep, value) if value in prep.things else None
        elif name == "members":
            columns[name] = Participant.objects.filter(key__in=value)
        elif name in ("character", "portrait", "backdrop"):
            related = row._meta.get_field(name).related_model
            columns[f"{name}_id"] = value if related.objects.filter(pk=value).exists() else None
        elif name not in ("lasting", "sheet", "library_portrait"):
            columns[name] = value
    return columns


def _set_library_portrait(row: Participant, token: str | None, prep: Prep) -> None:
    assert row.character
    change(row.character, **_columns(prep, {"portrait": token}, row))
    others = Participant.objects.filter(character=row.character).exclude(scene=row.scene_id)
    steps.sheets_changed(set(others.values_list("scene", flat=True)))


def _put_in_order(wanted: Prep, added: list[Key]) -> None:
    for noun in {wanted.nouns[key] for key in added}:
        listed = [key for key, each in wanted.nouns.items() if each == noun]
        rows = {row.key: row for row in MODELS[noun].objects.filter(key__in=listed)}
        if list(rows) != listed:
            for row in rows.values():
                row.position = listed.index(row.key)
            MODELS[noun].objects.bulk_update(rows.values(), ["position"])
