"""The party's meters, as the earlier scene left them."""

from collections.abc import Iterator
from functools import partial

from conflicts import models
from conflicts.models.traits import METER_TRAITS
from conflicts.rules import limits
from conflicts.rules.prep import Key, Meter

from .sequel import Leftover, Sequel, pair_by_name


def party_meters(sequel: Sequel) -> Iterator[Leftover]:
    before, now = sequel.before, sequel.now
    for was, hero in sequel.participants.items():
        if before.side_of(was) == before.prep.party and now.side_of(hero) == now.prep.party:
            yield from _meters_of(sequel, was, hero)


def _meters_of(sequel: Sequel, was: Key, hero: Key) -> Iterator[Leftover]:
    before, now = sequel.before, sequel.now
    pairs = pair_by_name(before.prep.meters_of(was), now.prep.meters_of(hero))
    room = limits.METERS - len(now.prep.meters_of(hero))
    for meter in before.prep.meters_of(was):
        value = min(before.meter_value(meter.key), limits.NUMBER)
        name = f"{now.name(hero)}: {meter.name}"
        if same := pairs.get(meter.key):
            value = min(value, now.prep.meters[same].ceiling or value)
            # One that has moved in this scene no longer reads its start.
            if same not in now.play.meters and value != now.meter_value(same):
                label = f"{name} at {value}, not {now.meter_value(same)}"
                shown = before.shown(meter.key)
                restart = partial(sequel.restart, models.Meter, same, shown, start=value)
                yield Leftover(meter.key, label, restart)
        elif value != (meter.ceiling or 0) and room > 0:
            room -= 1
            label = f"{name} at {value}, as a new meter"
            yield Leftover(meter.key, label, partial(_add, sequel, meter, hero, value))


def _add(sequel: Sequel, meter: Meter, hero: Key, value: int) -> None:
    models.Meter.objects.create(
        participant=models.Participant.objects.get(key=hero),
        name=meter.name,
        shown=sequel.before.shown(meter.key),
        start=value,
        **{trait: getattr(meter, trait) for trait in METER_TRAITS},
    )
