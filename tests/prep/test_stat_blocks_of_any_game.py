"""A game's stat block is read and written from its declaration, whatever names it shares."""

from dataclasses import replace

import pytest
import yaml

from conflicts.files.reading import FileError
from conflicts.files.scenes import read_scene, stat_blocks
from conflicts.files.scenes.writer import write_prep
from conflicts.models import choices
from conflicts.rules import registry
from conflicts.rules.stat_block import Detail, Stat
from conflicts.rules.words import Phrase

WORD = Phrase("rank")
FIELDS = (
    Stat("sky_ships", "dex", WORD, WORD, sizes=(4, 6)),
    Stat("sky_ships", "honor", WORD, WORD, -3, 3),
    Stat("sky_ships", "rank", WORD, WORD),
    Stat("sky_ships", "initiative", WORD, WORD),
    Detail(
        "sky_ships", "crew", WORD, WORD, lambda text, _: text.split(), lambda it, _: " ".join(it)
    ),
    Detail("sky_ships", "minion", WORD, WORD, is_flag=True),
    Detail("sky_ships", "stance", WORD, WORD, choices={"high": WORD}),
)
BLOCK = {"dex": 4, "honor": -2, "rank": 0, "crew": ["Ann", "Bo"], "minion": True, "stance": "high"}
TYPED = "dex: d4, honor: -2, rank: 0, crew: Ann Bo, minion: yes, stance: High"


@pytest.fixture(autouse=True)
def sky_ships(monkeypatch):
    game = replace(registry.GAMES[0], slug="sky_ships", stat_block=(FIELDS,), kinds=())
    for module in stat_blocks, choices:
        monkeypatch.setattr(module, "GAMES", [*registry.GAMES, game])


def read(about, fields):
    sides = f"[{{name: A, participants: [{{name: Ka, {fields}}}]}}]"
    return read_scene(f"name: S\ndraft: true\n{about}\nsides: {sides}".encode(), "s.yaml")


def blocks_in(prep):
    (one,) = prep.participants.values()
    return one.stat_blocks


def written(prep):
    return yaml.safe_load(write_prep(prep))["sides"][0]["participants"][0]


def test_the_scenes_game_reads_a_shared_name():
    prep = read("game: sky-ships", f"{TYPED}, armor: 2")
    assert blocks_in(prep) == {"sky_ships": BLOCK, "five_rings": {"armor": 2}}
    assert written(prep) == {"name": "Ka", "armor": 2, **BLOCK, "crew": "Ann Bo"}


@pytest.mark.parametrize("about", ["", "game: fabula", "game: sky-ships\nkind: intrigue"])
def test_in_any_other_scene_it_keeps_its_older_meaning(about):
    prep = read(about, "rank: elite, honor: 40")
    assert blocks_in(prep) == {"fabula": {"rank": "elite"}, "five_rings": {"honor": 40}}
    assert written(prep) == {"name": "Ka", "rank": "elite", "honor": 40}


@pytest.mark.parametrize("game", ["", "fabula", "five-rings", "sky-ships"])
def test_the_stat_blocks_of_several_games_come_back_whole(game):
    others = "fabula: {rank: elite, attributes: {dex: 8}}, five-rings: {honor: 40}"
    prep = read(f"game: {game}", f"initiative: 9, sky-ships: {{{TYPED}, initiative: 1}}, {others}")
    again = read_scene(write_prep(prep).encode(), "s.yaml")
    assert written(again)["initiative"] == 9
    assert blocks_in(again) == {
        "sky_ships": BLOCK | {"initiative": 1},
        "fabula": {"rank": "elite", "dex": 8},
        "five_rings": {"honor": 40},
    }


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("dex: 8", "“dex” cannot be “8”"),
        ("honor: 40", "“honor” must be a whole number from -3 to 3"),
        ("rank: 1, sky-ships: {rank: 2}", "“rank” is repeated: it is also on line 4"),
        ("fabula: {honor: 2}", "participant “Ka”, fabula: there is no field “honor”"),
        ("fabula: elite", "“fabula” must be a set of fields"),
    ],
)
def test_a_mistake_names_its_cause(fields, cause):
    with pytest.raises(FileError, match=cause):
        read("game: sky-ships", fields)
