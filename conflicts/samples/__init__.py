"""The scenes that a new GM finds on their table. They share one party."""

from pathlib import Path

from django.db import transaction

from conflicts.files.scenes import read_scene, save_scene
from conflicts.models import Character, CharacterMeter, Scene, Table
from conflicts.models.traits import METER_TRAITS, TRAITS
from conflicts.rules.prep import Prep

FOLDER = Path(__file__).parent
SAMPLES = ["fight.yaml", "fire.yaml", "rivals.yaml", "intrigue.yaml", "battle.yaml"]


@transaction.atomic
def install_samples(table: Table) -> list[Scene]:
    preps = [read_scene((FOLDER / name).read_bytes(), name) for name in SAMPLES]
    _form_party(table, preps)
    return [save_scene(prep, table) for prep in preps]


def _form_party(table: Table, preps: list[Prep]) -> None:
    """Each hero has the meters of the first sample, and the ratings of them all."""
    first = preps[0]
    for hero in first.participants.values():
        if hero.side != first.party or table.party.filter(name=hero.name).exists():
            continue
        traits = {
            trait: value
            for prep in preps
            for one in prep.participants.values()
            for trait, value in {**vars(one), **one.stats}.items()
            if one.name == hero.name and trait in TRAITS and value
        }
        character = Character.objects.create(
            owner=table.owner, table=table, name=hero.name, **traits
        )
        for meter in first.meters_of(hero.key):
            meter_traits = {trait: getattr(meter, trait) for trait in METER_TRAITS}
            CharacterMeter.objects.create(character=character, name=meter.name, **meter_traits)
