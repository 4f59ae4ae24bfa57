"""Twin scenes, which differ in their secrets and in nothing else.

Secret limits are out of reach in both, since players do learn that one has been reached.
"""

from dataclasses import replace

from conflicts.games.fabula.rules import attacks, hinder_and_study, knowledge, unrolled
from conflicts.games.five_rings.rules import initiative
from conflicts.games.five_rings.rules.battle import armies
from conflicts.rules import clocks, conditions, meters, momentum, objectives, pieces, scene

from .scenes import SMALL, one_of
from .stage import clock, including, meter, objective, side, side_track, track, who

VEILED = {
    *("masked", "unseen", "offstage", "confidant", "side1", "masked/HP", "masked/MP"),
    *("vague", "numberless", "hourglass"),
}


def twins(prep):
    return _veiled(prep, "Alpha", 1000), including(_veiled(prep, "Beta", 2000), _extras(prep))


def _veiled(prep, word, number):
    """Both twins have these, under other names and with other numbers."""

    turns = int(prep.kind != "duel")

    def foe(key, **fields):
        fields |= {"turns": turns}
        fields |= {"defence": number, "magic_defence": number, "dex": 6 + number // 500}
        fields |= {"rank": word, "attacks": [{"name": word, "accuracy": number}]}
        fields |= {"affinities": {"earth": "immune" if word == "Alpha" else "absorbs"}}
        fields |= {"abilities": [{"name": word, "heals": number}], "bonds": [{"name": word}]}
        fields |= {"passives": [{"name": word, "def_bonus": number}], "at_crisis": word}
        fields |= {"weapons": [{"name": word, "damage": number, "deadliness": number}]}
        return replace(who(key, "side1", focus=number, notes=word, **fields), name=f"{word} {key}")

    suggested = {"intrigue": "appeal", "battle": "behead"}.get(prep.kind, "")
    for_the_masked = track("masked", name=f"{word} masked")
    return including(
        replace(prep, notes=word),
        replace(prep.sides["side1"], shown="name", strength=number, discipline=number),
        foe("masked", alias="A hood"),
        foe("unseen", shown="nothing"),
        foe("offstage", waiting=True),
        who("confidant", "side0", turns=turns),
        meter("masked", "HP", max=number),
        replace(meter("masked", "MP", max=number), name=word),
        objective("vague", number, for_the_masked, "unseen", shown="progress", outcome=word),
        objective("numberless", number, shown="name", notes=word),
        objective("race", 3, side_track("side0"), "masked", shown="all"),
        objective("guess", None, side_track("side0"), kind=suggested, target="unseen")
        if suggested
        else [],
        clock("hourglass", number, each_round=number // 1000, shown="name", outcome=word),
    )


def _extras(prep):
    """Only the second twin has these."""
    rival = track("rival", name="A rival", members=(), shown="nothing")
    return [
        who("ghost", "side0", turns=0, shown="nothing"),
        meter("side0chief", "Doom", max=4, shown="nothing"),
        objective("plot", 2, shown="nothing"),
        objective("vow", 2, "confidant", private=True),
        objective("race", 3, rival, shown="all"),
        clock("fuse", 3, each_round=1, shown="nothing"),
        clock("later", 3, waiting=True),
        side("lurkers", who("lurker", waiting=True)) if prep.kind != "battle" else [],
    ]


def lifts_a_veil(rule, fields):
    if rule is scene.reveal:
        return fields["piece"] in {*VEILED, "guess"}
    if rule in (hinder_and_study.study, knowledge.set_tier):
        return fields["target"] in VEILED
    if rule in (attacks.attack, unrolled.use):  # Its listed attack has another key in each twin.
        return fields["participant"] in VEILED and bool(fields["given"].listed)
    if rule is initiative.check_initiative:  # It starts from their focus.
        return fields["participant"] in VEILED
    if rule is pieces.replace:
        return not {"offstage", "confidant"}.isdisjoint(fields.values())
    return rule is pieces.enter and "offstage" in fields["pieces"]


def draw_secret_command(draw, conflict, serial):
    """What the GM does in the second twin alone: a rule, then its fields."""
    by, bearer = draw(SMALL), draw(one_of(*conflict.prep.participants))
    commands = [
        (momentum.adjust_momentum, "plot/Everyone", by),
        (momentum.adjust_momentum, "numberless/Everyone", by),
        (momentum.adjust_momentum, "vow/confidant", by),
        (momentum.adjust_momentum, "race/rival", by % 3 - conflict.momentum("race/rival")),
        (clocks.tick, "fuse", by),
        (clocks.tick, "hourglass", by),
        (clocks.pause, "fuse"),
        (armies.adjust_army, "side1", by, by),
        (meters.adjust_meter, ["side0chief/Doom", "masked/HP", "masked/MP"], -by),
        (objectives.fail, "plot"),
        (scene.narrate, "A whisper.", "vow"),
        (pieces.exit, ["ghost"]),
        (conditions.add_condition, f"hex{serial}", [bearer], "Hexed", "turn-end", None, True),
    ]
    return commands[draw(one_of(*range(len(commands))))]
