import re
from html import unescape

import pytest
from django.db import OperationalError, transaction
from django.test import Client

from conflicts.commands.registry import COMMANDS
from conflicts.models import Scene
from conflicts.samples import install_samples
from conflicts.store import tables
from conflicts.store.loading import load_prep

from .cast import HTMX, JSON, GameMaster, things


def test_an_accepted_command_answers_with_the_board(fight):
    before = fight.board["revision"]
    board = fight.do("take-turn", participant="Aiko", revision=before)
    assert board["acting"] == fight["Aiko"]["key"]
    assert board["may_act"] == [fight["Ogre"]["key"]]
    assert board["revision"] == before + 1
    assert board["undo"] == "Aiko takes a turn."


def test_the_rules_refuse_with_what_is_possible(fight):
    why = fight.refused(409, "take-turn", participant="Ogre")
    assert why == "Ogre cannot go yet. Next can go: Aiko, Bren."


def test_a_stale_command_is_refused(fight):
    seen = fight.board["revision"]
    fight.do("take-turn", participant="Aiko", revision=seen)
    assert "changed" in fight.refused(409, "end-turn", revision=seen)
    assert "changed" in fight.refused(409, "end-turn", revision=10**30)


@pytest.mark.parametrize(
    ("command", "fields", "named"),
    [
        ("take-turn", {}, "participant"),
        ("take-turn", {"participant": "Roof"}, "no such participant"),
        ("take-turn", {"participant": "nobody"}, "no such participant"),
        ("take-turn", {"participant": "Aiko", "out_of_turn": "perhaps"}, "true or false"),
        ("tick", {"clock": "Roof", "by": "two"}, "by"),
        ("tick", {"clock": "Roof", "by": "1.5"}, "by"),
        ("tick", {"clock": "Roof", "by": -10_000}, "9999"),
        ("tick", {"clock": "Roof", "by": 1, "revision": "x"}, "revision"),
        ("narrate", {"text": "a\0b"}, "Null"),
        ("narrate", {"text": "  "}, "text"),
        ("reveal", {"piece": "Aiko", "shown": "progress"}, "all, alias, nothing"),
        ("reveal", {"piece": "Foes", "shown": "nothing"}, "A side is seen"),
        ("tick", {"clock": "Roof", "by": [2, 1]}, "only once"),
        ("tick", {"clock": "Roof", "by": "1_0"}, "whole number"),
        ("remove-condition", {"condition": "nothing"}, "no such condition"),
        ("exit", {"piece": ["Aiko", "Heroes"]}, "piece"),
        ("contribute", {"objective": "Douse", "bonus": -1}, "bonus"),
        ("add-condition", {"participant": "Aiko", "name": "Slow", "until": "dawn"}, "until"),
        ("adjust-meter", {"meter": "Aiko/HP", "by": "12x"}, "-12 or +5"),
        ("adjust-meter", {"meter": "Aiko/HP", "by": "12", "signed": True}, "-12 or +5"),
    ],
)
def test_nonsense_is_malformed_even_when_it_is_stale_too(fight, command, fields, named):
    assert named in fight.refused(400, command, **{"revision": 0, **fields})


def test_another_scenes_key_names_nothing(run):
    first, second = run(), run()
    assert "no such" in second.refused(400, "take-turn", participant=first["Aiko"]["key"])


def test_show_is_no_step_and_leaves_the_revision(run):
    first, second = run(), run({"name": "Later"})
    phone, before = second.phone(), first.board["revision"]
    assert phone.board["scene"] == "Later"
    assert first.do("show")["revision"] == before
    assert phone.board["scene"] == "Mill fight"


def test_one_amount_on_several_meters_is_one_step(fight):
    fight.do("adjust-meter", meter=["Aiko/HP", "Ogre/HP"], by="−12", signed=True)
    assert [fight[name]["value"] for name in ("Aiko/HP", "Ogre/HP")] == [28, 78]
    fight.do("undo")
    assert [fight[name]["value"] for name in ("Aiko/HP", "Ogre/HP")] == [40, 90]


def test_initiative_is_entered_for_several_at_once(run):
    gm = run({"order": "ranked", "sides": [{"name": "All", "participants": ["A", "B", "C"]}]})
    board = gm.do("rank", **{gm["B"]["key"]: 7, gm["C"]["key"]: 12})
    assert board["ranking"] == [gm[name]["key"] for name in "CBA"]


