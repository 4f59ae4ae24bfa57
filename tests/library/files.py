"""Makes small files in each format, and says briefly what was read from them."""

import io
import json

import openpyxl

from conflicts.files.characters.formats import read_files
from conflicts.files.characters.saving import save_sheets
from conflicts.games.fabula.imports.filling import DEFENCES
from conflicts.games.fabula.rules.notation.abilities import write_attacks
from conflicts.models import Character
from conflicts.models.traits import PLAIN_TRAITS, TRAITS
from conflicts.rules.registry import STAT_FIELDS
from conflicts.rules.stat_block import Detail
from conflicts.rules.words import ENGLISH


def as_bytes(content):
    if isinstance(content, dict | list):
        content = json.dumps(content)
    return content.encode() if isinstance(content, str) else content


def read(content):
    return read_files([("foes", as_bytes(content))])


def read_one(content):
    (sheet,) = read(content).sheets
    return sheet


def maxima(sheet):
    return {meter.name: meter.max for meter in sheet.meters}


def _by_name(sheet):
    for key, value in sheet.values.items():
        stat = STAT_FIELDS.get(key)
        yield stat.name if stat else key, value, isinstance(stat, Detail)


def numbers_of(sheet):
    """Returns a sheet's numbers by their plain names."""
    return {name: value for name, value, is_detail in _by_name(sheet) if not is_detail}


def details_of(sheet):
    return {name: value for name, value, is_detail in _by_name(sheet) if is_detail}


def besides_the_block(sheet):
    return {key: number for key, number in sheet.values.items() if key in PLAIN_TRAITS}


def defences(sheet):
    """Returns a pair such as `("11+2", "+1")`, where a bare bonus is added to the die."""

    def written(fixed, bonus):
        return f"{'' if fixed is None else fixed}{f'{bonus:+}' if bonus else ''}"

    return tuple(
        written(*(sheet.values.get(part.key) for part in parts)) for parts in DEFENCES.values()
    )


def attacks(sheet):
    return write_attacks(details_of(sheet).get("attacks", ())).splitlines()


def lines(sheet, name):
    """Returns one of a sheet's lists as it is typed, without its texts."""
    entries = [
        {field: value for field, value in each.items() if field not in ("text", "effect")}
        for each in details_of(sheet).get(name, ())
    ]
    return list(map(str.strip, STAT_FIELDS[f"fabula_{name}"].write(entries, ENGLISH).splitlines()))


def shortfalls(sheet):
    """Returns a sheet's warnings, with a short word for each of the two that list names."""
    short = {
        "These come in with only their cost and text, to play by hand": "by hand",
        "These play only in part. Check each against its text": "in part",
    }
    return [short.get(each.partition(":")[0], each) for each in sheet.warnings]


def load(gm, *contents, existing="update"):
    batch = read_files(("foes", as_bytes(content)) for content in contents)
    return save_sheets(batch.sheets, gm, existing)


def library(gm):
    """Returns each character's name and meters."""
    return [(each.name, maxima_of(each)) for each in Character.objects.for_gm(gm)]


def maxima_of(character):
    return {meter.name: meter.max for meter in character.meters.all()}


def everything(gm):
    return [
        (
            [getattr(character, name) for name in ["name", *TRAITS]],
            list(character.meters.values_list("name", "max", "counts", "warns", "role")),
        )
        for character in Character.objects.for_gm(gm)
    ]


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def older_foe(**fields):
    """Returns a soldier with HP 70, MP 40 and initiative 7."""
    attributes = {"dexterity": 8, "insight": 6, "might": 10, "will": 6}
    return {"name": "Bog Ogre", "lvl": 10, "species": "Monster", "attributes": attributes} | fields


def newer_foe(**fields):
    dice = {"dexterity": 8, "insight": 6, "might": 10, "willpower": 6}
    attributes = {name: {"base": die} for name, die in dice.items()}
    return {"name": "Bog Ogre", "lvl": 10, "dataType": "npc", "attributes": attributes} | fields


def fu_actor(kind="npc", effects=(), items=(), **system):
    """Returns a soldier with HP 70, MP 40 and initiative 7, or a hero with HP 60."""
    dice = {"dex": 8, "ins": 6, "mig": 10, "wlp": 6}
    attributes = {name: {"base": die} for name, die in dice.items()}
    return {
        "name": "Bog Ogre",
        "type": kind,
        "system": {"level": {"value": 10}, "attributes": attributes} | system,
        "effects": list(effects),
        "items": list(items),
    }
