"""Draws any command whose fields are well formed. The rules may still refuse it."""

from dataclasses import replace
from itertools import cycle

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from conflicts.games.fabula.rules import (
    attacks,
    fates,
    harm,
    hinder_and_study,
    knowledge,
    numbers,
    opportunities,
    throws,
    two_dice,
    unrolled,
)
from conflicts.games.fabula.rules.plans import ActionInput
from conflicts.games.fabula.rules.states import Thrown
from conflicts.games.fabula.rules.sums import Throw
from conflicts.games.five_rings.rules import checks as ring_checks
from conflicts.games.five_rings.rules import (
    composure,
    initiative,
    movement,
    strikes,
    support,
    techniques,
    tray,
    wounds,
)
from conflicts.games.five_rings.rules.battle import armies, strategy
from conflicts.games.five_rings.rules.checks import Report
from conflicts.games.five_rings.rules.dice import Die, Pool
from conflicts.games.five_rings.rules.duel import bids, blows, challenges, predictions, score
from conflicts.games.five_rings.rules.duel_state import duellists, foe_of
from conflicts.games.five_rings.rules.opportunities import options_of
from conflicts.games.five_rings.rules.people import techniques as techniques_of
from conflicts.games.five_rings.rules.states import Spending
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.rules import (
    checks,
    clocks,
    conditions,
    meters,
    momentum,
    objectives,
    order,
    pieces,
    scene,
    turns,
)
from conflicts.rules.lens import GM, Lens
from conflicts.rules.state import Aim, SentCheck

from . import field
from .scenes import RARELY, SMALL, one_of

SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

# Each rule, with its fields. `field=source` where the two have different names.
BATTLE = {
    field.assault: "target success bonus",
    field.rally: "success bonus",
    field.reinforce: "success bonus cover",
    field.challenge: "target success answer",
    armies.adjust_army: "side casualties=by panic=by",
    armies.set_cover: "participant cover",
    strategy.choose_objective: "objective",
}
FABULA = {
    attacks.attack: "given=strike participant=actor",
    unrolled.use: "given=ability participant=actor",
    unrolled.use_item: "given=item participant=actor",
    unrolled.villain_recovery: "participant=actor",
    hinder_and_study.hinder: "given=hindrance participant=actor",
    opportunities.spend: "choice=boon target status clock",
    throws.step_in: "participant attacker=actor target",
    unrolled.guard: "key=unused covering=anyone_or_none participant=actor",
    harm.damage: "participants=people amount=difficulty type",
    hinder_and_study.study: "target total participant=actor",
    knowledge.set_tier: "target tier",
    throws.throw: "thrown who=actor",
    throws.reroll: "participant=actor faces",
    throws.pick_up: "participant=actor",
    fates.surrender: "participant=hero",
    fates.sacrifice: "participant=hero",
    fates.escape: "participant",
    fates.answer_entrance: "participant declined=rarely",
}
FIVE_RINGS = {
    composure.set_stance: "participant=actor stance",
    composure.unmask: "participant",
    composure.calming_breath: "participant=actor",
    strikes.strike: (
        "report=spending target=foe damage=bonus deadliness critical=success participant=actor"
    ),
    strikes.resist: "report participant=victim stance",
    initiative.check_initiative: "report participant surprised=rarely stance",
    ring_checks.contribute: "report objective participant=actor target",
    support.guard: "report=spending target participant=actor",
    support.assist: "target participant=actor",
    movement.place: "participant=people band",
    movement.maneuver: "report=spending by participant=actor",
    techniques.use: "report=spending technique target=people participant=actor",
    initiative.roll_for_foes: "draws=endless",
}
DUEL = {
    bids.bid: "participant=duellist amount=bonus",
    predictions.predict: "stance by_the_gm=success",
    blows.finishing_blow: "report participant=duellist deadliness",
    blows.forgo: "participant=duellist",
}
RULES = {
    turns.take_turn: "participant=next out_of_turn=rarely",
    turns.end_turn: "",
    turns.pass_turn: "participant=next",
    turns.end_round: "skip=rarely",
    turns.go_before: "participant other=participant",
    turns.grant_action: "",
    turns.adjust_turns: "participant by",
    turns.set_initiative: "side",
    turns.set_ranks: "ranks",
    pieces.enter: "pieces",
    pieces.exit: "pieces",
    pieces.withdraw: "pieces",
    pieces.change_side: "participant side",
    pieces.replace: "participant by_participant=waiting",
    momentum.contribute: "objective success bonus points participant=actor target",
    momentum.adjust_momentum: "track by",
    objectives.award: "track",
    objectives.fail: "objective",
    objectives.reopen: "objective",
    clocks.tick: "clock by",
    clocks.pause: "clock",
    clocks.resume: "clock",
    meters.adjust_meter: "meters by",
    conditions.add_condition: (
        "key=unused participants=people name until anchor=participant secret=rarely role"
    ),
    conditions.remove_condition: "condition",
    two_dice.check: (
        "given=two_dice difficulty aim spend_critical=success threat=rarely participant=actor"
    ),
    two_dice.initiative_check: "throw supporters=bonus",
    ring_checks.check: "report=kept aim participant=actor",
    tray.roll: "who=actor asked pool draws",
    tray.reroll: "who=actor chosen draws",
    tray.explode: "who=actor chosen draws",
    tray.drop_roll: "who=actor",
    score.concede: "participant",
    challenges.begin_duel: "participant other=participant terms",
    challenges.end_duel: "",
    checks.send_check: "participant=actor check",
    checks.decline_check: "participant=actor",
    scene.reveal: "piece=anything shown",
    scene.narrate: "text=name piece=objective",
    scene.dismiss: "piece=objective",
    scene.start: "side",
    scene.end: "recover=success",
    scene.rest: "",
    **BATTLE,
    **FABULA,
    **FIVE_RINGS,
    **DUEL,
}

