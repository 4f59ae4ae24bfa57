"""Whatever the admin can make comes back from its file, and from a duplicate, as it was."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conflicts.editing.copying import copy_to_run_again, duplicate, save_prep
from conflicts.files.scenes import export_scene, import_scene, read_scene
from conflicts.files.scenes.words import tidy
from conflicts.files.scenes.writer import write_prep
from conflicts.models import choices
from conflicts.rules.prep import Clock, Meter, Objective, Participant, Prep, Side, Track
from conflicts.store.loading import load_prep
from tests.stats import blocks, stats_of

from .stat_blocks import stat_block_parts

AWKWARD = ["Wolf", "wolf", "Wolf 1", "Wolf-1", "Everyone", "null", "~", "No", "007", "a, b", "<<"]
letters = st.characters(exclude_categories=["Cs"], exclude_characters="\0")
names = st.sampled_from([*AWKWARD, "x" * 120]) | st.text(letters, max_size=8).filter(str.strip)
texts = st.text(letters | st.sampled_from("\r\n \t#:\x85\u2028"), max_size=12)
numbers = st.integers(1, 9999)
flags = st.booleans()
stats = st.fixed_dictionaries(
    {}, optional={"focus": st.just(0)} | stat_block_parts(names.map(tidy))
)


def one_of(words):
    return st.sampled_from(list(words))


def maybe(strategy):
    return st.none() | strategy


@st.composite
def preps(draw):
    def some(sort, least, most, **fields):
        key = sort.__name__
        drawn = draw(st.lists(st.fixed_dictionaries(fields), min_size=least, max_size=most))
        return {f"{key}{n}": sort(key=f"{key}{n}", **one) for n, one in enumerate(drawn)}

    goal = {"name": names, "waiting": flags, "outcome": texts, "notes": texts}
    levels = one_of(choices.SHOWN["clock"])
    sides = some(Side, 1, 3, name=names, party=flags, shown=levels, strength=maybe(st.just(50)))
    people = some(
        Participant, 1, 5, name=names, side=one_of(sides), alias=st.just("") | names,
        turns=st.integers(0, 20), stat_blocks=stats.map(blocks),
        cover=one_of(choices.COVERS),
        shown=one_of(["", *choices.SHOWN["participant"]]), notes=texts,
    )  # fmt: skip
    somebody = maybe(one_of(people))
    meters = some(
        Meter, 0, 3, name=names, participant=one_of(people), max=maybe(numbers), warns=flags,
        counts=one_of(choices.COUNTS), start=maybe(st.just(0) | numbers),
    )  # fmt: skip
    objectives = some(
        Objective, 1, 2, **goal, difficulty=maybe(numbers), target=somebody, private=flags,
        kind=one_of(choices.objective_kinds()), requires=st.integers(0, 3),
    )  # fmt: skip
    tracks = some(
        Track, 0, 4, objective=one_of(objectives), name=st.just("") | names, everyone=flags,
        side=maybe(one_of(sides)), shown=one_of(choices.SHOWN["track"]), start=st.integers(0, 1),
    )  # fmt: skip
    for person in people if tracks else []:
        if key := draw(maybe(one_of(tracks))):
            tracks[key] = replace(tracks[key], members=(*tracks[key].members, person))
    sections = st.integers(2, 24)
    return Prep(
        name=draw(names),
        notes=draw(texts),
        order=draw(one_of(choices.ORDERS)),
        game=draw(one_of(choices.games())),
        terms=draw(one_of(choices.terms())),
        one_off=draw(flags),
        initiative=draw(maybe(one_of(sides))),
        sides={key: replace(side, commander=draw(somebody)) for key, side in sides.items()},
        participants=people,
        meters=meters,
        objectives=objectives,
        tracks=tracks,
        clocks=some(Clock, 0, 2, **goal, size=sections, filled=sections, each_round=st.just(-1)),
    )


def shape(prep):
    """Who is on each track, by place in the lists, since keys differ and namesakes are numbered."""
    people = [key for s in prep.sides for key, one in prep.participants.items() if one.side == s]
    sides = [None, *prep.sides]
    everyone = Track(key="", objective="", everyone=True)

    def name(track):
        is_usual = tidy(track.name) == "Everyone" and replace(track, name="").is_simply_everyone
        return "" if is_usual else tidy(track.name)

    return [
        (name(t), t.everyone, sides.index(t.side), sorted(map(people.index, t.members)))
        for key in prep.objectives
        for t in prep.tracks_of(key) or [everyone]
    ]


@pytest.mark.slow
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(preps())
def test_export_import_and_export_gives_the_same_file(prep):
    written = write_prep(prep)
    again = read_scene(written.encode(), "scene.yaml")
    assert write_prep(again) == written
    assert shape(again) == shape(prep)
    assert (again.game, again.terms, again.one_off) == (prep.game, prep.terms, prep.one_off)
    by_side = [one for side in prep.sides for one in prep.participants.values() if one.side == side]
    assert [stats_of(one) for one in again.participants.values()] == [
        stats_of(one) for one in by_side
    ]


@pytest.mark.slow
@settings(
    max_examples=20,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(prep=preps())
def test_rows_and_their_duplicate_give_that_file_too(table, prep):
    scene = save_prep(prep, table)
    assert export_scene(scene) == write_prep(prep)
    assert export_scene(copy_to_run_again(scene)) == write_prep(replace(prep, one_off=True))


def test_everyones_track_is_written_alike_whether_or_not_it_is_called_so():
    nameless = read_scene(b"name: S\nobjectives: [{name: Dam, difficulty: 2}]", "scene.yaml")
    named = nameless.including(replace(each, name="Everyone") for each in nameless.tracks.values())
    assert write_prep(named) == write_prep(nameless)


def test_a_duplicate_is_unplayed_with_new_keys_and_the_same_links(party, live):
    copy = duplicate(live)
    assert (copy.name, copy.steps.count()) == ("Skirmish (copy)", 0)
    assert not load_prep(copy.pk).nouns.keys() & load_prep(live.pk).nouns.keys()
    assert copy.participants.get(name="Aiko").character == party[0]


def test_only_the_party_side_is_linked_to_the_party(table, party):
    text = "[{name: A, participants: [Bren]}, {name: B, party: yes, participants: [aiko]}]"
    scene = import_scene(f"name: S\nsides: {text}".encode(), "s.yaml", table)
    assert [one.character for one in scene.participants.all()] == [None, party[0]]


@pytest.mark.parametrize("count", [1, 30])
def test_queries_do_not_grow_with_the_scene(table, django_assert_max_num_queries, count):
    wolves = f"{{name: Wolf, count: {count}, meters: [HP]}}"
    text = f"name: S\nsides: [{{name: A, participants: [{wolves}]}}]"
    # SQLite takes 999 values in one query, so 30 participants need two.
    with django_assert_max_num_queries(17):
        import_scene(text.encode(), "s.yaml", table)
