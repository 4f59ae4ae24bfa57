"""Only spending earns experience. The quarry has two heroes."""

import pytest

POINTS, ULTIMA = "Wren/Fabula Points", "Foreman/Ultima Points"


def earned(gm):
    gm.client.post(f"/tables/{gm.table.pk}/evenings/end/", {"number": 1})
    recap = gm.client.get(gm.table.evenings.get().get_absolute_url(), {"as": "markdown"}).text
    return int(recap.split("Each hero earns ")[1].split()[0])


def adjust(gm, meter, *amounts):
    for by in amounts:
        gm.do("adjust-meter", meter=meter, by=by)


def correct(gm, value):
    gm.do("edit", thing=POINTS, name="Fabula Points", counts="up", value=value)
    assert gm[POINTS]["value"] == value


def test_a_correction_spends_nothing(quarry):
    adjust(quarry, POINTS, 11)
    correct(quarry, 3)
    assert earned(quarry) == 5


def test_correcting_at_once_puts_points_back(quarry):
    adjust(quarry, POINTS, 10, -12)
    correct(quarry, 10)
    assert earned(quarry) == 6


@pytest.mark.parametrize(
    ("meter", "amounts", "points"),
    [
        (POINTS, (-2,), 6),
        (POINTS, (-1, -1, 2), 5),
        (ULTIMA, (-2, 1), 6),
        (ULTIMA, (-1, -1, 2), 7),
    ],
)
def test_adding_back_at_once_cancels_but_a_refill_does_not(quarry, meter, amounts, points):
    adjust(quarry, meter, *amounts)
    assert earned(quarry) == points


def test_points_that_come_later_take_nothing_away(quarry):
    adjust(quarry, [POINTS, ULTIMA], -2)
    quarry.do("end-turn")
    adjust(quarry, [POINTS, ULTIMA], 2)
    assert earned(quarry) == 8
