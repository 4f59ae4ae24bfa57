"""Who holds which of the party's characters. A phone is known by a cookie, and has no account."""

from collections.abc import Mapping

from django.db import transaction
from django.db.models import F

from conflicts.models import Character, Seat, Table
from conflicts.models.base import digest
from conflicts.rules.events import Refusal

from .tables import table_changed

PHONE_COOKIE = "tabletop_phone"


def phone_of(cookies: Mapping[str, str]) -> str:
    token = cookies.get(PHONE_COOKIE)
    return digest(token) if token else ""


def party_member(table: Table, sent_id: str) -> Character:
    for character in table.party.all():
        if str(character.pk) == sent_id:
            return character
    raise Refusal("That character is not in the party.")


@transaction.atomic
def claim(table: Table, character: Character, phone: str) -> None:
    if not table.seating_open:
        raise Refusal("The GM has closed the seating.")
    seat, _ = Seat.objects.get_or_create(
        character=character, defaults={"table": table, "phone": phone}
    )
    if seat.phone != phone:
        raise Refusal(
            "Another phone has taken {name}. If that is you, ask to take over.", name=character.name
        )
    table_changed(table.pk)


@transaction.atomic
def ask(table: Table, character: Character, phone: str) -> None:
    """Asks the GM for a seat that another phone holds. Closed seating does not stop this."""
    seat = table.seats.filter(character=character).exclude(phone=phone)
    # Whoever asked before is told that their request has lapsed.
    seat.exclude(wanted_by__in=["", phone]).update(refused_to=F("wanted_by"))
    seat.filter(refused_to=phone).update(refused_to="")
    if not seat.update(wanted_by=phone):
        raise Refusal("No other phone holds {name}.", name=character.name)
    table_changed(table.pk)


@transaction.atomic
def leave(table: Table, character: Character, phone: str) -> None:
    seat = table.seats.filter(character=character)
    seat.filter(phone=phone).delete()
    seat.filter(wanted_by=phone).update(wanted_by="")
    table_changed(table.pk)


@transaction.atomic
def answer(table: Table, character: Character, asker: str, granted: bool) -> None:
    """`asker` is the phone that the GM was shown, so that a later one cannot slip in."""
    seat = table.seats.filter(character=character, wanted_by=asker).exclude(wanted_by="")
    if not seat.update(wanted_by="", **{"phone" if granted else "refused_to": asker}):
        raise Refusal("That phone is no longer asking.")
    table_changed(table.pk)


@transaction.atomic
def free(table: Table, character: Character | None = None) -> None:
    (table.seats.filter(character=character) if character else table.seats.all()).delete()
    table_changed(table.pk)
