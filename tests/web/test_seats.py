from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.db.models import F

from conflicts.commands.registry import COMMANDS
from conflicts.models import Progress, Seat
from conflicts.store import steps

from .cast import HTMX, JSON


@pytest.fixture
def seated(fight):
    """The fight, with a party whose players may act."""
    fight.arrange("recruit")
    fight.arrange("players-act")
    return fight


def test_a_seat_lasts_from_scene_to_scene_and_a_phone_can_hold_two(seated, run):
    phone = seated.phone("Aiko", "Bren")
    later = run({"sides": [{"name": "Us", "participants": ["Bren", "Cato"]}]})
    assert phone.board["seat"]["plays"] == [later["Bren"]["key"]]
    assert "You are Aiko and Bren" in phone.page


def test_the_phone_says_when_its_character_can_go_and_is_acting(seated):
    aiko, watcher = seated.phone("Aiko"), seated.phone()
    assert 'data-title="● You can go' in aiko.page
    seated.do("take-turn", participant="Aiko")
    assert 'data-title="▶ Your turn!' in aiko.page
    assert "Your turn" not in watcher.page


@pytest.mark.django_db(transaction=True)
def test_of_two_phones_that_claim_at_once_one_is_told(seated):
    phones, aiko, together = [seated.phone(), seated.phone()], seated.character("Aiko"), Barrier(2)

    def claim(phone):
        together.wait()
        answer = phone.client.post(f"{phone.route}claim/", {"character": aiko}, headers=JSON)
        connection.close()
        return answer.status_code, answer.json().get("refused")

    with ThreadPoolExecutor() as threads:
        won, lost = sorted(threads.map(claim, phones))
    assert (won[0], lost[0]) == (200, 409)
    assert "Another phone has taken Aiko" in lost[1]


def test_a_new_phone_takes_over_with_one_tap_from_the_gm(seated):
    old, new, aiko = seated.phone("Aiko"), seated.phone(), seated.character("Aiko")
    seated.arrange("close-seating")
    new.do("ask", character=aiko)
    assert "A new phone asks for <b>Aiko</b>" in seated.page
    assert "seat" not in new.board
    assert seated.arrange("grant-seat", character=aiko, phone="another").status_code == 409
    seated.arrange("grant-seat", character=aiko, phone=Seat.objects.get().wanted_by)
    assert ("seat" in old.board, "seat" in new.board) == (False, True)


def test_the_gm_frees_seats_and_closes_the_seating(seated):
    aiko, bren = seated.phone("Aiko"), seated.phone("Bren")
    aiko.do("leave", character=seated.character("Bren"))
    seated.arrange("free-seat", character=seated.character("Aiko"))
    assert ("seat" in aiko.board, "seat" in bren.board) == (False, True)
    seated.arrange("free-seats")
    seated.arrange("close-seating")
    assert "closed" in bren.refused(409, "claim", character=seated.character("Bren"))


def test_a_player_takes_their_turn_and_moves_their_meters(seated):
    aiko = seated.phone("Aiko")
    aiko.do("take-turn", participant="Aiko")
    aiko.do("adjust-meter", meter="Aiko/HP", by=7, lose=True)
    aiko.do("end-turn")
    assert seated.log[1:] == ["Aiko takes a turn.", "Aiko: −7 HP, now 33.", "Aiko ends their turn."]


def test_a_sent_check_counts_only_once_the_gm_accepts_it(seated):
    aiko = seated.phone("Aiko")
    aiko.do("take-turn", participant="Aiko")
    aiko.do("contribute", objective="Douse", success=True, bonus=2)
    assert "sends: Douse, success, 2 bonus." in seated.page
    assert seated["Douse/Everyone"]["momentum"] == 0
    assert "not finished" in aiko.refused(409, "end-turn")
    [sent] = seated.board["sent_checks"]
    assert seated.do(sent["command"], **sent["fields"])["sent_checks"] == []
    assert seated["Douse/Everyone"]["momentum"] == 3


