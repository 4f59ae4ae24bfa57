"""A copy is the same scene and no less secret, and whatever is written can be read."""

from io import StringIO

import pytest
import yaml
from django.core.management import call_command
from django.urls import reverse

from conflicts.editing.adding import add_objective, add_track
from conflicts.editing.copying import duplicate
from conflicts.editing.scene_edit import editing
from conflicts.files.reading import FileError
from conflicts.files.scenes import export_scene, import_scene
from conflicts.files.scenes.size import HEADING
from conflicts.models import Scene
from conflicts.rules.problems import problems
from conflicts.store.loading import load_prep
from tests.web.cast import GameMaster


def by_posting(name):
    def copy(client, scene):
        client.post(reverse(name, args=[scene.pk]))
        return Scene.objects.last()

    return copy


def by_download(client, scene):
    data = client.get(reverse("download", args=[scene.pk])).content
    return import_scene(data, "scene.yaml", scene.table)


def by_command(client, scene):
    call_command("export_scene", scene.pk, stdout=(printed := StringIO()))
    return import_scene(printed.getvalue().encode(), "scene.yaml", scene.table)


every_way = pytest.mark.parametrize(
    "copy",
    [by_posting("run-again"), by_posting("duplicate"), by_download, by_command],
    ids=["run again", "duplicate", "download", "export_scene"],
)


def started(client, scene):
    gm = GameMaster(client, scene)
    gm.do("start")
    return gm


def by_name(scene, field):
    return {one.name: getattr(one, field) for one in load_prep(scene.pk).pieces.values()}


@every_way
def test_a_scene_built_on_the_dashboard_starts_as_it_did(gm_client, party, copy):
    gm_client.post(reverse("first-scene"))
    scene = Scene.objects.get()
    gm = GameMaster(gm_client, scene)
    gm.do("add", line="Ogre, Imp, Slip hp5, Troll waiting, Dusk clock 6, Gate objective 4")
    gm.do("exit", piece="Imp")
    gm.do("withdraw", piece="Slip")
    gm.do("withdraw", piece="Bren")
    gm.do("take-turn", participant="Aiko")
    gm.do("add", line="Crow, Blunder clock 4")
    gm.do("withdraw", piece="Blunder")
    gm.do("exit", piece="Ogre")
    assert by_name(copy(gm_client, scene), "waiting") == {
        **dict.fromkeys(["Aiko", "Ogre", "Gate", "Dusk"], False),
        **dict.fromkeys(["Bren", "Imp", "Troll", "Crow"], True),
    }


@every_way
def test_each_thing_has_the_more_secret_of_its_levels(gm_client, skirmish, copy):
    skirmish.objectives.update(shown="name")
    gm = started(gm_client, skirmish)
    for piece, shown in {"Wolf 1": "nothing", "Dusk": "progress", "Bar the gate": "all"}.items():
        gm.do("reveal", piece=piece, shown=shown)
    for row in (
        skirmish.participants.first().meters.get(),
        skirmish.objectives.get().tracks.last(),
    ):
        gm_client.post(f"/scenes/{skirmish.pk}/reveal/", {"piece": row.key, "shown": "nothing"})
    again = copy(gm_client, skirmish)
    levels = {name: shown for name, shown in by_name(again, "shown").items() if shown}
    assert levels == {"Wolf 1": "nothing", "Dusk": "progress", "Bar the gate": "name"}
    assert again.participants.first().meters.get().shown == "nothing"
    assert [track.shown for track in again.objectives.get().tracks.all()] == ["all", "nothing"]


def test_what_was_undone_is_not_copied(gm_client, skirmish):
    before = export_scene(skirmish)
    gm = started(gm_client, skirmish)
    gm.do("withdraw", piece="Bren")
    gm.do("add", line="Crow")
    gm.do("undo")
    gm.do("undo")
    assert export_scene(skirmish) == before


@pytest.mark.parametrize(("saved_in_format", "is_kept"), [(2, True), (1, False)])
def test_a_reinforcement_that_was_sent_back_is_kept_if_the_steps_can_tell(
    gm_client, skirmish, saved_in_format, is_kept
):
    gm = started(gm_client, skirmish)
    gm.do("enter", piece="Troll")
    gm.do("withdraw", piece="Troll")
    first = skirmish.steps.get(number=1)
    skirmish.steps.filter(number=1).update(play=first.play | {"format": saved_in_format})
    assert ("Troll" in export_scene(skirmish)) == is_kept


def test_leaving_a_mistake_out_breaks_nothing_and_tells_no_secret(gm_client, make_scene):
    scene = make_scene({"name": "Court", "sides": [{"name": "Guests", "participants": ["Aiko"]}]})
    gm = started(gm_client, scene)
    gm.do("add", line="Spy, Envoy")
    aiko, spy, envoy = scene.participants.all()
    with editing(scene.pk):
        add_objective(scene.pk, [[spy.key]], name="Slip in", difficulty=2)
        add_track(add_objective(scene.pk, [[aiko.key]], name="Race", difficulty=2), name="Spy")
        add_objective(scene.pk, name="Win over", difficulty=2, target=envoy)
    for name in ("Spy", "Envoy"):
        gm.do("withdraw", piece=name)
    file = yaml.safe_load(export_scene(duplicate(scene)))
    assert file["sides"][0]["participants"] == ["Aiko", {"name": "Envoy", "waiting": True}]
    assert [objective.get("tracks") for objective in file["objectives"]] == [
        [{"members": []}],
        ["Aiko", {"name": "Spy", "shown": "nothing", "members": []}],
        None,
    ]


def test_an_export_of_over_a_megabyte_is_read(make_scene, table, tmp_path):
    foes = {"name": "Foes", "participants": [{"name": "Foe", "count": 60, "notes": "é" * 19_000}]}
    written = export_scene(make_scene({"name": "Horde", "sides": [foes]}))
    assert len(written.encode()) > 2**21
    (tmp_path / "horde.yaml").write_text(written, encoding="utf-16")
    call_command("import_scene", tmp_path / "horde.yaml", stdout=StringIO())
    assert export_scene(Scene.objects.last()) == written
    with pytest.raises(FileError, match="The limit is 1 MB"):
        import_scene(written.removeprefix(HEADING).encode(), "horde.yaml", table)


def test_the_heading_lifts_the_limit_only_so_far(table):
    with pytest.raises(FileError, match="The limit is 64 MB"):
        import_scene(HEADING.encode() + b"#" * 2**26, "huge.yaml", table)


def test_a_scene_that_cannot_be_played_comes_back_as_a_draft(skirmish):
    objective = skirmish.objectives.get()
    objective.tracks.last().members.add(skirmish.participants.first())
    skirmish.objectives.update(difficulty=None)
    written = export_scene(skirmish)
    again = import_scene(written.encode(), "draft.yaml", skirmish.table)
    assert "draft: true" in written
    assert (export_scene(again), len(problems(load_prep(again.pk)))) == (written, 2)
