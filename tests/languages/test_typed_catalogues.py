"""Checks what each catalogue must get right for its typed words and usual names to work."""

import re
from gettext import NullTranslations

import pytest
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from conflicts.commands import entry_words
from conflicts.commands.effects import condition_role
from conflicts.commands.entry_line import LineReader, parse
from conflicts.files.characters.registry import USUAL_METERS
from conflicts.files.characters.rosters.headings import meanings
from conflicts.games.fabula import entry as entry_stats
from conflicts.games.fabula.rules import stat_block, typed_words
from conflicts.games.fabula.rules.notation import abilities, bonds, modifiers
from conflicts.games.five_rings import entry as entry_rings
from conflicts.games.five_rings.rules.sheet import weapons
from conflicts.models.details import read_detail
from conflicts.models.languages import readers_catalogue
from conflicts.models.traits import role_named
from conflicts.rules.keywords import Vocabulary, own_words
from conflicts.rules.registry import CONDITIONS, METER_ROLES
from conflicts.rules.words import ENGLISH
from conflicts.screens.wording import say
from tests.library.files import library, load
from tests.stats import STATS

VOCABULARIES = [
    each
    for module in (entry_words, entry_stats, entry_rings, typed_words, weapons)
    for each in vars(module).values()
    if isinstance(each, Vocabulary)
]
# Each message that shows a line, and where the line is in it.
LINES = {
    "Such as: Bandit x3 hp40, Alarm clock 6": ": (.*)",
    "Begin with a name, such as: Bandit x3 hp40, or Alarm clock 6.": r": (.*)\.",
    "Bandit x3 hp40, Fire clock 6": "(.*)",
    "A duel needs two duellists, one a side. "
    "Add someone on the line above, such as “Ronin rings 2 3 3 2 2”.": "“(.*)”",
}


@pytest.fixture(params=dict(settings.LANGUAGES))
def catalogue(request):
    with translation.override(request.param):
        yield readers_catalogue()


def nameless(parts):
    return [
        part | {"name": "", "effect": "", "text": ""} if isinstance(part, dict) else part
        for part in parts
    ]


@pytest.mark.parametrize("message", LINES)
def test_an_example_of_a_line_can_be_typed(catalogue, message):
    game = "five-rings" if "duel" in message else ""

    def made(text):
        return nameless(map(vars, parse(re.search(LINES[message], text)[1], (), game)))

    assert made(gettext(message)) == made(message)


EXAMPLES = {
    **{name: [] for name in ("affinities", "immunities", "passives")},
    "attacks": [abilities.ATTACK_EXAMPLE],
    "abilities": [abilities.ABILITY_EXAMPLE],
    "bonds": [bonds.EXAMPLE],
    "modifiers": [modifiers.EXAMPLE],
    "weapons": [weapons.EXAMPLE],
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_of_a_field_can_be_typed(catalogue, name):
    detail, in_refusals = STATS.get(name, stat_block.MODIFIERS), EXAMPLES[name]

    def examples(language):
        quoted = re.findall("“(.*?)”", detail.help.said_in(language))
        texts = [*quoted, *(each.said_in(language) for each in in_refusals)]
        read = [read_detail(detail, text, language) for text in texts]
        return list(map(nameless, read)) if detail.is_long else read

    assert examples(catalogue) == examples(ENGLISH) != []


def test_no_word_has_two_meanings_in_one_place(catalogue):
    for vocabulary in VOCABULARIES:
        for meaning, texts in vocabulary.meanings.items():
            for word in (word for text in texts for word in own_words(text, catalogue)):
                assert vocabulary.of(catalogue).get(word) == meaning, word


def test_the_readers_word_wins_over_an_english_one():
    class FalseFriends(NullTranslations):
        def pgettext(self, context, message):
            return {"clock": "turn", "waiting": "hidden"}.get(message, message)

    (entry,) = LineReader(FalseFriends()).entries("Alarm turn 6 hidden", ())
    assert (entry.noun, entry.size, entry.marks) == ("clock", 6, {"waiting"})


def test_a_usual_name_gives_its_role_whoever_asks(catalogue):
    meters = {say(role.name): slug for slug, role in METER_ROLES.items()}
    conditions = {say(name): role for role, name in CONDITIONS.items()}
    assert (len(meters), len(conditions)) == (len(METER_ROLES), len(CONDITIONS))
    with translation.override("en"):
        assert {name: role_named(name.upper()) for name in meters} == meters
        assert {name: condition_role(name) for name in conditions} == conditions


def test_a_roster_knows_each_usual_meter_by_its_name(catalogue):
    for field, role in USUAL_METERS.items():
        assert field in [each.field for each in meanings(say(role.name))]


def test_a_scene_file_in_another_language_gets_its_roles(make_scene):
    imp = {"name": "Imp", "meters": [{"name": "PV"}, {"name": "Conflito"}, {"name": "Calore"}]}
    scene = make_scene({"sides": [{"name": "A", "participants": [imp]}]})
    roles = [meter.role for meter in scene.participants.get().meters.all()]
    assert roles == ["hit-points", "strife", ""]
    assert condition_role("caido") == "prone"


@pytest.mark.parametrize("roster", ["name,HP\nImp,50", "name,other meters\nImp,HP = 50"])
def test_an_import_updates_a_meter_that_was_named_in_another_language(gm, roster):
    with translation.override("it"):
        load(gm, "name,HP\nImp,40")
    load(gm, roster)
    assert [list(meters.values()) for _name, meters in library(gm)] == [[50]]
