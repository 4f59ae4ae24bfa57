"""The prep of a duel between two cards, which shows players no more than their scene does."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from conflicts.models import Table
from conflicts.models.base import new_key
from conflicts.rules.conflict import Conflict
from conflicts.rules.games.five_rings.declaration import ROLL_AND_KEEP
from conflicts.rules.games.five_rings.terms import GAME
from conflicts.rules.naming import numbered
from conflicts.rules.prep import Key, Meter, Participant, Prep, Side

from .origins import key_in_the_duel


def duel_between(there: Conflict, cards: Sequence[Key], table: Table) -> Prep:
    # Players see its name, and either duellist may yet be disguised.
    [name] = numbered([_("Duel")], table.scenes.values_list("name", flat=True))
    prep = Prep(
        name=name,
        kind="duel",
        order="ranked",
        game=GAME,
        dice=ROLL_AND_KEEP.slug,
        one_off=there.prep.one_off,
        backdrop=None if there.play.status == "prep" else there.prep.backdrop,
    )
    # Only the undisguised can be seated outside the party's side.
    cards = sorted(cards, key=lambda key: (not there.is_of_the_party(key), _is_open(there, key)))
    sides = _sides(there, cards)
    prep = prep.including(sides)
    for card, side in zip(cards, sides, strict=False):
        one = _duellist(there, card, side, table)
        meters = (_meter(there, each, one, side) for each in there.prep.meters_of(card))
        prep = prep.including([one, *meters])
    return prep


def _is_open(there: Conflict, card: Key) -> bool:
    return there.shown(card) == "all"


def _sides(there: Conflict, cards: Sequence[Key]) -> list[Side]:
    names = [there.prep.sides[there.side_of(card)].name for card in cards]
    if names[0] == names[1]:
        names = [_("Challenger"), _("Defender")]
    first, second = (Side(key=new_key(), name=name) for name in names)
    if there.is_of_the_party(cards[0]):
        return [replace(first, party=True), second]
    # Otherwise a foe would count as the party, and players would see their numbers.
    return [first, second, Side(key=new_key(), name=_("Onlookers"), party=True)]


def _duellist(there: Conflict, card: Key, side: Side, table: Table) -> Participant:
    one = there.prep.participants[card]
    lasting = None if there.prep.one_off else one.lasting
    given = () if one.turns else ("turns",)
    usually = "alias" if one.alias else "all"
    character = _character(there, card, table)
    return replace(
        one,
        key=key_in_the_duel(card, side.key),
        side=side.key,
        turns=one.turns or 1,
        waiting=False,
        cover=0,
        shown="" if there.shown(card) == usually else there.shown(card),
        character=character,
        portrait=one.portrait or (None if character == one.character else one.library_portrait),
        lasting=lasting,
        given=given if lasting else None,
    )


def _character(there: Conflict, card: Key, table: Table) -> int | None:
    """A seat follows it, so a hero's double must not have theirs."""
    party = dict(table.party.values_list("pk", "name"))
    for character, name in party.items():
        if (part := there.prep.part_of(character, name)) and there.heir(part) == card:
            return character
    own = there.prep.participants[card].character
    return None if own in party else own


def _meter(there: Conflict, meter: Meter, bearer: Participant, side: Side) -> Meter:
    is_usual = there.is_shown_as_usual(meter.key) and side.party == (
        there.prep.participants[meter.participant].side == there.prep.party
    )
    return replace(
        meter,
        key=new_key(),
        participant=bearer.key,
        start=there.meter_value(meter.key),
        shown="" if is_usual else there.shown(meter.key),
        given=() if bearer.lasting else None,
    )
