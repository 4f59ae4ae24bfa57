"""A table whose scenes are played through the public routes."""

import json

import yaml

from conflicts.files.scenes import import_scene
from conflicts.models import Scene
from conflicts.store import holding
from tests.web.cast import GameMaster

ANN = "{name: Ann, lasting: true, meters: [{name: HP, max: 40}]}"


class Campaign:
    def __init__(self, client, table):
        self.client, self.table = client, table

    def prepare(self, text, **fields):
        scene = {"name": f"Scene {self.table.scenes.count() + 1}", "order": "none"}
        data = json.dumps(scene | yaml.safe_load(text) | fields).encode()
        return GameMaster(self.client, import_scene(data, "scene.yaml", self.table))

    def start(self, text, **fields):
        gm = self.prepare(text, **fields)
        gm.do("start")
        return gm

    def led_to(self, answer):
        assert answer.status_code == 302, answer.text
        return GameMaster(self.client, Scene.objects.get(pk=answer.url.split("/")[2]))

    def quick_scene(self):
        return self.led_to(self.client.post(f"/tables/{self.table.pk}/quick-scene/"))

    def screen(self):
        """Opened as a browser opens it, which catches up."""
        gm = self.led_to(self.client.post(f"/tables/{self.table.pk}/campaign/"))
        assert gm.send("catch-up").status_code in (200, 409)
        return gm

    @property
    def things(self):
        return {thing.name: thing for thing in holding.things_at(self.table.pk).values()}

    def holder_of(self, name):
        thing = self.things[name]
        return thing.place.scene_id if thing.is_held else None


def heroes(*participants, rest=""):
    return f"sides: [{{name: Heroes, participants: [{', '.join(participants)}]}}]\n{rest}"


def meter(gm, name):
    return gm[name]["value"], gm[name]["max"]


def lanes(visitor, objective):
    return {track["name"]: track["momentum"] for track in visitor[objective]["tracks"]}


def names(visitor, shelf):
    return [each["name"] for each in visitor.board[shelf]]
