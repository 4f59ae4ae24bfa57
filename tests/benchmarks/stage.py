"""Tables to measure, each with its own scene, played through the same commands as over HTTP."""

import json
from itertools import islice

from django.conf import settings
from django.db import connection
from django.test import Client

from conflicts.files.scenes import import_scene
from conflicts.models import Character, Seat, Table, User
from conflicts.models.base import digest
from conflicts.store.seats import PHONE_COOKIE
from tests.live.clients import Remote

from . import wire
from .scenes import HEROES, commands, scene_of


class Stage:
    def __init__(self, port, participants=12, steps=50):
        gm, _ = User.objects.get_or_create(username="benchmark", is_staff=True)
        self.table = Table.objects.create(owner=gm, name="A table", players_act=True)
        for number in range(1, HEROES + 1):
            Character.objects.create(owner=gm, table=self.table, name=f"Hero {number}")
        file = json.dumps(scene_of(participants)).encode()
        self.path = import_scene(file, "scene.json", self.table).get_absolute_url()
        self.link = self.table.get_absolute_url()

        self.client = Client(headers={"Accept": "application/json"})
        self.client.force_login(gm, backend="django.contrib.auth.backends.ModelBackend")
        self.session = self.client.cookies[settings.SESSION_COOKIE_NAME].value
        self.script = commands(self.client.post(f"{self.path}start/").json())
        self.play(steps - 1)
        self.laptop = Remote(port, self.path, self.session)
        self.phones, self.dashboard = wire.Audience(port), wire.Audience(port)

    def play(self, steps):
        for command, fields in islice(self.script, steps):
            answer = self.client.post(f"{self.path}{command}/", fields)
            assert answer.status_code == 200, answer.text
        connection.close()  # An open one would spare the server some of its work.
        return answer.json()

    def seat_the_party(self):
        for number, hero in enumerate(self.table.party.all()):
            Seat.objects.create(table=self.table, character=hero, phone=digest(f"phone{number}"))
        connection.close()

    async def connect(self, phones):
        for number in range(phones):
            await self.phones.add(f"/ws{self.link}", f"{PHONE_COOKIE}=phone{number}")
        await self.dashboard.add(f"/ws{self.path}", self.laptop.headers["Cookie"])

    async def time_a_command(self):
        """Sends it as the dashboard does, which also gets an answer and a frame of its own."""
        command, fields = next(self.script)
        like_a_page = {"Accept": "*/*", "Accept-Encoding": "gzip", "HX-Request": "true"}
        self.dashboard.expect(1)
        seconds = await wire.time_to_last_frame(
            self.phones, "POST", f"{self.path}{command}/", self.laptop.headers | like_a_page, fields
        )
        await self.dashboard.last_frame_at()
        return seconds

    def close(self):
        self.phones.close()
        self.dashboard.close()


def database_size():
    with connection.cursor() as cursor:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        [size] = cursor.fetchone()
    connection.close()
    return size
