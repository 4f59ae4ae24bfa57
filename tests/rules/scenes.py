"""Strategies for playable scenes of every kind and order, and for edits to them."""

from dataclasses import replace
from functools import lru_cache

from hypothesis import strategies as st

from conflicts.games.five_rings.rules import stat_block as five_rings
from conflicts.rules.prep import (
    COLLECTIONS,
    Clock,
    Meter,
    Objective,
    Participant,
    Prep,
    Side,
    Track,
)
from conflicts.rules.registry import KINDS
from tests.stats import blocks

from .stage import including, meter

FORMS = [
    *(("", order) for order in ("alternating", "free", "ranked", "none")),
    ("intrigue", "free"),
    ("battle", "alternating"),
    ("", "alternating", "fabula"),
    ("", "none", "fabula"),
    ("", "ranked", "five-rings"),
    ("", "none", "five-rings"),
    ("duel", "ranked", "five-rings"),
]
CHIEFS = ("side0chief", "side1chief")
STAT_BLOCKS = [
    {
        **{"dex": 10, "ins": 6, "mig": 8, "wlp": 12, "def_bonus": 1},
        "affinities": {"fire": "vulnerable", "ice": "absorbs", "physical": "resists"},
        "immunities": ["slow"],
        "attacks": [
            {"name": "Blade", "roll": ["dex", "mig"], "damage": 1},
            {
                "name": "Frost",
                "type": "ice",
                "against": "mdef",
                "targets": 2,
                "mp": 2,
                "effect": "!",
            },
        ],
    },
    {"defence": 8, "magic_defence": 20, "attacks": [{"name": "Glare", "high_roll": False}]},
    {},
]
FIVE_RINGS_BLOCKS = [
    {"air": 2, "fire": 3, "water": 2, "honor": 30, "weapons": [{"name": "Blade", "razor": True}]},
    {
        **{"focus": 4, "armor": 1, "stance": "air", "school_rank": 4, "honor": 20},
        "demeanor": {"name": "Blunt", "air": 2},
        "techniques": [
            {"name": "Gust", "action": ["attack"], "target_number": 2, "targets": 2, "damage": 3},
            {"name": "Veil", "gives": {"harder_to_hit": 1}, "strife": -1},
        ],
        "opportunities": [{"name": "Trip", "on": "target", "critical": 3, "inflicts": ["prone"]}],
    },
    {"focus": 1, "minion": True, "squad": True},
]


def name_of(form):
    return " ".join(filter(None, form))


@lru_cache(typed=True)  # making a strategy takes longer than drawing from it
def one_of(*choices):
    return st.sampled_from(choices)


RARELY = one_of(False, False, False, True)
SMALL = st.integers(1, 4)
GOAL_SHOWN = one_of("all", "all", "progress", "name", "nothing")


def named(sort, key, **fields):
    return st.builds(sort, key=st.just(key), name=st.just(key.title()), **fields)


def sides(key):
    return named(Side, key, strength=SMALL, discipline=st.integers(1, 12), shown=GOAL_SHOWN)


@lru_cache
def stat_blocks(game):
    if game == "fabula":
        return st.sampled_from(STAT_BLOCKS)
    if game:
        return st.sampled_from(FIVE_RINGS_BLOCKS)
    stats = (five_rings.FOCUS, five_rings.VIGILANCE, five_rings.STATUS, *KINDS["battle"].stats)
    return st.fixed_dictionaries({stat.name: SMALL for stat in stats})


def participants(key, prep):
    return named(
        Participant,
        key,
        side=one_of(*prep.sides),
        turns=one_of(1, 1, 1, 2, 3, 0),
        actions=one_of(3, 1),
        waiting=RARELY,
        alias=one_of("", "", "A mask"),
        shown=one_of("", "", "all", "nothing"),
        cover=SMALL,
        initiative=SMALL,
        stat_blocks=stat_blocks(prep.game).map(blocks),
    )


def meters(key, participant):
    return st.builds(
        Meter,
        key=st.just(key),
        name=st.just("A meter"),
        role=one_of("hit-points", "strife"),
        participant=st.just(participant),
        max=one_of(2, 5, None),
        counts=one_of("down", "up"),
        shown=one_of("", "all", "name", "nothing"),
    )


def clocks(key):
    numbers = {"size": st.integers(2, 6), "filled": one_of(0, 1), "each_round": one_of(1, 0, 2, -1)}
    return named(Clock, key, shown=GOAL_SHOWN, waiting=RARELY, outcome=st.just("Oh."), **numbers)


def objectives(key, prep):
    return named(
        Objective,
        key,
        kind=one_of(*KINDS[prep.kind].objective_kinds, ""),
        difficulty=SMALL | st.none(),
        target=one_of(*prep.participants, None),
        bonus=one_of("", "none", "per-two", "each"),
        settles=one_of("", "", "at-once", "round-end", "each"),
        shown=st.just("") | GOAL_SHOWN,
        requires=one_of(0, 1),
        waiting=RARELY,
        private=RARELY,
    )


