"""Words checks and fights, for the log and before they are confirmed."""

from conflicts.rules.events import Event, Sentence, Values, depending_on
from conflicts.rules.lens import Lens
from conflicts.rules.words import Phrase

from . import knowledge, numbers
from .knowledge import EVERYTHING
from .terms import TYPES

CHECK = {
    "success": Phrase("{who} rolls {sum} = {total} against {difficulty}: a success."),
    "failure": Phrase("{who} rolls {sum} = {total} against {difficulty}: a failure."),
    "critical": Phrase("{who} rolls {sum} = {total} against {difficulty}: a critical."),
    "fumble": Phrase("{who} rolls {sum} = {total} against {difficulty}: a fumble."),
}
INITIATIVE_CHECK = {
    "success": Phrase("Initiative: {sum} = {total} against {difficulty}, a success."),
    "failure": Phrase("Initiative: {sum} = {total} against {difficulty}, a failure."),
    "critical": Phrase("Initiative: {sum} = {total} against {difficulty}, a critical."),
    "fumble": Phrase("Initiative: {sum} = {total} against {difficulty}, a fumble."),
}
DICE_ALONE = {
    "": Phrase("{who} attacks, and rolls {first} and {second}."),
    "critical": Phrase("{who} attacks, and rolls {first} and {second}: a critical!"),
    "fumble": Phrase("{who} attacks, and rolls {first} and {second}: a fumble!"),
}
UNNAMED = {
    "": Phrase("{who} attacks: {sum} = {total}."),
    "critical": Phrase("{who} attacks: {sum} = {total}, a critical!"),
    "fumble": Phrase("{who} attacks: {sum} = {total}, a fumble!"),
}
NAMED = {
    "": Phrase("{who} uses {attack}: {sum} = {total}."),
    "critical": Phrase("{who} uses {attack}: {sum} = {total}, a critical!"),
    "fumble": Phrase("{who} uses {attack}: {sum} = {total}, a fumble!"),
}
HARM = {
    "": Phrase("{amount} {type} damage"),
    "resists": Phrase("{amount} {type} damage (resisted)"),
    "vulnerable": Phrase("{amount} {type} damage (vulnerable)"),
    "immune": Phrase("no {type} damage (immune)"),
    "absorbs": Phrase("{amount} {type} damage absorbed"),
}
STUDIED = {
    0: Phrase("{who} studies {target} with {total}, and learns nothing new."),
    10: Phrase("{who} studies {target} with {total}, and learns what it is."),
    13: Phrase("{who} studies {target} with {total}, and learns its defences and affinities."),
    16: Phrase("{who} studies {target} with {total}, and learns all of it."),
}


def harm_in_words(amount: int, type: str, affinity: str, takes: str) -> Phrase:
    if takes == "mp" and affinity == "absorbs":
        return Phrase("{amount} MP regained", amount=amount)
    if takes == "mp":
        return Phrase("{amount} MP lost", amount=amount)
    return HARM[affinity].filled(amount=amount, type=TYPES[type])


def _harm_field(values: Values) -> Values:
    takes = values.get("takes", "hp")
    return {"harm": harm_in_words(values["amount"], values["type"], values["affinity"], takes)}


def _sum_field(values: Values) -> Values:
    terms, modifier = f"{values['first']} + {values['second']}", values["modifier"]
    if modifier:
        terms += f" {'+' if modifier > 0 else '−'} {abs(modifier)}"
    return {"sum": terms}


def _if_critical(values: Values) -> Phrase | None:
    return Phrase("A critical!") if values["result"] == "critical" else None


def _in_full(values: Values) -> Phrase:
    return (NAMED if values["attack"] else UNNAMED)[values["result"]]


def _knows_the_attack(lens: Lens, event: Event) -> bool:
    """Says whether the lens knows the attack. One changed after a Study is still secret."""
    who, made = event.keys["who"], (event.values["attack"], event.values["modifier"])
    if knowledge.reads_the_sheet(lens, who) or not event.values["attack"]:
        return knowledge.knows(lens, who, EVERYTHING)
    return any((each.name, each.accuracy) == made for each in numbers.attacks(lens, who).values())


def _counts_the_meter(lens: Lens, event: Event) -> bool:
    meter = lens.if_seen(event.values.get("meter"))
    return bool(meter and lens.counts(meter))


def _harm(short: Phrase, with_the_total: Phrase) -> Sentence:
    fuller = Sentence(with_the_total, fields=_harm_field)
    return Sentence(short, fields=_harm_field, fuller=(_counts_the_meter, fuller))


DICE_SENTENCES = {
    "two-dice": Sentence(
        depending_on("result", CHECK), counts="aim", banner=_if_critical, fields=_sum_field
    ),
    "critical-spent": Sentence("{who} spends the critical for 2 more.", counts="aim"),
    "initiative-check": Sentence(
        depending_on("result", INITIATIVE_CHECK), gm_only=True, fields=_sum_field
    ),
}
SENTENCES = {
    "thrown": Sentence("{who} rolls {first} and {second}.", counts="aim"),
    "thrown-again": Sentence("{who} rerolls, and has {first} and {second}.", counts="aim"),
    "attacked": Sentence(
        depending_on("result", DICE_ALONE),
        fuller=(_knows_the_attack, Sentence(_in_full, fields=_sum_field)),
        banner=_if_critical,
    ),
    "hit": _harm(
        Phrase("{target} is hit: {harm}."), Phrase("{target} is hit: {harm}, now at {total}.")
    ),
    "damaged": _harm(Phrase("{target}: {harm}."), Phrase("{target}: {harm}, now at {total}.")),
    "touched": Sentence("{target} is hit."),
    "missed": Sentence("{target} is missed."),
    "effect": Sentence("On a hit with {attack}: {text}", gm_only=True),
    "crisis": Sentence("{who} is in Crisis.", banner=Phrase("Crisis")),
    "covered": Sentence("{who} covers {target}."),
    "studied": Sentence(depending_on("tier", STUDIED)),
    "tier-set": Sentence("Players now know {target} as from a Study of {tier}.", gm_only=True),
    "surrendered": Sentence("{piece} surrenders."),
    "sacrificed": Sentence("{piece} makes the last sacrifice."),
    "escaped": Sentence("{piece} escapes."),
    "rested": Sentence("The party rests."),
    "entrance": Sentence("{who} makes an entrance."),
    "entrance-passed": Sentence("The entrance of {who} gives no Fabula Points.", gm_only=True),
}