THROWS = st.builds(Throw, one_of(6, 1, 9), one_of(6, 1, 3), one_of(0, 2, -2))
FIXED = {
    "rarely": RARELY,
    "success": one_of(True, True, False),
    "by": one_of(1, 2, 5, -1, -3, 0),
    "bonus": one_of(0, 1, 4),
    "points": one_of(None, None, 0, 3),
    "difficulty": one_of(1, 2, 10),
    "role": one_of("slow", "enraged", "guarding", "", "dazed", "burning", "intoxicated"),
    "type": one_of("fire", "physical", "ice", "untyped"),
    "total": one_of(9, 10, 14, 17),
    "tier": one_of(0, 10, 13, 16),
    "faces": one_of(1, 6).map(lambda face: {0: face}),
    "cover": st.integers(0, 4),
    "answer": one_of("declines", "loses", "wins"),
    "name": one_of("Slow", "slow", "{Ōkami} 狼"),
    "until": one_of("turn-start", "turn-end", "round-end", "scene-end", ""),
    "shown": one_of("all", "nothing", "name", "progress", "alias"),
    "throw": THROWS,
    "two_dice": THROWS.map(two_dice.CheckInput),
    "boon": one_of("own", "advantage", "afflict", "progress", "nothing"),
    "status": one_of("slow", "weak"),
    "pool": st.builds(Pool, one_of(2, 1), one_of(0, 2), one_of(0, 1)),
    "draws": one_of(11, 4, 3, 0).map(lambda first: [(first + 7 * n) % 12 for n in range(6)]),
    "chosen": one_of((0,), (0, 1), (1,), (), (4,)),
    "kept": st.lists(one_of(Die("ring", "ST"), Die("skill", "E")), min_size=1, max_size=3).map(
        lambda kept: Report(kept=tuple(kept), base=2)
    ),
    "report": st.builds(Report, one_of(True, True, False), one_of(0, 1, 4), one_of(0, 0, 2)),
    "band": one_of(0, 2, 12, None),
    "endless": st.just(0).map(lambda _: cycle(range(12))),
    "stance": one_of("fire", "air", "void", "earth", "water"),
    "terms": one_of("", "first-strike", "sparring", "death"),
    "deadliness": one_of(4, 2, 6, 8, 13),
    "check": st.just(SentCheck("contribute", {"success": True})),
}