@pytest.mark.parametrize(
    ("status", "command", "fields"),
    [
        (403, "take-turn", {"participant": "Bren"}),
        (403, "take-turn", {"participant": "Aiko", "out_of_turn": True}),
        (403, "adjust-meter", {"meter": ["Aiko/HP", "Bren/HP"], "by": -1}),
        (403, "contribute", {"objective": "Douse", "participant": "Bren"}),
        (403, "contribute", {"objective": "Douse", "points": 9}),
        (
            403,
            "two-dice-check",
            {"aim": "Roof", "roll": True, "difficulty": 1, "first_size": 6, "second_size": 6},
        ),
        (400, "take-turn", {"participant": "Lurker"}),
    ],
)
def test_a_seat_is_held_to_its_own_character(seated, status, command, fields):
    aiko = seated.phone("Aiko")
    seated.do("take-turn", participant="Aiko")
    assert "Lurker" not in aiko.refused(status, command, **fields)


def test_a_seat_cannot_end_or_cut_short_anothers_turn(seated):
    bren = seated.phone("Bren")
    seated.do("take-turn", participant="Aiko")
    seated.do("take-turn", participant="Ogre")
    bren.refused(403, "end-turn")
    assert "still acting" in bren.refused(409, "take-turn", participant="Bren")


def test_every_other_command_is_the_gms(seated):
    aiko = seated.phone("Aiko")
    open_to_seats = {
        name for name in COMMANDS if aiko.send(name).json()["refused"] != "Only the GM can do that."
    }
    assert open_to_seats == {
        *("take-turn", "end-turn", "pass", "adjust-meter", "contribute", "two-dice-check"),
        *("roll-and-keep", "assault", "rally", "reinforce", "challenge"),
        *("attack", "guard", "study", "reroll", "keep-roll"),
        *("use", "use-item", "hinder", "begin-ritual", "cast-ritual", "villain-recovery"),
        *("invoke-bond", "step-in", "spend-opportunity"),
        *("adjust-hit-points", "surrender", "sacrifice"),
        *("set-stance", "unmask", "calming-breath", "strike", "resist", "check-initiative"),
        *("keep-dice", "bid", "predict", "finishing-blow", "forgo", "concede"),
        *("assist", "maneuver", "technique", "place"),
    }


def test_players_act_only_when_the_gm_allows_it(seated):
    aiko = seated.phone("Aiko")
    seated.arrange("players-watch")
    aiko.refused(403, "take-turn", participant="Aiko")
    assert aiko.client.get(f"{aiko.route}forms/contribute/", headers=HTMX).status_code == 403


def test_seats_wait_ten_seconds_after_an_undo(seated):
    aiko = seated.phone("Aiko")
    seated.do("take-turn", participant="Bren")
    seated.do("undo")
    assert "taking something back" in aiko.refused(409, "take-turn", participant="Aiko")
    Progress.objects.update(rewound_at=F("rewound_at") - timedelta(seconds=10))
    steps.read_afresh([seated.scene.pk])
    assert aiko.do("take-turn", participant="Aiko")["acting"] == seated["Aiko"]["key"]


def test_an_aliased_hero_is_not_made_public_by_joining_the_party(run):
    gm = run(
        {"sides": [{"name": "Us", "participants": ["Aiko", {"name": "Vesper", "alias": "Guide"}]}]}
    )
    gm.arrange("recruit")
    assert [each.name for each in gm.table.party.all()] == ["Aiko"]


def test_a_double_among_the_foes_is_not_the_players(seated):
    aiko = seated.phone("Aiko")
    seated.do("add", line="Aiko", side="Foes")
    assert aiko.board["seat"]["plays"] == [seated["Aiko"]["key"]]


def test_a_sent_check_is_kept_as_it_was_understood(seated):
    aiko = seated.phone("Aiko")
    aiko.do("take-turn", participant="Aiko")
    aiko.do("contribute", objective="Douse", success="False", bonus=" " * 999 + "1")
    assert "sends: Douse, failure, 1 bonus." in seated.page
    aiko.do("roll-and-keep", aim="Douse", ring=2, target_number=0, kept_ring="te,blank")
    assert (
        "sends: Douse, against 0, ring 2, keeping explosive success with strife, blank."
        in seated.page
    )
    seated.do("fail", objective="Douse")
    [sent] = seated.board["sent_checks"]
    assert "is closed" in seated.refused(409, sent["command"], **sent["fields"])