def test_a_long_run_of_secret_steps_does_not_push_out_the_players_log(fight):
    phone = fight.phone()
    fight.do("take-turn", participant="Aiko")
    for by in [-1, 1] * 25:
        fight.do("adjust-meter", meter="Ogre/HP", by=by)
    assert phone.log == ["The scene begins.", "Aiko takes a turn."]


def test_a_dialog_comes_back_with_its_error_and_what_was_typed(fight):
    headers = HTMX | {"HX-Trigger": "dialog-form"}
    answer = fight.send("add-clock", headers, name="High tide", size=99, each_round=0, shown="all")
    assert (answer.status_code, answer["HX-Retarget"]) == (400, "#dialog-body")
    assert 'value="High tide"' in answer.text
    assert "less than or equal to 24" in answer.text


def test_without_scripts_a_form_needs_its_token_and_leads_back(fight):
    assert fight.send("take-turn", {}, participant="Aiko").url == fight.route
    assert "has no turn left" in fight.send("take-turn", {}, participant="Aiko").text
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = fight.client.cookies
    assert strict.post(f"{fight.route}end-turn/").status_code == 403


def test_names_stay_text_on_every_page(run):
    name = '<b>Ōkami</b> 狼 "{x}'
    gm = run(
        {
            "name": name,
            "sides": [{"name": f"{name}s", "participants": [{"name": name, "notes": name}]}],
            "objectives": [{"name": f"{name}!", "difficulty": 1, "outcome": name}],
            "clocks": [{"name": f"{name}?", "size": 4}],
        }
    )
    gm.arrange("recruit")
    gm.do("take-turn", participant=name)
    gm.do("add-condition", participant=name, name=name)
    gm.do("contribute", objective=f"{name}!", success=True)
    gm.do("narrate", text=name)
    paths = ["", "menu/", f"menu/{gm[name]['key']}/", "forms/exit/", "recap/"]
    pages = [gm.client.get(gm.route + path).text for path in paths]
    pages += [gm.client.get("/").text, gm.arrange("open-seating").text, gm.phone(name).page]
    pages += [gm.send("take-turn", HTMX, participant=name).text]
    for page in pages:
        assert "&lt;b&gt;Ōkami&lt;/b&gt; 狼" in page
        assert "<b>Ōkami" not in page


NEED_NO_FIELD = {
    *("start", "end", "show", "undo", "redo", "end-turn", "end-round", "grant-action", "rank"),
    *("catch-up", "guard", "rest", "add-party", "keep-dice", "drop-roll", "rally", "reinforce"),
    *("calming-breath", "end-duel", "make-it-count", "villain-recovery", "roll-initiative"),
}
ALLOWED_IN_PREP = {"start", "show"}
ALLOWED_IN_A_TURN = {"end", "show", "undo", "end-turn", "grant-action"}
ALSO_ALLOWED_IN = {
    "intrigue": {"end-round", "rest", "calming-breath"},
    "battle": {"rally", "reinforce", "rest", "calming-breath"},
    "duel": {"rest", "end-duel"},
}


def statuses_of_bare_commands(scene, started):
    in_a_turn = ALLOWED_IN_A_TURN | ALSO_ALLOWED_IN.get(scene.kind, set())
    in_a_turn |= {"guard", "rest"} if scene.game == "fabula" else set()
    is_the_skirmish = (scene.game, scene.kind) == ("five-rings", "")  # One hero is not in it.
    in_a_turn |= {"rest", "calming-breath"} if is_the_skirmish else set()
    return (
        dict.fromkeys(COMMANDS, 400)
        | dict.fromkeys(NEED_NO_FIELD, 409)
        | dict.fromkeys(in_a_turn if started else ALLOWED_IN_PREP, 302)
        | ({"add-party": 302} if is_the_skirmish else {})
        | ({"guard": 400} if scene.game == "five-rings" else {})
    )


def begin_a_turn(gm):
    board = gm.do("start")
    for duellist in (board.get("duel") or {}).get("duellists", ()):
        board = gm.do("bid", participant=duellist, amount=0)
    gm.do("take-turn", participant=board["may_act"][0])


