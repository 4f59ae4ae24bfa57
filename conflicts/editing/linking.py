"""Finds the table's thing that a piece plays, or makes it."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.models import Character, Lasting, Objective
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key, Noun, Prep
from conflicts.store import holding, steps
from conflicts.store.history import Snapshot
from conflicts.store.holding import PIECES, Thing

from . import checks, sheets
from .changing import change
from .writing_out import row_of


def namesake(table_id: int, noun: Noun, name: str, or_former: bool = False) -> Lasting | None:
    """Returns the table's lasting thing of this name, if it has one."""
    things = list(holding.listed(table_id, noun).select_related("character"))
    found = [each for each in things if folded(each.sheet.name) == folded(name)]
    if or_former and not found:
        found = [each for each in things if folded(name) in map(folded, each.former_names)]
    if len(found) > 1:
        why = _("“{name}” fits more than one of the table’s lasting things. Rename one of them.")
        raise ValidationError(why.format(name=name))
    return found[0] if found else None


def noun_of(row: Any) -> Noun:
    return next(noun for noun, model in PIECES.items() if isinstance(row, model))


def make_lasting(row: Any, is_the_same: bool = False) -> None:
    """Makes a piece last. It joins a namesake only if the GM says that it `is_the_same`."""
    table_id, noun = row.scene.table_id, noun_of(row)
    thing = namesake(table_id, noun, row.name)
    member = getattr(row, "character", None)
    if member and member.table_id == table_id and folded(member.name) == folded(row.name):
        thing = thing_of_member(member)
    elif thing and not (is_the_same or (member and thing.character == member)):
        why = _(
            "The table has a lasting “{name}” already. If this is another, rename it first. "
            "If it is the same, bring that one in from the campaign."
        )
        raise ValidationError(why.format(name=thing))
    if thing is None:
        checks.require_room(f"lasting {noun}", holding.listed(table_id, noun).count() + 1)
        sheets.link(row, sheets.new_thing(row))
    else:
        join(row, thing)


def join(row: Any, thing: Lasting) -> None:
    """Links one more piece to a thing that the table has."""
    if isinstance(row, Objective) and thing.difficulty is None:
        _settle_difficulty(holding.things_at(thing.table_id)[thing.key])
        thing.refresh_from_db()
    sheets.link(row, thing)


def thing_of_member(member: Any) -> Lasting:
    return sheets.thing_of(member, member.table_id)


def _settle_difficulty(task: Thing) -> None:
    """Writes down a suggested difficulty and its secrecy, so that other scenes have them too."""
    conflict, key = task.as_it_stands()
    row, level = Objective.objects.get(key=key), Lens(conflict, PLAYERS).level(key)
    change(row, difficulty=conflict.difficulty(key), shown=row.shown or level)
    steps.read_afresh([row.scene_id])


def link_arrivals(before: Prep, snapshot: Snapshot) -> bool:
    """Links those who last by themselves: the party, recurring foes, and all on the campaign."""
    prep = snapshot.conflict.own_prep
    arrivals = [key for key in prep.pieces if key not in before.pieces and key not in prep.lasting]
    party = Character.objects.filter(table=snapshot.table_id, table__party_lasts=True)
    members = {prep.part_of(each.pk, each.name): each for each in party} if arrivals else {}
    for key in arrivals:
        if key in members:
            sheets.link(row_of(prep, key), thing_of_member(members[key]))
        elif foe := _recurring_foe(prep, key, snapshot.table_id):
            sheets.link(row_of(prep, key), foe)
        elif prep.is_campaign:
            make_lasting(row_of(prep, key))
    return bool(arrivals)


def link_new_meters(before: Prep, snapshot: Snapshot) -> bool:
    """Moves onto their sheet each meter that someone who lasts has just been given."""
    prep = snapshot.conflict.own_prep
    bearers = {meter.participant for meter in prep.meters.values() if meter.sheet is None}
    for key in (lasting := bearers & prep.lasting.keys()):
        sheets.link_meters(row_of(prep, key))
    return bool(lasting)


def _recurring_foe(prep: Prep, key: Key, table_id: int) -> Lasting | None:
    """Returns the lasting foe whose sheet this participant was added from, if there is one."""
    one = prep.participants.get(key)
    if not (one and one.character):
        return None
    foes = holding.listed(table_id, "participant").filter(character__table=None)
    unlisted = foes.exclude(participants__scene__participants__key=key)
    return unlisted.filter(character=one.character, character__name=one.name).first()
