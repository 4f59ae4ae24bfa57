"""The samples take the language of their GM's first sign-in, if nobody has changed them."""

import re
from threading import Barrier, Thread

import pytest
import yaml
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.utils import translation

from conflicts import samples
from conflicts.editing.changing import change
from conflicts.editing.library import add_to_library
from conflicts.editing.scene_edit import editing
from conflicts.editing.usual_party import correct
from conflicts.files.scenes import read_scene
from conflicts.models import Character, CharacterMeter, Meter, Participant, Table, User
from conflicts.models.stat_fields import field_for
from conflicts.models.traits import role_named
from conflicts.rules import limits
from conflicts.rules import scene as scene_rules
from conflicts.samples.first_sign_in import translate_samples
from conflicts.samples.words import translated
from conflicts.store import history, steps
from conflicts.views.sign_in_links import issue_link
from tabletop.greeting import likely_tables
from tests.stats import STATS, stats_of
from tests.web.cast import JSON, GameMaster, things

from .catalogues import TRANSLATED, said_in

each_language = pytest.mark.parametrize("language", TRANSLATED)
PERSONAL = {"Isaro", "Maren", "Pell", "Tuva", "Oshel Varr", "Margrave Dask"}
ITALIAN = {"Accept-Language": "it"}


@pytest.fixture
def table(gm, own):
    return gm.tables.last()


def sign_in(gm, language):
    client = Client(headers={"Accept-Language": language})
    assert client.post(issue_link(User.objects.get(pk=gm.pk))).status_code == 302
    translation.deactivate()
    return client


def said(language, english):
    with translation.override(language):
        return translated(english)


def leaves(value, *place):
    if not isinstance(value, dict | list):
        return {place: value}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {at: leaf for key, part in parts for at, leaf in leaves(part, *place, key).items()}


def stored(*apart_from):
    """Returns every value of every row, by its place."""
    models = apps.get_app_config("conflicts").get_models(include_auto_created=True)
    rows = {
        model.__name__: list(model.objects.order_by("pk").values())
        for model in models
        if model.__name__ not in ("User", *apart_from)
    }
    return leaves(rows)


def names(gm):
    return [each.name for each in gm.tables.all()]


@each_language
def test_every_text_changes_and_nothing_else(language, gm, table):
    before = stored("Progress", "Table")
    links = list(gm.tables.values_list("pk", "code", "watch_code", "is_new"))
    sign_in(gm, language)
    after = stored("Progress", "Table")
    assert names(gm) == [said_in(language, "My table"), said_in(language, "Samples")]
    assert list(gm.tables.values_list("pk", "code", "watch_code", "is_new")) == links
    assert after.keys() == before.keys()
    for place, english in before.items():
        text = after[place]
        # Codes are single words in lower case, and so are species.
        if not (isinstance(english, str) and (re.search("[A-Z ]", english) or "species" in place)):
            assert text == english, place
            continue
        assert text != english or english in PERSONAL, place
        assert re.findall(r"\d+", text) == re.findall(r"\d+", english)
        assert text.count("\n") == english.count("\n")
        assert len(text) <= limits.NAME_LENGTH or place[-1] in ("notes", "outcome")


@each_language
def test_names_stay_apart_and_usual_ones_are_the_apps_own(language, gm, table):
    def counts():
        preps = (history.load(each.pk).conflict.prep for each in table.scenes.all())
        return [len({one.name for one in prep.named.values()}) for prep in preps]

    before = counts()
    sign_in(gm, language)
    assert counts() == before
    assert said(language, "Heroes") == said_in(language, "Heroes")
    meters = [*Meter.objects.filter(sheet=None), *CharacterMeter.objects.all()]
    assert all(role_named(each.name) == each.role != "" for each in meters)
    health = {each.name for each in meters if each.role == role_named("HP")}
    assert health == {said_in(language, "HP")}


@each_language
def test_a_stat_block_is_saved_as_it_is_shown(language, gm, table):
    sign_in(gm, language)
    with translation.override(language):
        for name in ("attacks", "weapons", "traits", "species"):
            field = field_for(STATS[name]).formfield()
            everyone = (*Participant.objects.all(), *Character.objects.all())
            values = [stats_of(one)[name] for one in everyone if name in stats_of(one)]
            assert values, name
            for value in values:
                assert field.clean(field.prepare_value(value)) == value


@each_language
def test_they_play_and_what_lasts_follows(language, gm, table):
    english = "Unite the river towns", "Sarn buys the river", "Envoy Sarn", "HP", "Strife"
    task, clock, envoy, hp, strife = (said(language, each) for each in english)
    client = sign_in(gm, language)
    fight, fire, rivals, intrigue, battle, duel, _skirmish = (
        GameMaster(client, scene) for scene in table.scenes.all()
    )
    fight.do("start")
    fight.do("adjust-meter", meter=f"Tuva/{hp}", by=-25)
    fight.do("adjust-momentum", track=fight[task]["tracks"][0]["key"], by=3)
    fight.do("tick", clock=clock, by=2)
    intrigue.do("start")
    intrigue.do("adjust-meter", meter=f"{envoy}/{strife}", by=4)
    for later in (rivals, battle, fire):
        board = things(later.do("start"))
        assert [track["momentum"] for track in board[task]["tracks"]] == [5]
        assert (board[clock]["filled"], board[f"Tuva/{hp}"]["value"]) == (3, 35)
    assert rivals[f"{envoy}/{strife}"]["value"] == 4
    meters = things(duel.do("start"))["Isaro"]["meters"]
    assert len({each["role"] for each in meters}) == len(meters)