@st.composite
def tracks(draw, objective, prep, keys):
    """One for each key, as far as there are owners who are not on a track yet."""
    owners = st.lists(one_of("everyone", *prep.sides, *prep.participants, "rival"), unique=True)
    lanes = []
    for key, owner in zip(keys, draw(owners.filter(bool)), strict=False):
        if owner in prep.nouns:
            fields = {"side": owner} if owner in prep.sides else {"members": (owner,)}
        else:
            fields = {"name": owner.title(), "everyone": owner == "everyone"}
        fields |= {"shown": draw(one_of("all", "all", "nothing")), "start": draw(one_of(0, 2))}
        lanes.append(Track(key=key, objective=objective, **fields))
    return lanes


def keys(draw, noun, least, most):
    return [f"{noun}{number}" for number in range(draw(st.integers(least, most)))]


@st.composite
def scenes(draw, kind, order, game=""):
    prep = Prep(name="A scene", kind=kind, order=order, game=game)
    side_keys = keys(draw, "side", 2, 2 if kind in ("battle", "duel") else 3)
    prep = including(prep, [draw(sides(key)) for key in side_keys])
    prep = replace(prep, initiative=draw(one_of(None, *side_keys)))
    for side in list(prep.sides.values()):
        leader = replace(draw(participants(f"{side.key}chief", prep)), side=side.key, waiting=False)
        prep = including(prep, leader, replace(side, commander=leader.key))
    prep = including(prep, [draw(participants(key, prep)) for key in keys(draw, "extra", 1, 3)])
    if game == "five-rings" and kind != "duel":
        copy = replace(draw(participants("copy", prep)), stat_blocks=blocks(FIVE_RINGS_BLOCKS[-1]))
        prep = including(prep, [replace(copy, key=f"copy{n}", name=f"Copy {n}") for n in (1, 2)])
    for key in keys(draw, "meter", 1, 2):
        prep = including(prep, draw(meters(key, draw(one_of(*prep.participants)))))
    if game:
        prep = including(prep, [_points(key, game) for key in CHIEFS])
    if kind == "duel":
        cast = [replace(each, turns=int(key in CHIEFS)) for key, each in prep.participants.items()]
        prep = replace(including(prep, cast), terms=draw(one_of(*KINDS[kind].terms)))
    for key in keys(draw, "aim", 2, 3):
        prep = including(prep, draw(_playable_objectives(key, prep)))
    return including(prep, [draw(clocks(key)) for key in keys(draw, "clock", 1, 2)])


def _points(key, game):
    if game == "five-rings":
        return [meter(key, name, max=4, counts="up") for name in ("Strife", "Fatigue")]
    luck = (
        meter(key, "Fabula Points") if key == "side0chief" else meter(key, "Ultima Points", max=3)
    )
    return [meter(key, "HP", max=9), meter(key, "MP", max=5), luck]


@st.composite
def _playable_objectives(draw, key, prep):
    objective = draw(objectives(key, prep))
    if not objective.kind:
        objective = replace(objective, difficulty=objective.difficulty or 2)
    if objective.kind and prep.kind == "battle":
        own, enemy = draw(st.permutations(list(prep.sides.values())))
        track = Track(key=f"{key}lane0", objective=key, side=own.key)
        return [replace(objective, target=enemy.commander, settles=""), track]
    lanes = draw(tracks(key, prep, [f"{key}lane{number}" for number in range(3)]))
    return [replace(objective, target=objective.target or "side1chief"), lanes]


def edits(prep):
    """Things to add, or to put in others' places. They need not leave the scene sound."""
    new = f"new{len(prep.nouns)}"

    def old_or_new(things, strategy):
        return one_of(*things, new).flatmap(strategy)

    def with_a_commander(key):
        return st.builds(replace, sides(key), commander=one_of(None, *prep.participants))

    def renamed(key):
        return st.builds(replace, participants(key, prep), name=one_of("Rival", "Side0", "Imp 2"))

    def its_tracks(key):
        return tracks(key, prep, [*(track.key for track in prep.tracks_of(key)), new])

    def same_bearer(key):
        return meters(key, prep.meters[key].participant if key in prep.meters else "side0chief")

    return st.one_of(
        old_or_new(prep.sides, with_a_commander),
        old_or_new(prep.participants, renamed),
        old_or_new(prep.meters, same_bearer),
        old_or_new(prep.objectives, lambda key: objectives(key, prep)),
        old_or_new(prep.clocks, clocks),
        one_of(*prep.objectives).flatmap(its_tracks),
    )


def without(prep, key):
    """The prep as the database leaves it when that row is deleted."""
    gone = {key, *(each.key for each in prep.participants.values() if each.side == key)}
    gone |= {each.key for each in prep.meters.values() if each.participant in gone}
    gone |= {each.key for each in prep.tracks.values() if {each.objective, each.side} & gone}

    def left(thing):
        lost = {name: None for name in ("commander", "target") if getattr(thing, name, "") in gone}
        if isinstance(thing, Track):
            lost["members"] = tuple(each for each in thing.members if each not in gone)
        return replace(thing, **lost)

    shelves = {
        shelf: {key: left(thing) for key, thing in getattr(prep, shelf).items() if key not in gone}
        for shelf in COLLECTIONS.values()
    }
    return replace(prep, initiative=None if prep.initiative in gone else prep.initiative, **shelves)
