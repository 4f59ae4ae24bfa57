"""Heroes get the maximums of their rings, and default names the language that they are in."""

from typing import Any

from django.db import migrations, models
from django.utils import translation

# By role: the maximum that was filled in, how it counts, and the rings that give the true one.
PLACEHOLDERS = {
    "fatigue": (8, "up", ("earth", "fire"), 2),
    "strife": (8, "up", ("earth", "water"), 2),
    "void-points": (2, "down", ("void",), 1),
}
SIDES = ("Heroes", "Foes", "Recurring foes", "Allies", "Invaders", "Challenger")
METERS = {
    "hit-points": "HP",
    "mind-points": "MP",
    "inventory-points": "IP",
    "fabula-points": "Fabula Points",
    "ultima-points": "Ultima Points",
    "fatigue": "Fatigue",
    "strife": "Strife",
    "void-points": "Void Points",
}


def follow_the_rings(apps: Any, schema_editor: Any) -> None:
    """Only a party was given placeholders unasked. A foe's 8 may well be their true maximum."""

    def rows(model: str) -> Any:
        return apps.get_model("conflicts", model).objects.using(schema_editor.connection.alias)

    steps = rows("Step").filter(number=models.F("scene__progress__cursor"), play__status="ended")
    heroes = rows("Character").exclude(table=None)
    copies = rows("Participant").filter(character__in=heroes, lasting=None)
    mended = {hero.pk for hero in heroes if _mend(hero)}
    mended |= {
        copy.character_id for copy in copies.exclude(scene__in=steps.values("scene")) if _mend(copy)
    }
    for pk in mended:
        rows("MendedHero").create(character_id=pk)


def _mend(hero: Any) -> bool:
    changed = 0
    for role, (placeholder, counts, rings, times) in PLACEHOLDERS.items():
        values = [getattr(hero, ring) for ring in rings]
        if all(values) and (most := times * sum(values)) != placeholder:
            changed += hero.meters.filter(role=role, max=placeholder, counts=counts).update(
                max=most
            )
    return bool(changed)


def mark_default_names(apps: Any, schema_editor: Any) -> None:
    """Nothing recorded who gave a stored name, so one that reads as a default is taken for one."""

    def mark(model: str, code: str, **alike: str) -> None:
        rows = apps.get_model("conflicts", model).objects.using(schema_editor.connection.alias)
        rows.filter(**alike).update(filled_in=code)

    for code in "pt-br", "it", "en":
        with translation.override(code):
            for name in SIDES:
                mark("Side", code, name=translation.gettext(name))
            for role, name in METERS.items():
                for model in "CharacterMeter", "Meter":
                    mark(model, code, name=translation.gettext(name), role=role)


class Migration(migrations.Migration):
    dependencies = [
        ("conflicts", "0014_no_copies_of_sheets"),
    ]

    operations = [
        migrations.RunPython(follow_the_rings, migrations.RunPython.noop),
        migrations.RunPython(mark_default_names, migrations.RunPython.noop),
    ]
