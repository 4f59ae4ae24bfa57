"""Steps kept only how well a foe was studied. They now keep what that showed."""

import json
import re
import unicodedata
from hashlib import sha256
from typing import Any

from django.db import migrations

Json = dict[str, Any]

UNMASKED = "unmasked "
ROLES = ("hit-points", "mind-points")
NUMBERS = ("dex", "ins", "mig", "wlp", "defence", "magic_defence", "def_bonus", "mdef_bonus")
STATS = {
    **dict.fromkeys(["rank", "species"], 10),
    **dict.fromkeys(["traits", "affinities", *NUMBERS], 13),
    "attacks": 16,
}
TIERS = STATS | dict.fromkeys(ROLES, 10)


def store_what_was_learnt(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("conflicts", model).objects.using(schema_editor.connection.alias)

    steps = rows("Step").filter(play__has_any_keys=["studied", "affinities_met"])
    for scene in set(steps.values_list("scene", flat=True)):
        columns = "key", "name", "alias", "shown", *STATS
        people = list(rows("Participant").filter(scene=scene).values(*columns))
        meters = rows("Meter").filter(participant__scene=scene)
        meters = [
            {"key": key, "participant": bearer, "role": role, "max": most}
            for key, bearer, role, most in meters.values_list(
                "key", "participant__key", "role", "max"
            )
        ]
        for step in list(steps.filter(scene=scene)):
            upgrade(step.play, as_played(step.play, people, meters))
            step.save(update_fields=["play"])


def as_played(play: Json, people: list[Json], meters: list[Json]) -> dict[str, Json]:
    """Returns each participant by key, with what they had inherited at that step."""
    inherited = play.get("inherited", {})
    meters = [*meters, *({"key": key} for key in play.get("came_along", ()))]
    meters = [meter | inherited.get(meter["key"], {}) for meter in meters]
    played = {}
    for row in people:
        key, row = row["key"], row | inherited.get(row["key"], {})
        sheet = {name: row[name] for name in STATS if row[name] is not None}
        for meter in meters:
            if meter.get("participant") == key and meter.get("role") in ROLES:
                sheet.setdefault(meter["role"], meter.get("max"))
        shown = (
            play.get("shown", {}).get(key) or row["shown"] or ("alias" if row["alias"] else "all")
        )
        stem = unicodedata.normalize("NFKC", re.sub(r" [0-9]+$", "", row["name"]))
        stem = " ".join(stem.casefold().replace("’", "'").split())
        played[key] = {"sheet": sheet, "stem": stem, "is_undisguised": shown == "all"}
    return played


def upgrade(play: Json, people: dict[str, Json]) -> None:
    studied, met = play.pop("studied", {}), play.pop("affinities_met", {})
    seen = {
        key for mark in ("presence", "withdrawn", "heirs", "taken") for key in play.get(mark, ())
    }

    def keep(shelf: str, key: str, sources: list[str]) -> None:
        tier = max(studied.get(source, 0) for source in sources)
        elements = {element for source in sources for element in met.get(source, ())}
        if tier or elements:
            play.setdefault(shelf, {})[key] = known(people[key], tier, elements)

    for key, person in people.items():
        if key in seen and person["is_undisguised"]:
            alike = (
                other
                for other, one in people.items()
                if one["is_undisguised"] and one["stem"] == person["stem"]
            )
            keep("known", key, [start + other for other in alike for start in ("", UNMASKED)])
        elif key in seen:
            keep("known", key, [key])
            keep("known_unmasked", key, [UNMASKED + key])


def known(person: Json, tier: int, elements: set[str]) -> Json:
    true = person["sheet"]
    sheet = {name: value for name, value in true.items() if TIERS[name] <= tier}
    if "attacks" in sheet:
        sheet["attacks"] = [
            {name: value for name, value in attack.items() if name != "effect"}
            for attack in sheet["attacks"]
        ]
    text = json.dumps([person["stem"], true], sort_keys=True)
    return {
        "tier": tier,
        "sheet": sheet,
        "met": {each: to for each, to in true.get("affinities", {}).items() if each in elements},
        "fingerprint": sha256(text.encode()).hexdigest()[:16],
    }


class Migration(migrations.Migration):
    dependencies = [("conflicts", "0009_evenings_end_at_a_step")]

    operations = [migrations.RunPython(store_what_was_learnt, migrations.RunPython.noop)]