def test_a_check_that_could_never_count_is_not_sent(seated):
    aiko = seated.phone("Aiko")
    aiko.do("take-turn", participant="Aiko")
    assert "battle" in aiko.refused(409, "rally")
    seated.do("contribute", objective="Douse")
    assert "no action left" in aiko.refused(409, "contribute", objective="Douse")


def test_only_its_player_hears_that_a_check_was_not_taken(seated):
    aiko, bren = seated.phone("Aiko"), seated.phone("Bren")
    aiko.do("take-turn", participant="Aiko")
    aiko.do("contribute", objective="Douse")
    seated.do("decline-check", participant="Aiko")
    assert "did not take the check of Aiko" in aiko.page
    aiko.do("contribute", objective="Douse")
    seated.do("take-turn", participant="Ogre")
    lapsed = "The check that Aiko sent was not taken."
    assert (aiko.log.count(lapsed), bren.log.count(lapsed)) == (2, 0)
    assert "Play moved on before the GM took the check of Aiko." in aiko.page
    assert "check of Aiko" not in bren.page


def test_each_of_a_phones_characters_sends_their_own_check(run):
    gm = run(
        {
            "order": "none",
            "sides": [{"name": "Us", "participants": ["Aiko", "Bren"]}],
            "objectives": [{"name": "Row", "difficulty": 3}],
        }
    )
    gm.arrange("recruit")
    gm.arrange("players-act")
    phone, bren = gm.phone("Aiko", "Bren"), gm["Bren"]["key"]
    link = f"{phone.route}forms/contribute/?participant={bren}"
    assert link in phone.page
    assert f'value="{bren}" selected' in phone.client.get(link, headers=HTMX).text


def test_a_player_waits_for_their_commander_to_choose(run):
    army = {"strength": 9, "discipline": 9}
    sides = [
        {"name": f"{who}'s", "commander": who, "army": army, "participants": [who]}
        for who in ("Aiko", "Khan")
    ]
    objectives = [{"name": "Grind", "kind": "grind-down", "tracks": ["Aiko's"]}]
    gm = run({"kind": "battle", "sides": sides, "objectives": objectives})
    gm.arrange("recruit")
    gm.arrange("players-act")
    aiko = gm.phone("Aiko")
    assert "choose an objective" in aiko.refused(409, "take-turn", participant="Aiko")
    gm.do("choose-objective", objective="Grind")
    assert aiko.do("take-turn", participant="Aiko")["acting"]


def test_a_player_is_told_that_their_check_was_taken_until_their_next_turn(seated):
    aiko = seated.phone("Aiko")
    aiko.do("take-turn", participant="Aiko")
    aiko.do("contribute", objective="Douse")
    seated.do("contribute", objective="Douse")
    for name in ("Ogre", "Bren", "Ogre"):
        seated.do("take-turn", participant=name)
    seated.do("end-turn")
    assert "The GM took the check of Aiko." in aiko.page
    aiko.do("take-turn", participant="Aiko")
    assert "check of Aiko" not in aiko.page


def test_a_takeover_is_in_the_join_panel_and_its_refusal_is_told(seated):
    holder, asker, rival = seated.phone("Aiko"), seated.phone(), seated.phone()
    aiko, refused = seated.character("Aiko"), "The GM did not hand over the seat of Aiko."
    asker.do("ask", character=aiko)
    assert "grant-seat/" in seated.client.get(f"/tables/{seated.table.pk}/join/").text
    seated.arrange("deny-seat", character=aiko, phone=Seat.objects.get().wanted_by)
    assert [refused in phone.page for phone in (holder, asker, rival)] == [False, True, False]
    asker.do("ask", character=aiko)
    assert refused not in asker.page
    rival.do("ask", character=aiko)
    assert refused in asker.page
