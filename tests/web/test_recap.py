import pytest

RACE = """
name: "A *bold* <race> | 狼"
order: none
sides: [{name: Heroes, participants: [Aiko]}]
objectives:
  - name: Favour
    difficulty: 77
    shown: progress
    tracks: [Aiko, {name: The spy, members: [], shown: nothing}]
"""


@pytest.fixture
def race(run):
    gm = run(RACE)
    for by in (2, 0, 3):
        if by:
            gm.do("adjust-momentum", track="Favour/Aiko", by=by)
        gm.do("adjust-momentum", track="Favour/The spy", by=1)
        gm.do("end-round")
    gm.do("adjust-momentum", track="Favour/Aiko", by=40)
    gm.do("undo")
    return gm


def test_the_gms_recap_has_every_track_by_round(race):
    text = race.client.get(f"{race.route}recap/?as=markdown").text
    assert "| Aiko | 0 | 2 | 2 | 5 | 5 |\n| The spy | 0 | 1 | 2 | 3 | 3 |" in text
    assert "## Round 2\n\n- Favour: +1 momentum (The spy: 2).\n- Time passes.\n" in text
    assert race.client.get(f"{race.route}recap/").text.count("<polyline") == 2


@pytest.mark.parametrize("query", ["", "?as=markdown"])
def test_the_players_recap_keeps_the_secrets(race, query):
    phone = race.phone()
    for client, path in [
        (race.client, f"{race.route}recap/players/"),
        (phone.client, f"{phone.route}recap/"),
    ]:
        text = client.get(path + query).text
        assert "Favour: +3 momentum (Aiko: 5)." in text
        assert "spy" not in text
        assert "difficulty" not in text


def test_names_stay_text_in_the_file_and_its_header(race):
    answer = race.client.get(f"{race.route}recap/?as=markdown")
    assert answer.text.startswith(r"# A \*bold\* \<race\> \| 狼")
    assert (
        answer["Content-Disposition"] == "attachment; filename*=utf-8''a-bold-race-%E7%8B%BC-gm.md"
    )


def test_the_whole_log_is_there_however_long(race):
    for _ in range(40):
        race.do("end-round")
    assert race.client.get(f"{race.route}recap/").text.count("Time passes.") == 43


def test_an_objective_that_is_put_away_keeps_its_chart_for_the_players(race):
    race.do("exit", piece="Favour")
    phone = race.phone()
    assert (
        "| Aiko | 0 | 2 | 2 | 5 | 5 |" in phone.client.get(f"{phone.route}recap/?as=markdown").text
    )
