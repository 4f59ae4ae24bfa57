"""Plays the samples in a pseudo-language and opens every page in reach, looking for English."""

import random
import re
from urllib.parse import urljoin

import pytest
from django.apps import apps
from django.db.models import CharField, TextField
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation

from conflicts.commands import dice
from conflicts.models.base import KEY_LENGTH
from conflicts.rules.naming import stem
from conflicts.samples import install_samples
from tests.stats import stats_of

from . import pseudo
from .pages import Page

pytestmark = pytest.mark.slow

PSEUDO = {"Accept-Language": pseudo.CODE}
TAPS = 15
# Our name, dice, addresses, keys, a field for a script to fill, and Django's icons for yes and no.
UNIVERSAL = re.compile(r"Tabletop|\b\d*d\d+\b|http\S+|\b[A-Za-z]\b|\{status\}|^True$|^False$")
OTHER_TOOLS = {"Fultimator", "Foundry (Project FU)", "Foundry (l5r5e)"}
PARTICULARS = re.compile(rf"(?<=/)[a-z]{{{KEY_LENGTH}}}(?=/)|[0-9]+|=[^&]*|#.*")
LEAVES_THE_SCENE = re.compile(r"/(end|prep/.*|undo|language|leave)/$|^/tables/")


@pytest.fixture
def samples(gm, table, settings, monkeypatch):
    pseudo.install(settings, monkeypatch)
    monkeypatch.setattr(dice, "source", random.Random(1))
    return install_samples(table)


def typed_by_the_gm():
    """Returns a pattern for every name and note in the database, the longest first."""
    typed = set(OTHER_TOOLS)
    for model in apps.get_app_config("conflicts").get_models():
        for row in model.objects.all():
            for field in model._meta.fields:
                value = getattr(row, field.attname)
                if isinstance(field, CharField | TextField) and value and not field.choices:
                    typed |= {" ".join(line.split()) for line in value.splitlines()} | {stem(value)}
                elif field.name == "stat_blocks":
                    stats = stats_of(row)
                    typed |= {stats.get(name) for name in ("traits", "species", "at_crisis")}
                    listed = (each for it in stats.values() if isinstance(it, list) for each in it)
                    entries = [each for each in listed if isinstance(each, dict)]
                    typed |= {each.get(name) for each in entries for name in ("name", "text")}
    pieces = sorted(filter(None, typed), key=len, reverse=True)
    return re.compile("|".join(rf"(?<![A-Za-z]){re.escape(each)}(?![A-Za-z])" for each in pieces))


class Reader:
    """Reads each page in English first, to catch any cache that forgets the language."""

    def __init__(self, client):
        self.client, self.seen, self.words = client, set(), {}

    def read(self, html, where):
        page = Page(html)
        self.words |= dict.fromkeys(page.words, where)
        return page

    def open(self, url):
        self.client.get(url)
        answer = self.client.get(url, headers=PSEUDO, follow=True)
        assert answer.status_code < 500
        is_page = answer["Content-Type"].startswith("text/html")
        return self.read(answer.text if is_page else "", url)

    def roam(self, url, within):
        """Opens the page, and one page of each sort that its links lead to."""
        for link in (urljoin(url, each) for each in self.open(url).links):
            sort = PARTICULARS.sub("", link)
            if sort not in self.seen and link.startswith(within):
                self.seen.add(sort)
                self.roam(link, within)

    def tap_something(self, url, chance):
        forms = [each for each in self.open(url).forms if not LEAVES_THE_SCENE.search(each[0])]
        if forms:
            action, fields = chance.choice(forms)
            self.read(self.client.post(action, fields, headers=PSEUDO).text, action)

    def english(self):
        typed = typed_by_the_gm()
        left = {text: UNIVERSAL.sub("", typed.sub("", text)) for text in self.words}
        found = {text: re.findall("[A-Za-z]+", rest) for text, rest in left.items()}
        assert sum("ⓔ" in text for text in self.words) > 20
        return "".join(f"{text} at {self.words[text]}\n" for text in found if found[text])


@pytest.mark.parametrize("number", range(6))
def test_a_scene_in_play(number, samples, table, gm_client):
    route, link = samples[number].get_absolute_url(), table.get_absolute_url()
    chance = random.Random(1)
    gm, phone = Reader(gm_client), Reader(Client())
    gm.roam(route, route)
    gm_client.post(f"{route}start/")
    phone.open(link)
    phone.client.post(f"{link}claim/", {"character": table.party.first().pk})
    for _ in range(TAPS):
        gm.tap_something(route, chance)
        phone.tap_something(link, chance)
        gm.roam(route, route)
        phone.roam(link, link)
        phone.open(f"/watch/{table.watch_code}/")
    gm_client.post(f"{route}end/")
    gm_client.post(f"/tables/{table.pk}/evenings/end/")
    for reader, start, within in (gm, route, (route, "/tables/")), (phone, link, link):
        reader.seen.clear()
        reader.roam(start, within)
    assert gm.english() + phone.english() == ""


def test_home_the_admin_and_the_notices(samples, gm, gm_client):
    gm.is_superuser = True
    gm.save()
    reader = Reader(gm_client)
    reader.roam("/", "/")
    reader.client.logout()
    reader.open("/")
    with translation.override(pseudo.CODE):
        for status in (400, 403, "403_csrf", 404, 429, 500):
            reader.read(render_to_string(f"{status}.html"), status)
    assert reader.english() == ""
