"""Forming a party in one entry, on a table's page or a new scene's."""

from conflicts.models import Character, Table

from .widgets import NamesField

JOINING_AT_ONCE = 50


def joining_field() -> NamesField:
    return NamesField(
        label="Add to the party",
        most=JOINING_AT_ONCE,
        required=False,
        help_text="Names, with commas between. One that is not in your library is added to it.",
    )


def join_party(table: Table, names: list[str]) -> None:
    """A character at another table is not taken from it: this party gets a namesake."""
    library = table.owner.characters
    free = {one.name.casefold(): one for one in library.filter(table=None)}
    members = {one.name.casefold() for one in library.filter(table=table)}
    for name in names:
        if name.casefold() not in members:
            character = free.get(name.casefold()) or Character(owner=table.owner, name=name)
            character.table = table
            character.save()
