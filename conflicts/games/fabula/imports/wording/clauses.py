"""Lists the clauses that are understood, in the short spelling that `sentences` gives a text.

The longest match counts, and of two as long the earlier. A clause that gives None is no match.
"""

import re
from collections.abc import Callable, Iterable

from conflicts.games.fabula.imports.results import WEAPONS, Results, choice_of, gain, gives, loss
from conflicts.games.fabula.rules import terms
from conflicts.games.fabula.rules.terms import CHOSEN
from conflicts.rules import limits

Clauses = dict[str, Callable[[re.Match[str]], Results | None]]


def _some(words: Iterable[str], joiner: str, after: str = "") -> str:
    word = f"(?:{'|'.join(words)}){after}"
    return f"({word}(?:(?:,? {joiner} |, ){word})*)"


def _named(text: str, among: Iterable[str] = terms.CHOOSABLE) -> tuple[str, ...]:
    return tuple(word for word in re.findall("[a-z]+", text) if word in (*among, CHOSEN))


N = r"\+?([0-9]{1,4})"
TYPE = f"(?:{'|'.join(terms.TYPES)})"
DIE = f"({'|'.join(terms.ATTRIBUTES)})"
DICE = rf"{DIE} ?\+ ?{DIE}"
STATUSES = f"(?:the )?{_some([*terms.STATUSES, CHOSEN], 'and')}(?: status(?:es)?)?"
ANY_STATUS = _some(terms.STATUSES, "or")
ELEMENTS = f"(?:the )?{_some([*terms.ELEMENTS, CHOSEN], 'and', '(?: damage)?')}(?: type)?"
CREATURE = "(?:targets?|creatures?|ally|allies|enemy|enemies)"
WITHIN_REACH = "(?: you can see| that can hear(?: and understand)? you)?"
HIT = "(?: hit(?: by (?:this|the) (?:spell|attack))?)?"
ONE = f"(?:(?:the|each|that|one|an?|another) {CREATURE}{HIT}{WITHIN_REACH}|targets?{HIT}|them)"
ALL = f"(?:(?:every|all|any number of) {CREATURE}|each (?:enemy|ally)){WITHIN_REACH}"
HAS = "(?:gains?|ha(?:s|ve)|receives?)"
IS = "(?:is|are|becomes?)"
DEFENCE = "(?:your |their |its )?(m?def)(?: score)?"
CHECKS = "(?:all |your |their )?(accuracy|magic) checks?(?: with (melee|ranged) weapons)?"
EVERYONE = {"targets": limits.PARTICIPANTS}
AFFINITIES = {"resis": "resists", "vulne": "vulnerable", "immun": "immune", "absor": "absorbs"}
DURATIONS = {
    "this spell ends": "scene-end",
    "the end of (?:the|this) scene": "scene-end",
    "the end of (?:the|this) round": "round-end",
    "the start of your next turn": "turn-start",
    "the end of your next turn": "turn-end",
}


def _damage(it: re.Match[str]) -> Results:
    kind = {"type": it[3]} if it[3] else {}
    return {"damage": int(it[2]), "high_roll": bool(it[1]), **kind}


def _accuracy(amount: str, check: str, reach: str | None) -> Results:
    return gives(accuracy=int(amount), only="magic" if check == "magic" else reach or WEAPONS)


def _nothing(_it: re.Match[str]) -> Results:
    return {}


def _always(**results: object) -> Callable[[re.Match[str]], Results]:
    return lambda _it: results


