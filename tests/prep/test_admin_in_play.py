"""An edit reaches a scene that is being played, and never disturbs it."""

from conflicts.editing.adding import add_participants
from conflicts.editing.scene_edit import editing
from conflicts.rules import momentum, turns
from conflicts.rules import scene as scene_rules
from conflicts.store import history, steps

from .pages import Page, text_of


def test_a_page_opened_before_play_keeps_all_that_happened_since(gm_client, skirmish):
    page = Page(gm_client, skirmish)
    steps.perform(skirmish.pk, scene_rules.start)
    steps.perform(skirmish.pk, turns.take_turn, skirmish.participants.first().key)
    with editing(skirmish.pk):
        add_participants(skirmish.sides.create(name="Strays"), "Crow", waiting=True)
        skirmish.participants.filter(name="Bren").update(name="Brenna")
        skirmish.objectives.update(difficulty=9)
    before = history.load(skirmish.pk)

    page.save({"participants-1-turns": 2, "clocks-1-name": "Dawn", "clocks-1-size": 4})

    after = history.load(skirmish.pk)
    assert (after.conflict.play, after.cursor) == (before.conflict.play, before.cursor)
    assert after.revision > before.revision
    assert skirmish.participants.get(name="Brenna").turns == 2
    assert skirmish.participants.last().name == "Crow"
    assert skirmish.objectives.get().difficulty == 9
    assert after.conflict.presence(skirmish.clocks.get(name="Dawn").key) == "waiting"


def test_how_it_starts_is_fixed_for_old_rows_only(gm_client, live):
    disabled = Page(gm_client, live).disabled
    assert {"kind", "order", "initiative", "participants-0-side", "clocks-0-filled"} <= disabled
    assert not {"participants-0-name", "participants-5-side", "clocks-1-filled"} & disabled


def test_an_edit_that_comes_too_late_is_reported(gm_client, skirmish):
    page = Page(gm_client, skirmish)
    steps.perform(skirmish.pk, scene_rules.start)
    answer = page.send({"order": "free", "participants-4-waiting": None, "name": "Brawl"})
    assert "these stay as they were: turn order, waiting." in text_of(answer)
    prep = history.load(skirmish.pk).conflict.prep
    assert (prep.name, prep.order) == ("Brawl", "alternating")
    assert skirmish.participants.get(name="Troll").waiting


def test_fields_that_were_greyed_survive_an_undo_to_the_start(gm_client, live):
    page = Page(gm_client, live)
    with steps.locked(live.pk) as snapshot:
        steps.undo(snapshot)
    page.save({"participants-4-name": "Ogre", "clocks-0-name": "Night"})
    assert live.participants.get(name="Ogre").waiting
    assert live.clocks.get(name="Night").filled == 1


def test_nothing_is_deleted_while_there_are_steps_even_undone(gm_client, skirmish):
    page = Page(gm_client, skirmish)
    steps.perform(skirmish.pk, scene_rules.start)
    with steps.locked(skirmish.pk) as snapshot:
        steps.undo(snapshot)
    assert "Remove it on the dashboard" in text_of(page.send({"participants-1-DELETE": "on"}))
    assert "meter cannot be deleted" in text_of(page.send({"participants-0-meter": ""}))
    assert skirmish.participants.count() == 5


def test_a_row_deleted_elsewhere_stays_deleted(gm_client, skirmish):
    page = Page(gm_client, skirmish)
    skirmish.participants.filter(name="Bren").delete()
    assert "deleted after this page" in text_of(page.send({"participants-1-turns": 2}))
    page.save({"name": "Brawl"})
    assert skirmish.participants.count() == 4


def test_a_lowered_difficulty_is_reached_as_a_step(gm_client, make_scene):
    scene = make_scene({"name": "S", "objectives": [{"name": "Gate", "difficulty": 5}]})
    gate = scene.objectives.get()
    steps.perform(scene.pk, scene_rules.start)
    steps.perform(scene.pk, momentum.adjust_momentum, gate.tracks.get().key, 3)
    Page(gm_client, gate).save({"difficulty": 3})
    snapshot = history.load(scene.pk)
    assert (snapshot.conflict.verdict(gate.key).status, snapshot.cursor) == ("achieved", 3)


def test_an_edit_that_would_stop_play_is_refused_whole(gm_client, live):
    answer = Page(gm_client, live).send({"name": "Brawl", "objectives-0-difficulty": ""})
    assert "Nothing was saved" in text_of(answer)
    assert "“Bar the gate” needs a difficulty" in text_of(answer)
    assert history.load(live.pk).conflict.prep.name == "Skirmish"


def test_a_live_scene_is_not_archived(gm_client, live):
    assert "End it before" in text_of(Page(gm_client, live).send({"archived": "on"}))