@pytest.mark.slow
@pytest.mark.parametrize("started", [False, True])
def test_every_dialog_opens_and_no_bare_command_breaks_any_sample(gm_client, table, started):
    install_samples(table)
    for scene in Scene.objects.all():
        gm = GameMaster(gm_client, scene)
        if started:
            begin_a_turn(gm)
        menus = [
            f"menu/{thing['key']}/" for name, thing in things(gm.board).items() if "/" not in name
        ]
        forms = [
            f"forms/{name}/" for name, command_class in COMMANDS.items() if command_class.title
        ]
        for path in ["menu/", *menus, *forms]:
            assert gm_client.get(gm.route + path, headers=HTMX).status_code == 200, path
        statuses = {}
        for name in COMMANDS:
            with transaction.atomic():
                statuses[name] = gm_client.post(f"{gm.route}{name}/").status_code
                transaction.set_rollback(True)  # Each command meets the same scene.
        assert statuses == statuses_of_bare_commands(scene, started), scene.name


@pytest.mark.parametrize(
    ("accept", "answer"),
    [
        ("application/json; charset=UTF-8", "application/json"),
        ("application/json, text/plain, */*", "application/json"),
        ("application/json;q=0.5, text/html", "text/html"),
        ("*/*", "text/html"),
        ("text/html;a*=bad''%ff", "text/html"),
    ],
)
def test_accept_headers_as_clients_write_them(fight, accept, answer):
    assert fight.client.get(fight.route, headers={"Accept": accept})["Content-Type"].startswith(
        answer
    )


def test_a_body_that_cannot_be_read_changes_nothing(fight):
    before = fight.board
    surrogate = b'--b\r\nContent-Disposition: form-data; name="text"\r\n\r\n+2AA-\r\n--b--\r\n'
    for command, body, content_type in [
        ("undo", b'{"revision": 0}', "application/json"),
        ("narrate", surrogate, "multipart/form-data; boundary=b; charset=utf-7"),
    ]:
        answer = fight.client.generic(
            "POST", f"{fight.route}{command}/", body, content_type, headers=JSON
        )
        assert answer.status_code == 400
    assert fight.board == before


def test_a_script_is_refused_in_json_wherever_it_goes_wrong(fight):
    bearer = JSON | {"Authorization": "Bearer x"}
    for path, headers, status in [
        ("/t/nowhere/", JSON, 404),
        (f"{fight.route}undo/", JSON, 405),
        (f"/scenes/{2**64}/", JSON, 404),
        (f"/scenes/{2**64}/", bearer, 403),
    ]:
        answer = fight.client.get(path, headers=headers)
        assert (answer.status_code, list(answer.json())) == (status, ["refused"])


def test_a_failing_database_gives_a_message_outside_commands_too(fight, monkeypatch):
    def locked(*args, **values):
        raise OperationalError("database is locked")

    monkeypatch.setattr(tables, "table_changed", locked)
    answer = fight.arrange("new-link")
    assert (answer.status_code, "database is busy" in answer.text) == (503, True)


def test_every_link_to_a_dialog_leads_to_forms_that_post_commands(gm_client, table):
    install_samples(table)
    for scene in Scene.objects.all():
        gm = GameMaster(gm_client, scene)
        begin_a_turn(gm)
        links, sorts, nouns = [gm.route], set(), load_prep(scene.pk).nouns
        for link in links:
            answer = gm_client.get(link, headers=HTMX)
            assert answer.status_code == 200, link
            for action in re.findall(f'hx-post="{gm.route}(.*?)/"', answer.text):
                assert action in COMMANDS or action.startswith(("portrait/", "backdrop")), link
            for found in map(unescape, re.findall(f'hx-get="({gm.route}.*?)"', answer.text)):
                # One of each sort is enough: a dialog of one name, about one noun.
                sort = re.sub("[a-z]{12}", lambda key, nouns=nouns: nouns.get(key[0], ""), found)
                if sort not in sorts:
                    sorts.add(sort)
                    links.append(found)
        assert any("add-usual-meters" in link for link in links)


def test_a_check_dialog_left_open_is_not_credited_to_the_next_to_act(fight):
    fight.do("take-turn", participant="Aiko")
    dialog = fight.client.get(f"{fight.route}forms/contribute/", headers=HTMX).text
    assert f'name="participant" value="{fight["Aiko"]["key"]}"' in dialog
    fight.do("take-turn", participant="Ogre")
    assert "Only Ogre" in fight.refused(409, "contribute", objective="Douse", participant="Aiko")
