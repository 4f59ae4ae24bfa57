"""An upgrade gives stored heroes the maximums of their rings, and says so once."""

from conflicts.models import Character
from tests.library.files import maxima_of

from .test_third_release import scenes  # noqa: F401


def test_the_untouched_maximums_follow_the_rings(scenes, client):  # noqa: F811
    party = Character.objects.filter(name__in=["Emi", "Haru", "Jun"])
    assert {hero.name: list(maxima_of(hero).values()) for hero in party} == {
        "Emi": [12, 10, 2],
        "Haru": [11, 10, 1],
        "Jun": [8, 8, 2],
    }
    assert [each["max"] for each in scenes["garden"]["Emi"]["meters"]] == [12, 10, 2]
    assert "follows their rings: Emi, Haru." in client.get("/").text
    assert "follows their rings" not in client.get("/").text
    italian = client.get(scenes["pass"].route, headers={"accept-language": "it"}).text
    assert "Eroi" in italian
