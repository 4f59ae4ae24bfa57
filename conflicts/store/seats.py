"""Who holds which of the party's characters. A phone is known by a cookie, and has no account."""

from collections.abc import Mapping

from django.db import transaction

from conflicts.models import Character, CharacterMeter, Participant, Seat, Table
from conflicts.models.base import digest
from conflicts.models.traits import METER_TRAITS, TRAITS
from conflicts.rules.events import Refusal

from . import history, steps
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
    if not table.seats.filter(character=character).exclude(phone=phone).update(wanted_by=phone):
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
    if not seat.update(wanted_by="", **{"phone": asker} if granted else {}):
        raise Refusal("That phone is no longer asking.")
    table_changed(table.pk)


@transaction.atomic
def free(table: Table, character: Character | None = None) -> None:
    (table.seats.filter(character=character) if character else table.seats.all()).delete()
    table_changed(table.pk)


def recruits(table: Table) -> list[Participant]:
    """Those on stage with the party in the scene on show, whom no player can take yet."""
    if table.showing_id is None:
        return []
    conflict = history.load(table.showing_id).conflict
    taken = {conflict.prep.part_of(each.pk, each.name) for each in table.party.all()}
    keys = [
        key
        for key in conflict.present()
        # The party's names are public, so nobody in disguise joins it.
        if conflict.side_of(key) == conflict.prep.party and conflict.shown(key) == "all"
        if key not in taken and key not in conflict.play.heirs.values()
    ]
    return list(Participant.objects.filter(key__in=keys))


@transaction.atomic
def recruit(table: Table) -> None:
    """Makes them the table's party, as library characters."""
    if table.showing_id is None:
        return
    with steps.editing(table.showing_id):
        for participant in recruits(table):
            character = participant.character
            if character is None or character.table_id or character.name != participant.name:
                character = _character_from(participant, table)
            Character.objects.filter(pk=character.pk).update(table=table)
            Participant.objects.filter(pk=participant.pk).update(character=character)
    table_changed(table.pk)


def _character_from(participant: Participant, table: Table) -> Character:
    traits = {name: getattr(participant, name) for name in TRAITS}
    character = Character.objects.create(owner_id=table.owner_id, name=participant.name, **traits)
    meters = participant.meters.values("name", *METER_TRAITS)
    CharacterMeter.objects.bulk_create(
        CharacterMeter(character=character, **each) for each in meters
    )
    return character
