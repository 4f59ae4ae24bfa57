"""Moves between scenes at random, beside a model that knows only numbers and takings."""

import json
import random
from dataclasses import dataclass, field
from itertools import count

import pytest

from conflicts.editing import removing
from conflicts.rules.lens import PLAYERS
from conflicts.store import history

MOVES = 70
SECRETS = ("7777", "Zorg", "Doom", "Corin")
IN_FULL = {
    "Corin": "{name: Corin, alias: The mask, lasting: true, meters: [{name: HP, max: 7777}]}",
    "Treaty": "{name: Treaty, difficulty: 7777, shown: progress, lasting: true,"
    " tracks: [Heroes, {name: Zorg, members: [], shown: nothing}]}",
    "Doom": "{name: Doom, size: 24, shown: nothing, lasting: true}",
}
OTHERWISE = {
    "Corin": ["", ", meters: [{name: HP, max: 500}]", ", meters: [MP, HP]"],
    "Treaty": ["", ", tracks: [Ann]", ", tracks: [Heroes], difficulty: 900, shown: all"],
    "Doom": ["", ", size: 24, shown: name"],
}


@dataclass
class Step:
    values: dict  # how far each thing has been moved
    takings: dict = field(default_factory=dict)  # each one's number
    is_for_good: bool = False
    moved: str | None = None


@dataclass(eq=False)
class ModelScene:
    things: list
    one_off: bool = False
    steps: list = field(default_factory=list)
    cursor: int = 0

    @property
    def values(self):
        return self.steps[self.cursor - 1].values if self.cursor else {}


class Model:
    def __init__(self):
        self.screen = ModelScene(list(IN_FULL), steps=[Step({}, is_for_good=True)], cursor=1)
        self.scenes, self.numbers = [self.screen], count()

    def taker(self, thing, undone_too_but_for=None):
        takings = [
            (step.takings[thing], scene)
            for scene in self.scenes
            for place, step in enumerate(scene.steps)
            if thing in step.takings
            if place < scene.cursor or undone_too_but_for not in (None, scene)
        ]
        return max(takings, key=lambda taking: taking[0], default=(0, None))[1]

    def value(self, thing):
        holder = self.taker(thing)
        return holder and holder.values[thing]

    def due(self, scene):
        if scene.one_off:
            return [] if scene.cursor else scene.things
        return [
            thing
            for thing in scene.things
            if self.taker(thing, undone_too_but_for=scene) is not scene
            if scene is not self.screen or thing in scene.values or self.taker(thing)
        ]

    def step(self, scene, due, moved=None):
        values = scene.values | {thing: self.value(thing) or 0 for thing in due}
        if moved:
            values[moved] += 1
        takings = {} if scene.one_off else {thing: next(self.numbers) for thing in due}
        scene.steps[scene.cursor :] = [Step(values, takings, moved=moved)]
        scene.cursor += 1

    def rewind(self, scene, by):
        """Returns whether it is accepted: nothing is rewound that the next tap would overwrite."""
        cursor, values = scene.cursor, scene.values
        later = max(cursor, cursor + by)
        if not 0 < later <= len(scene.steps) or (by < 0 and scene.steps[later - 1].is_for_good):
            return False
        step, scene.cursor = scene.steps[later - 1], later
        thing, earlier = step.moved, scene.steps[later - 2].values
        is_changed = thing in earlier and earlier[thing] != step.values[thing]
        if is_changed and not scene.one_off and self.taker(thing) not in (scene, None):
            if thing in step.takings or self.value(thing) != values[thing]:
                scene.cursor = cursor
                return False
            taking = [each for each in scene.steps[:later] if thing in each.takings][-1]
            taking.takings[thing] = next(self.numbers)
        scene.cursor = cursor + by
        return True

    def delete(self, scene):
        def number(of, thing):
            return max((step.takings.get(thing, -1) for step in of.steps[: of.cursor]), default=-1)

        kept = {thing: number(scene, thing) for thing in scene.things}
        if kept := {thing: at for thing, at in kept.items() if at > number(self.screen, thing)}:
            values = self.screen.values | {thing: scene.values[thing] for thing in kept}
            self.screen.steps[self.screen.cursor :] = [Step(values, kept, is_for_good=True)]
            self.screen.cursor += 1
        self.scenes.remove(scene)


def scene_file(pieces):
    foe, task, clock = (pieces.get(thing, "") for thing in IN_FULL)
    return (
        f"sides: [{{name: Heroes, participants: [Ann]}}, "
        f"{{name: Foes, participants: [{foe}]}}]\n"
        f"objectives: [{task}]\nclocks: [{clock}]"
    )


def move(gm, thing):
    if thing == "Corin":
        gm.do("adjust-meter", meter="Corin/HP", by=-1)
    elif thing == "Treaty":
        gm.do("adjust-momentum", track=gm["Treaty"]["tracks"][-1]["key"], by=1)
    else:
        gm.do("tick", clock="Doom", by=1)


def value_in(conflict, piece):
    prep = conflict.prep
    if piece in prep.clocks:
        return conflict.filled(piece)
    if hit_points := prep.meter_with_role(piece, "hit-points"):
        return prep.meters[hit_points].max - conflict.meter_value(hit_points)
    return sum(conflict.momentum(track.key) for track in prep.tracks_of(piece))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_no_lasting_value_is_lost_and_no_secret_is_shown(campaign, seed):
    dice, model = random.Random(seed), Model()
    campaign.prepare(scene_file(IN_FULL))  # never played, so that the table always knows them
    masters = {model.screen: campaign.screen()}

    def prepare():
        things = dice.sample(list(IN_FULL), dice.randint(1, 3))
        pieces = {
            thing: f"{{name: {thing}, lasting: true{dice.choice(OTHERWISE[thing])}}}"
            for thing in things
        }
        scene = ModelScene(things, one_off=dice.random() < 0.15)
        masters[scene] = campaign.prepare(scene_file(pieces), one_off=scene.one_off)
        model.scenes.append(scene)

    prepare()
    scene = model.scenes[-1]
    for _move in range(MOVES):
        playable = [each for each in model.scenes if each in masters]
        if len(playable) < 5:
            prepare()
        if dice.random() < 0.4 or scene not in playable:
            scene = dice.choice(playable)
        gm, due = masters[scene], model.due(scene)
        action = dice.choice(["play"] * 5 + ["undo"] * 3 + ["redo"] * 2 + ["catch-up", "delete"])
        if action == "delete" and scene is not model.screen:
            removing.delete_scene(gm.scene)
            model.delete(scene)
            continue
        if action in ("undo", "redo"):
            is_accepted = model.rewind(scene, 1 if action == "redo" else -1)
            assert gm.send(action).status_code == (200 if is_accepted else 409)
        elif not scene.cursor:
            gm.do("start")
            model.step(scene, due)
        elif action == "play" and (on_stage := sorted(scene.values)):
            move(gm, thing := dice.choice(on_stage))
            model.step(scene, due, moved=thing)
        else:
            assert gm.send("catch-up").status_code == (200 if due else 409)
            if due:
                model.step(scene, due)

        for name, thing in campaign.things.items():
            assert (value_in(*thing.as_it_stands()) if thing.is_held else None) == model.value(name)
        now = history.load(gm.scene.pk)
        pieces = {now.conflict.name(piece): piece for piece in now.conflict.prep.lasting}
        assert {name: value_in(now.conflict, pieces[name]) for name in scene.values} == scene.values
        sent = json.dumps(now.board(PLAYERS))
        assert not [secret for secret in SECRETS if secret in sent]
