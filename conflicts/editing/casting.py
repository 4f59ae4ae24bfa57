"""Adds participants to a scene. Callers hold its lock, and publish the change afterwards."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Max

from conflicts.models import Character, Meter, Participant, Side
from conflicts.models.traits import METER_TRAITS, TRAITS
from conflicts.rules import limits
from conflicts.rules.naming import numbered
from conflicts.store.loading import load_prep

Fields = Mapping[str, Any]


def cast(
    side: Side, name: str, count: int = 1, meters: Iterable[Fields] = (), **fields: Any
) -> list[Participant]:
    """Adds `count` alike at the end of the list, numbered if their name is shared."""
    others = Participant.objects.filter(scene=side.scene_id)
    taken = list(others.values_list("name", "alias"))
    if len(taken) + count > limits.PARTICIPANTS:
        raise ValidationError(f"A scene can have at most {limits.PARTICIPANTS} participants.")
    names = numbered([name] * count, (name for name, _ in taken))
    aliases = [fields.pop("alias", "")] * count
    if aliases[0]:
        aliases = numbered(aliases, (alias for _, alias in taken))
    last = others.aggregate(last=Max("position", default=0))["last"]
    added = Participant.objects.bulk_create(
        Participant(
            scene_id=side.scene_id, side=side, name=name, alias=alias, position=last, **fields
        )
        for name, alias in zip(names, aliases, strict=True)
    )
    Meter.objects.bulk_create(
        Meter(participant=each, **meter) for meter in meters for each in added
    )
    return added


def cast_character(
    side: Side, character: Character, count: int = 1, **fields: Any
) -> list[Participant]:
    """Adds copies of a library character. `fields`, and `meters` among them, override its own."""
    own = {name: getattr(character, name) for name in TRAITS} | {"meters": meters_of(character)}
    return cast(side, character.name, count, character=character, **own | fields)


def cast_party(side: Side, **fields: Any) -> list[Participant]:
    """Adds those of the table's party who are not in the scene yet."""
    prep = load_prep(side.scene_id)
    party = side.scene.table.party.prefetch_related("meters")
    missing = [each for each in party if not prep.part_of(each.pk, each.name)]
    return [added for each in missing for added in cast_character(side, each, **fields)]


def meters_of(character: Character) -> list[dict[str, Any]]:
    names = ["name", *METER_TRAITS]
    return [{name: getattr(meter, name) for name in names} for meter in character.meters.all()]