def _draw_field(draw, source, conflict, serial):
    prep, play, people = conflict.prep, conflict.play, list(conflict.prep.participants)

    def pick(keys):
        return draw(one_of(*keys))

    def one_or_two(keys):
        return [pick(keys) for _ in range(pick([1, 1, 2]))]

    def aim():
        match pick(["objective", "clock", None]):
            case "objective":
                return Aim(objective=pick(prep.objectives), target=pick(people))
            case "clock":
                return Aim(clock=pick(prep.clocks), erase=draw(RARELY))
        return Aim()

    def strike():
        listed = numbers.attacks(Lens(conflict, GM), play.acting or people[0])
        faces, targets = (pick([6, 1, 9]), pick([6, 1])), tuple({*one_or_two(people)})
        defences = dict.fromkeys(targets, 7) if draw(RARELY) else {}
        attack, free = pick([*listed, None]), draw(RARELY)
        return ActionInput(tuple(sorted(targets)), faces, attack, defences=defences, free=free)

    def ability():
        listed = numbers.abilities(Lens(conflict, GM), play.acting or people[0])
        return ActionInput((pick(people),), listed=pick([*listed, None]), free=draw(RARELY))

    def thrown():
        return Thrown(
            SentCheck("attack", {"target": [pick(people)]}), Aim(), (8, 8), (1, pick([5, 1]))
        )

    def spending():
        codes = (
            [] if draw(FIXED["success"]) else [pick(options_of(conflict, play.acting or people[0]))]
        )
        bought = Spending(tuple(codes), pick(people), "fire", "Mud") if codes else Spending()
        return replace(draw(FIXED["report"]), spending=bought)

    waiting = [key for key in people if conflict.presence(key) == "waiting"]
    from_the_scene = {
        "participant": lambda: pick(people),
        "target": lambda: pick(people),
        "next": lambda: pick(order.may_act(conflict) * len(people) + people),
        "waiting": lambda: pick(waiting or people),
        "actor": lambda: play.acting or pick(people),
        "side": lambda: pick(prep.sides),
        "objective": lambda: pick(prep.objectives),
        "track": lambda: pick(prep.tracks),
        "clock": lambda: pick(prep.clocks),
        "anything": lambda: pick(prep.nouns),
        "condition": lambda: pick([each.key for each in play.conditions] or ["gone"]),
        "unused": lambda: f"condition{serial}",
        "pieces": lambda: one_or_two(prep.pieces),
        "meters": lambda: one_or_two(prep.meters),
        "ranks": lambda: dict.fromkeys(one_or_two(people), draw(SMALL)),
        "aim": aim,
        "people": lambda: sorted({*one_or_two(people)}),
        "anyone_or_none": lambda: pick([None, *people]),
        "hero": lambda: people[0],
        "victim": lambda: pick([key for key in people if wounds.owed_by(conflict, key)] or people),
        "duellist": lambda: pick(duellists(conflict) or people),
        "foe": lambda: pick([foe_of(conflict, play.acting) or people[0]] * 3 + people),
        "strike": strike,
        "ability": ability,
        "item": lambda: ActionInput((pick(people),), listed=pick(["remedy", "tonic"])),
        "hindrance": lambda: ActionInput((pick(people),), (6, pick([6, 2])), choice="slow"),
        "thrown": thrown,
        "asked": lambda: tray.Roll(draw(FIXED["check"]), aim(), against=Against(2)),
        "spending": spending,
        "technique": lambda: pick([*techniques_of(conflict, play.acting or people[0])] or ["none"]),
    }
    return draw(FIXED[source]) if source in FIXED else from_the_scene[source]()


def answer_to(conflict):
    """The least that ends a hold-up, or part of one: a rule, then its fields."""
    for key in conflict.prep.participants:
        if wounds.owed_by(conflict, key):
            return strikes.resist, Report(), key
    if striker := blows.next_to_strike(conflict):
        return blows.forgo, striker
    bidders = (key for key in duellists(conflict) if conflict.turn_rules.waits_for(conflict, key))
    return (bids.bid, bidder, 0) if (bidder := next(bidders, None)) else (challenges.end_duel,)


def _likely_rules(conflict):
    """Weighted as a table would play, so that games go round and checks get made."""
    play = conflict.play
    rules = [rule for rule in RULES if rule is not scene.end or play.round > 2]
    if conflict.order == "none":
        rules += [momentum.contribute, turns.end_round] * 4
    elif play.acting:
        rules += [momentum.contribute, turns.take_turn, turns.end_turn] * 6
    else:
        rules += [turns.take_turn] * 30
    if conflict.prep.kind == "battle":
        rules += [*BATTLE, field.assault, strategy.choose_objective] * 3
    if conflict.game == "five-rings":
        rules += [*FIVE_RINGS, composure.set_stance, strikes.strike, strikes.strike] * 4
        rules += [challenges.begin_duel] * 4
    if conflict.interlude:
        rules += [*DUEL, composure.set_stance, strikes.strike] * 6
    if conflict.what_turns_wait_for:
        rules += [answer_to(conflict)[0]] * 200
    if conflict.game == "fabula":
        rules += [*FABULA, attacks.attack, attacks.attack, harm.damage] * 3
    if play.state(tray.Tray).rolls:
        rules += [tray.explode, tray.reroll, tray.drop_roll] * 10
    return rules


def draw_command(draw, conflict, serial):
    """A rule and its fields. `serial` must not repeat within a game."""
    rule = draw(one_of(*_likely_rules(conflict)))
    names = (each.split("=") for each in RULES[rule].split())
    return rule, {name[0]: _draw_field(draw, name[-1], conflict, serial) for name in names}


def draw_duel_move(draw, conflict):
    """What a duellist might do next: a rule, then its fields."""
    acting, report = conflict.play.acting, draw(FIXED["report"])
    if conflict.what_turns_wait_for:
        rule, *fields = least = answer_to(conflict)
        more = {
            strikes.resist: (rule, report, fields[-1]),
            blows.forgo: (blows.finishing_blow, report, fields[0], None, draw(SMALL)),
            bids.bid: (rule, fields[0], draw(SMALL)),
        }
        return least if draw(RARELY) else more[rule]
    if not acting:
        return turns.take_turn, order.may_act(conflict)[0]
    if predictions.must_choose(conflict, acting) and not draw(RARELY):
        return composure.set_stance, acting, draw(FIXED["stance"])
    numbers = draw(SMALL), draw(FIXED["deadliness"]), draw(RARELY)
    strike = strikes.strike, report, foe_of(conflict, acting), None, *numbers
    others = [(predictions.predict, "fire"), (composure.unmask, acting), (turns.end_turn,)]
    return [strike, strike, *others][draw(one_of(*range(5)))]
