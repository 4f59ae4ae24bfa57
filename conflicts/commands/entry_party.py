"""Reads a party as the entry line would: `Aiko rings 2 3 3 2 2, Bren`."""

import re
from collections.abc import Container

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.models import Character, CharacterMeter
from conflicts.rules import limits
from conflicts.rules.naming import folded

from .entry_line import Entry, parse, require_in_range


def read_party(line: str, known: Container[str], game: str) -> list[Entry]:
    """Returns one entry for each hero. `known` holds folded names, which are taken whole."""
    heroes = parse(re.sub("[，、\n]", ",", line), known, game)
    if len(heroes) > limits.PARTY:
        raise ValidationError(_("That is too many. The limit is {most}.").format(most=limits.PARTY))
    for hero in heroes:
        _check(hero)
    if len({folded(hero.name) for hero in heroes}) < len(heroes):
        raise ValidationError(_("Each needs a name of its own."))
    return heroes


def _check(hero: Entry) -> None:
    if len(hero.name) > limits.NAME_LENGTH:
        why = _("A name can have at most {most} characters.")
        raise ValidationError(why.format(most=limits.NAME_LENGTH))
    if not hero.name or hero.sort != "participant" or hero.count != 1 or hero.marks:
        why = _(
            "Give each hero a name, and then only their numbers. "
            "If a name has a number or a word such as “secret” in it, put it in quotes."
        )
        raise ValidationError(why)
    for name, number in hero.traits.items():
        require_in_range(hero, Character, name, number)
    for number in hero.meters.values():
        require_in_range(hero, CharacterMeter, "max", number)
