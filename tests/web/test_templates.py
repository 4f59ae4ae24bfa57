import re
from pathlib import Path

import pytest
from django.conf import settings
from django.template import Context, Engine

from conflicts.commands.registry import COMMANDS
from conflicts.game_config import game_folders
from conflicts.rules.registry import GAMES, KINDS
from conflicts.samples import install_samples
from conflicts.templatetags import words
from tabletop.template_loader import compact

from .cast import FIGHT, GameMaster

FOLDER = settings.BASE_DIR / "templates"
SOURCES = {
    path.relative_to(folder): path.read_text("utf-8")
    for folder in (FOLDER, *game_folders("templates"))
    for path in folder.rglob("*.html")
}
FILLERS = ("slots/", *(f"{game.slug}/" for game in GAMES))
SHARED = {path: text for path, text in SOURCES.items() if not path.as_posix().startswith(FILLERS)}
SLOTS = {name for text in SOURCES.values() for name in re.findall(r'{% slot "(\w+)"', text)}


@pytest.mark.parametrize(
    ("source", "sent"),
    [
        ("<p>\n  a\n\n  b\n</p>\n", "<p>\na\nb\n</p>\n"),
        ("{% if a %}\n  {# why #}\n  b\n{% endif %}\n", "{% if a %}{# why #}b\n{% endif %}"),
        ("{% if a %}b{% endif %}\nc", "{% if a %}b{% endif %}\nc"),
        ('{% translate "a" %}\nb', '{% translate "a" %}\nb'),
        ("{% endblocktranslate %}\nb", "{% endblocktranslate %}\nb"),
        ("{% block a %}\n  b\n{% endblock %}\n", "{% block a %}b{% endblock %}"),
    ],
)
def test_loading_drops_only_the_space_that_parts_no_words(source, sent):
    assert compact(source) == sent


def test_a_gms_own_indentation_is_sent(gm_client, make_scene):
    gm = GameMaster(gm_client, make_scene(FIGHT.replace("The mill stands.", r'"One\n\n   two"')))
    gm.do("start")
    gm.do("award", track="Douse/Everyone")
    assert ">One\n\n   two</textarea>" in gm.page


def test_no_line_is_long():
    assert [path for path, text in SOURCES.items() if re.search(r".{121}", text)] == []


def test_a_message_of_several_lines_is_trimmed():
    """Otherwise its id in a catalogue would hold the indentation that loading drops."""
    untrimmed = re.compile(r"{% blocktranslate(?! trimmed)(?!.*endblocktranslate)")
    assert [path for path, text in SOURCES.items() if untrimmed.search(text)] == []


def test_shared_templates_name_no_game_kind_or_dice():
    slugs = [
        *filter(None, KINDS),
        *(name for game in GAMES for name in (game.slug, game.dice.slug)),
    ]
    naming = re.compile("|".join(slugs), re.IGNORECASE)
    assert [path for path, text in SHARED.items() if naming.search(text)] == []


def test_each_file_of_a_game_fills_a_slot_or_is_a_part_of_one():
    """A misspelt slot would otherwise stay empty without a word."""
    pages = {Path("five_rings/battle/new.html")}
    for command_class in COMMANDS.values():
        pages |= {
            Path(name)
            for name in (command_class.template, command_class.preview_template)
            if name.startswith(FILLERS)
        }
    parts = {
        path.parent / name
        for path, text in SOURCES.items()
        for name in re.findall(r'{% include "\./(.+?)"', text)
    }
    by_full_name = re.compile(r'{% (?:include|part) "(.+?)"')
    parts |= {Path(name) for text in SOURCES.values() for name in by_full_name.findall(text)}
    assert {path for path in SOURCES.keys() - SHARED if path.stem not in SLOTS} - parts == pages


def test_the_manual_lists_every_slot():
    page = (settings.BASE_DIR / "docs/development/templates.md").read_text("utf-8")
    manual = page.partition("## Slots")[2]
    first_cells = "".join(re.findall(r"^\| ([^|]+)", manual, re.MULTILINE))
    assert set(re.findall(r"`(\w+)`", first_cells)) == SLOTS


@pytest.mark.parametrize(
    ("tag", "kind", "dice", "drawn"),
    [
        ('"rail"', "", "none", "plain"),
        ('"rail"', "intrigue", "roll-and-keep", "plain"),
        ('"rail" who="&"', "battle", "none", "battle &"),
        ('"rail" who=who', "battle", "two-dice", "battle &lt;b&gt;, dice"),
        ('"rail" every=True', "", "none", "battle &lt;b&gt;, dice"),
        ('"unfilled"', "battle", "two-dice", ""),
    ],
)
def test_a_slot_is_filled_by_the_kind_then_the_dice_or_else_the_default(tag, kind, dice, drawn):
    files = {
        "slots/rail.html": "plain",
        "five_rings/battle/rail.html": "battle {{ who }}",
        "fabula/dice/rail.html": ", dice",
    }
    engine = Engine(
        loaders=[("django.template.loaders.locmem.Loader", files)],
        builtins=["conflicts.templatetags.slots"],
    )
    context = Context({"board": {"kind": kind, "game": "", "dice": dice}, "who": "<b>"})
    assert engine.from_string(f"{{% slot {tag} %}}").render(context) == drawn


def test_names_in_a_sentence_stay_text():
    people = [{"name": name} for name in ("<i>", "{names}", "Bren")]
    assert words.first_in_bold(people, 2) == "<b>&lt;i&gt;</b>, <b>{names}</b> and 1 more"
    assert words.first_in_bold(people[2:], 2) == "<b>Bren</b>"


def test_a_battles_panels_reach_the_gm_and_only_its_public_ones_the_players(gm_client, table):
    [battle] = [scene for scene in install_samples(table) if scene.kind == "battle"]
    gm = GameMaster(gm_client, battle)
    gm.do("start")
    panels = ['class="armies"', '<span class="tag">in woods</span>', 'class="strategy"']
    assert [panel in gm.page for panel in panels] == [True, True, True]
    assert [panel in gm.phone().page for panel in panels] == [True, True, False]


def test_a_roll_can_be_kept_in_a_scene_of_other_dice(fight):
    fight.do("take-turn", participant="Aiko")
    fight.do("roll-and-keep", objective="Douse", ring=2, target_number=2, roll=True)
    assert "<b>Aiko</b> keeps up to 2.\nTarget number 2." in fight.page