# Each says whom the results that follow it come to.
USER = "you(?: may)?(?: immediately)?|this creature"
SUBJECTS: Clauses = {
    USER: _nothing,
    ALL: _always(**EVERYONE),
    f"{ONE}|each(?: of them)?|they": _nothing,
}
# These come to the subject, or to the targets if there is none.
BORNE: Clauses = {
    rf"(?:suffers? |takes? )?(hr ?\+ ?)?{N} (?:({TYPE}) )?damage": _damage,
    rf"loses? (hr ?\+ ?)?{N} (hp|mp)": lambda it: loss(int(it[2]), it[3], bool(it[1])),
    f"(?:recovers?|regains?|heals?) {N} (hp|mp)": lambda it: gain(int(it[1]), it[2]),
    f"(?:recovers?|regains?) {N} hp and {N} mp": lambda it: {
        "heals": int(it[1]),
        "restores": int(it[2]),
    },
    f"(?:suffers?|{IS}) {STATUSES}": lambda it: {"inflicts": _named(it[1])},
    f"suffers? (?:choose one: |a status of your choice between )({STATUSES})": lambda it: (
        {"inflicts": (CHOSEN,)} | choice_of(_named(it[1]))
    ),
    f"suffers? (?:choose one: )?(?=[a-z, ]+ or ){ANY_STATUS}": lambda it: (
        {"inflicts": (CHOSEN,)} | choice_of(_named(it[1])) if " or " in it[1] else None
    ),
    "recovers? from all status(?:es)?": _always(cures=tuple(terms.STATUSES)),
    f"recovers? from {STATUSES}": lambda it: {"cures": _named(it[1])},
    f"(?:{IS} immune|{HAS} immunity) to {STATUSES}": lambda it: gives(immunities=_named(it[1])),
    f"(?:(?:{HAS}|{IS}) )?({'|'.join(AFFINITIES)})[a-z]+ (?:to |against )?{ELEMENTS}": lambda it: (
        gives(affinities=dict.fromkeys(_named(it[2]), AFFINITIES[it[1]]))
    ),
    f"may treat {DEFENCE} as (?:being )?(?:equal to )?{N}(?: against any effects[a-z ]{{0,15}})?": (
        lambda it: gives(**{f"{it[1]}_at_least": int(it[2])})
    ),
    f"{HAS} (?:a )?{N} (?:bonus )?(?:to )?{DEFENCE}": lambda it: gives(
        **{f"{it[2]}_bonus": int(it[1])}
    ),
    f"{DEFENCE} (?:is increased|increases) by {N}": lambda it: gives(
        **{f"{it[1]}_bonus": int(it[2])}
    ),
    f"{HAS} (?:a bonus (?:equal to|of) |a )?{N}(?: bonus)? to {CHECKS}": lambda it: _accuracy(
        it[1], it[2], it[3]
    ),
    f"treats? (?:the |their |your )?({DIE}|{CHOSEN})(?: attribute)? as (?:if it were |being )?"
    "one (?:die )?size higher": lambda it: gives(raises=(it[1],)),
    f"deals? {N} extra damage": lambda it: gives(extra_damage=int(it[1]), only=""),
    f"(?:suffers?|takes?) {N} (extra|less) damage(?: from all sources)?": lambda it: gives(
        damage_taken=int(it[1]) * (-1 if it[2] == "less" else 1)
    ),
    f"(?:{IS}|{HAS}) flying|can fly": lambda _it: gives(flying=True),
}
# These say for themselves whom they concern.
OTHERS: Clauses = {
    rf"(?:you |this spell )?deals? (hr ?\+ ?)?{N} (?:({TYPE}) )?damage(?: to ({ALL})| to {ONE})?": (
        lambda it: _damage(it) | (EVERYONE if it[4] else {})
    ),
    f"to {ONE}": _nothing,
    f"you deal {N} damage of a type of your choice {_some(terms.TYPES, 'or')}": lambda it: (
        {"damage": int(it[1]), "high_roll": False, "type": CHOSEN} | choice_of(_named(it[2]))
    ),
    f"(?:you |this (?:attack|spell) )?inflicts? {STATUSES}(?: on {ONE})?": lambda it: {
        "inflicts": _named(it[1])
    },
    "(?:this damage|(?:damage dealt by )?this (?:spell|attack)) ignores resistances?": _always(
        ignores="resistance"
    ),
    "you recover (?:an amount of )?(hp|mp) equal to half (?:of )?the (?:total )?\\1 "
    "(?:loss they suffered|lost)": _always(drains=True),
    "if the target is affected by [a-z ]{0,20}spells [a-z ]{0,20}scene, they are no longer "
    "affected[a-z ]{0,35}": _always(dispels=True),
    f"all damage dealt by (?:the|their|your) weapon {IS} (?:of the )?({TYPE}|{CHOSEN})"
    "(?: damage)?(?: type)?": lambda it: gives(damage_type=it[1]),
    f"all damage (?:you|they) suffer is reduced by {N}": lambda it: gives(damage_taken=-int(it[1])),
    f"all sources deal {N} extra damage to {ONE}": lambda it: gives(damage_taken=int(it[1])),
    "(?:you )?chooses? (?:(?:one|an?)(?: damage type| attribute| status)?: )?"
    + _some(terms.CHOOSABLE, "or"): lambda it: choice_of(_named(it[1])),
    f"choose {ALL}": _always(**EVERYONE),
    f"choose {ONE}": _nothing,
    "(?:(?:this attack )?has )?multi ([2-9])": lambda it: {"targets": int(it[1])},
    f"(?:during a conflict, )?you may (?:use an action(?: and)? )?(?:spend {N} (mp|ip) )?to": (
        lambda it: {it[2]: int(it[1])} if it[1] else {}
    ),
    f"perform an opposed {DICE} check against {ONE}(?: — describe [a-z ]+)?": lambda it: {
        "roll": (it[1], it[2]),
        "against": terms.OPPOSED,
    },
    f"you gain a bonus equal to {N} to your {DICE} checks for this skill": lambda it: {
        "accuracy": int(it[1])
    },
    "if you succeed|on a hit": _nothing,
    **{f"until {words}": _always(until=until) for words, until in DURATIONS.items()},
    # A free attack is open to anyone, and who may be a target is for the table.
    "if you have that weapon equipped[a-z ]{0,30}, you may perform a free attack[a-z ]{0,40}": (
        _nothing
    ),
    "this spell can only be cast on a weapon[a-z ]{0,35}": _nothing,
    # These keys are no fields of an ability. Whoever reads the text takes them out.
    f"(?:this (?:amount|value) increases |or )?to {N}(?: hp| mp)? if you are level {N} or higher": (
        lambda it: {"by_level": {int(it[2]): int(it[1])}}
    ),
    "(?:as long as|while|when) (?:you are |this creature is )?in crisis": _always(in_crisis=True),
    "(?:as long as|while) you have no shields? and no martial armou?r equipped": _always(
        armoured=False
    ),
    "(?:as long as|while) you have a shield or (?:a )?martial armou?r equipped": _always(
        armoured=True
    ),
    f"permanently increase your maximum (?:hp|mp|ip) by {N}": _always(raises_maximum=True),
}
