"""Lists what the opportunities of a check can buy, and buys it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from conflicts.rules import meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import EventAudience, OpenRefusal
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase, Plural, Term, Text

from . import demeanors, edges, effects, people
from .sheet.techniques import Opportunity
from .stat_block import FATIGUE, STRIFE
from .states import Occasion, Result
from .terms import ATTACK, BRACED, FORESIGHT, GAME, HARRIED, RINGS

STRIFE_MOVED = 2


@dataclass(frozen=True)
class Option:
    name: Text
    does: Text = ""
    cost: int = 1
    ring: str = ""  # the stance that it needs
    repeats: bool = False
    is_martial: bool = False
    suits: Callable[[Occasion], bool] = lambda _occasion: True
    asks: str = ""  # a field of the spending
    own: Opportunity | None = None  # from their sheet


def _is_an_attack(occasion: Occasion) -> bool:
    return ATTACK in occasion.types and occasion.has_a_target


OPTIONS = {
    "critical": Option(
        Term("opportunity", "Critical strike"),
        Phrase("On a hit, as severe as the weapon is deadly"),
        cost=2,
        suits=lambda occasion: occasion.is_a_strike,
    ),
    "keen": Option(
        Term("opportunity", "Keen"),
        Phrase("Deadliness +1"),
        repeats=True,
        suits=lambda occasion: occasion.is_razor_edged,
    ),
    "read": Option(
        Term("opportunity", "Read"),
        Phrase("Learn someone’s strife and demeanor"),
        ring="air",
        asks="other",
    ),
    "reassure": Option(
        Term("opportunity", "Reassure"),
        Phrase("Someone else has 2 less strife"),
        ring="earth",
        asks="other",
    ),
    "brace": Option(
        Term("opportunity", "Brace"),
        Phrase("The next critical strike taken is 1 less severe"),
        ring="earth",
        repeats=True,
        is_martial=True,
    ),
    "inflame": Option(
        Term("opportunity", "Inflame"),
        Phrase("Someone else has 2 more strife"),
        ring="fire",
        asks="other",
    ),
    "harry": Option(
        Term("opportunity", "Harry"),
        Phrase("The target’s next resistance needs 1 more"),
        ring="fire",
        repeats=True,
        suits=_is_an_attack,
    ),
    "settle": Option(Term("opportunity", "Settle"), Phrase("2 less strife"), ring="water"),
    "breathe": Option(
        Term("opportunity", "Breathe"), Phrase("1 less fatigue"), ring="water", is_martial=True
    ),
    "pierce": Option(
        Term("opportunity", "Pierce"),
        Phrase("Ignore 1 of the target’s armour"),
        ring="water",
        repeats=True,
        suits=_is_an_attack,
    ),
    "foresee": Option(
        Term("opportunity", "Foresee"),
        Phrase("The next check needs 1 less in a chosen ring"),
        ring="void",
        asks="next_ring",
    ),
    "steady": Option(
        Term("opportunity", "Steady"), Phrase("1 less strife from this check"), repeats=True
    ),
    "assist": Option(
        Term("opportunity", "Help"),
        Phrase("Someone’s next check has a helper"),
        cost=2,
        asks="other",
    ),
    "story": Option(
        Term("opportunity", "Story"), Phrase("A detail of your own"), repeats=True, asks="text"
    ),
}
QUESTIONS = {
    "other": Phrase("Say whom “{name}” is for. It must be someone else."),
    "next_ring": Phrase("Choose the ring that “{name}” is for."),
}


def options_of(conflict: Conflict, who: Key) -> dict[str, Option]:
    """Returns their sheet's own by key, and then everyone's by code."""
    own = {
        key: Option(
            each.name,
            cost=each.cost,
            ring=each.ring,
            repeats=each.repeats,
            suits=(lambda it: it.has_a_target) if each.on == "target" else Option.suits,
            own=each,
        )
        for key, each in people.opportunities(conflict, who).items()
    }
    return own | OPTIONS


def suits(conflict: Conflict, option: Option, occasion: Occasion) -> bool:
    """Says whether a check like this can buy it, in the right stance."""
    is_martial = people.is_in_a_fight(conflict)
    return (
        conflict.game == GAME and option.suits(occasion) and (is_martial or not option.is_martial)
    )


def require_allowed(
    conflict: Conflict, result: Result, occasion: Occasion, shown: int | None
) -> None:
    """Refuses what this check cannot buy. With no count of those `shown`, any is believed."""
    options, cost = options_of(conflict, result.who), 0
    for code, times in Counter(result.spending.spend).items():
        option = options.get(code)
        if option is None or not suits(conflict, option, occasion):
            name = option.name if option else code
            raise OpenRefusal("This check cannot buy “{name}”.", name=name)
        _require_met(conflict, result, option, times)
        cost += times * option.cost
    if shown is not None and cost > shown:
        raise OpenRefusal(
            Plural(
                "That takes {cost} opportunity, and the check has {shown}.",
                "That takes {cost} opportunities, and the check has {shown}.",
                "cost",
                cost=cost,
                shown=shown,
            )
        )


def _require_met(conflict: Conflict, result: Result, option: Option, times: int) -> None:
    who, name = result.who, option.name
    if option.ring and option.ring != people.stance(conflict, who):
        raise OpenRefusal("“{name}” needs {ring} stance.", name=name, ring=RINGS[option.ring])
    if times > 1 and not option.repeats:
        raise OpenRefusal("“{name}” can be bought only once in a check.", name=name)
    if option.asks in QUESTIONS and getattr(result.spending, option.asks) in (None, "", who):
        raise OpenRefusal(QUESTIONS[option.asks].filled(name=name))
    is_critical = option is OPTIONS["critical"]
    if is_critical and not result.success:
        raise OpenRefusal("A critical strike needs a strike that succeeds.")
    wounds_them = is_critical or (option.own and option.own.critical and option.own.on == "target")
    if wounds_them and any(people.stance(conflict, each) == "earth" for each in result.targets):
        raise OpenRefusal("Opportunities cannot give a critical strike to someone in Earth stance.")


def buy(conflict: Conflict, result: Result) -> None:
    """Carries out all but `critical`, `keen` and `pierce`, which the check's success reads."""
    who, options = result.who, options_of(conflict, result.who)
    for code, times in Counter(result.spending.spend).items():
        if (option := options.get(code)) is None:  # It was edited away during an interruption.
            continue
        other = result.spending.other if option.asks == "other" else None
        if other:
            conflict.require_present(other)
        named = {"name": option.own.name} if option.own else {"option": code}
        text = {"text": result.spending.text} if option.asks == "text" else {}
        conflict.record("opportunity", named | text | {"times": times}, who=who)
        if own := option.own:
            for target in result.targets if own.on == "target" else [who]:
                effects.apply(conflict, result, own.times(times), target)
        else:
            _buy(conflict, result, code, times, other or who)


def _buy(conflict: Conflict, result: Result, code: str, times: int, other: Key) -> None:
    who = result.who
    match code:
        case "steady":
            people.move_strife(conflict, who, -min(times, result.strife))
        case "reassure" | "settle":
            people.move_strife(conflict, other, -STRIFE_MOVED)
        case "inflame":
            people.move_strife(conflict, other, STRIFE_MOVED)
        case "breathe":
            meters.move_by_role(conflict, who, FATIGUE, -1)
        case "assist":
            edges.assist(conflict, other, who)
        case "foresee":
            edges.give(conflict, FORESIGHT, who, who, "scene-end", ring=result.spending.next_ring)
        case "brace":
            edges.add(conflict, BRACED, who, who, "severity", -times)
        case "harry":
            for target in result.targets:
                edges.add(conflict, HARRIED, target, who, "resistance", times)
        case "read":
            _read(conflict, who, other)


def _read(conflict: Conflict, who: Key, other: Key) -> None:
    hearers: EventAudience = "all" if conflict.is_of_the_party(who) else (who,)
    if (strife := conflict.value_for(other, STRIFE)) is not None:
        conflict.record("strife-read", {"total": strife}, hearers, who=other)
    demeanors.read(conflict, other, hearers)
