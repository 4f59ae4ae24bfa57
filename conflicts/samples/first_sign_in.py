"""The samples are installed before any browser has come, so they take its language later, once."""

from django.conf import settings
from django.utils import translation

from conflicts.editing import library
from conflicts.editing.adding import meters_of, traits_of
from conflicts.editing.parties import change_table
from conflicts.editing.rewording import reword_table
from conflicts.models import Character, Table, User

from . import TABLE, heroes_of, read_samples
from .words import translated


def translate_samples(gm: User) -> None:
    """Call it as a GM signs in, while `gm.last_login` still tells of the time before."""
    if gm.last_login or translation.get_language() == settings.LANGUAGE_CODE:
        return
    with translation.override(settings.LANGUAGE_CODE):
        own_name, samples_name = str(Table.FIRST), str(TABLE)
    with library.locked(gm.pk):
        # No table of an upgraded database is new. A second window finds these names gone.
        own = gm.tables.filter(name=own_name, is_new=True).first()
        samples = gm.tables.filter(name=samples_name).first()
        if not (own and samples):
            return
        if not (own.scenes.exists() or own.party.exists()):
            change_table(own, name=str(Table.FIRST))
        if _is_as_installed(samples):
            reword_table(samples, translated)
            change_table(samples, name=str(TABLE))


def _is_as_installed(table: Table) -> bool:
    """Says whether the samples are untouched. An import from the terminal needs no sign-in."""
    preps = read_samples()
    scenes = list(table.scenes.values_list("name", "progress__revision"))
    party = [(one.name, traits_of(one), meters_of(one)) for one in table.party.order_by("pk")]
    heroes = [
        (hero.name, traits_of(Character(**hero.traits)), hero.meters) for hero in heroes_of(preps)
    ]
    return scenes == [(prep.name, 0) for prep in preps] and party == heroes