@each_language
def test_their_table_is_still_known(language, gm, own, table):
    client = sign_in(gm, language)
    page = client.get("/")
    assert page.context["first_run"]
    assert said(language, "The duel at the ferry") in page.text
    client.post("/", {"joining": "Isaro"})
    assert (own.party.count(), table.party.count()) == (1, 4)
    steps.perform(table.scenes.first().pk, scene_rules.start)
    assert likely_tables(gm) == [own, table]
    assert client.get("/").context["table"] == own


@each_language
def test_a_file_with_english_labels_opens_in_any_language(language, db):
    with translation.override(language):
        prep = read_scene(samples.sample_files("*-battle.yaml")[0].read_bytes(), "battle.yaml")
    assert len({one.cover for one in prep.participants.values()}) == 3


@pytest.mark.parametrize("language", ["en", "en-GB", "fr"])
def test_english_is_unchanged_and_stays_so(language, gm, table):
    before = stored()
    sign_in(gm, language)
    assert stored() == before
    sign_in(gm, "it").get("/")
    assert stored() == before
    files = [yaml.safe_load(path.read_bytes()) for path in samples.sample_files("*.yaml")]
    assert {each.name for each in table.scenes.all()} == {each["name"] for each in files}


def test_they_are_translated_only_once(gm, table):
    sign_in(gm, "it")
    before = stored()
    sign_in(gm, "pt-BR")
    assert stored() == before


def test_looking_at_the_link_or_a_wrong_password_changes_nothing(gm, table, client):
    before = stored()
    client.get(issue_link(gm), headers=ITALIAN)
    client.post("/admin/login/", {"username": "gm", "password": "wrong"}, headers=ITALIAN)
    assert stored() == before


def test_the_first_sign_in_may_be_by_password(gm, table, client):
    gm.set_password("heron bridge")
    gm.save()
    client.post("/admin/login/", {"username": "gm", "password": "heron bridge"}, headers=ITALIAN)
    assert names(gm) == [said_in("it", "My table"), said_in("it", "Samples")]


def test_a_phone_that_came_first_keeps_its_link_and_seat(gm, table, client):
    link = table.get_absolute_url()
    client.get(link)
    client.post(f"{link}claim/", {"character": table.party.first().pk}, headers=JSON)
    sign_in(gm, "it")
    assert table.seats.count() == 1
    assert said("it", "Isaro") in client.get(link).text
    assert names(gm)[-1] == said_in("it", "Samples")


def play(table, make_scene):
    steps.perform(table.scenes.first().pk, scene_rules.start)


def edit(table, make_scene):
    scene = table.scenes.first()
    with editing(scene.pk):
        change(scene.clocks.first(), size=12)


def import_a_scene(table, make_scene):
    make_scene({"sides": [{"name": "Heroes", "participants": ["Flames"]}]})


def change_a_hero(table, make_scene):
    correct(table, {table.party.first().meters.first(): {"max": 99}})


def add_a_hero(table, make_scene):
    add_to_library(table.owner_id, name="Dawn", table=table)


@pytest.mark.parametrize("touch", [play, edit, import_a_scene, change_a_hero, add_a_hero])
def test_touched_samples_are_left_alone(touch, gm, table, make_scene):
    touch(table, make_scene)
    before = stored("Table")
    sign_in(gm, "it")
    assert (stored("Table"), names(gm)[1]) == (before, "Samples")


def test_what_the_terminal_added_elsewhere_keeps_its_words(gm, own, table):
    call_command("import_scene", str(samples.FOLDER / "2-fire.yaml"), verbosity=0)
    add_to_library(gm.pk, [{"name": "HP"}], name="Flames")
    sign_in(gm, "it")
    assert names(gm) == ["My table", said_in("it", "Samples")]
    assert own.scenes.get().name == "Fire in Alder Ford"
    assert Character.objects.get(name="Flames").meters.get().name == "HP"


def test_an_upgraded_database_is_left_alone(gm, table):
    Table.objects.update(is_new=False)  # as the migration leaves them
    before = stored()
    sign_in(gm, "it")
    assert stored() == before


def test_another_gms_sign_in_changes_nothing(colleague, table):
    before = stored()
    sign_in(colleague, "it")
    assert stored() == before


@pytest.mark.django_db(transaction=True)
def test_of_two_windows_at_once_only_one_has_its_way(gm, table):
    together, done = Barrier(len(TRANSLATED)), []

    def window(language):
        together.wait()
        with translation.override(language):
            translate_samples(gm)
        connection.close()
        done.append(language)

    windows = [Thread(target=window, args=[each]) for each in TRANSLATED]
    for each in windows:
        each.start()
    for each in windows:
        each.join()
    assert len(done) == len(windows)
    found = [*names(gm), table.scenes.last().name, table.scenes.count()]
    assert found in (
        [said_in(one, "My table"), said_in(one, "Samples"), said(one, "Ambush on the causeway"), 7]
        for one in TRANSLATED
    )
