import pytest
from selenium.webdriver.common.keys import Keys

from conflicts.editing import parties
from conflicts.models import Table
from conflicts.views.sign_in_links import issue_link

pytestmark = pytest.mark.slow

SCENE = """
name: Mill fight
sides:
  - name: Heroes
    participants: [{name: Aiko, meters: [{name: HP, max: 40}]}]
  - name: Foes
    participants: [{name: Ogre, meters: [{name: HP, max: 160}]}]
objectives: [{name: Douse, difficulty: 6}]
clocks: [{name: Roof, size: 6, each_round: 1}]
"""
IS_ON_ONE_LINE = """
    arguments[0].parentNode.querySelector(".count").getBoundingClientRect().top <
    arguments[0].parentNode.querySelector(".meter-name").getBoundingClientRect().bottom - 4
""".strip()
UNDERLINE = "getComputedStyle(arguments[0].parentNode.firstElementChild).textDecorationStyle"


def test_a_gm_and_a_seated_player_play_a_round(new_person, gm, table, make_scene):
    scene = make_scene(SCENE)
    laptop, phone = new_person("laptop", 1366, 860), new_person("phone", 500, 800)
    laptop.open(issue_link(gm))
    laptop.tap("Sign in")
    laptop.sees("Thursday table")
    laptop.open(scene.get_absolute_url())
    laptop.tap("Start")
    laptop.sees("Round 1")
    parties.recruit(table := Table.objects.get())
    laptop.tap("Join")
    laptop.tap("Players act from their phones")
    laptop.sees("Players act", within="[role=switch][aria-checked=true]")
    laptop.tap("Close")

    phone.open(table.get_absolute_url())
    phone.tap("I am Aiko")
    phone.sees("You are Aiko")
    phone.tap("Take my turn")
    laptop.sees("Aiko is acting", within="#turn h2")
    laptop.tap("Success toward Douse")
    phone.sees("1/6", within=".objective .count")
    phone.tap("End my turn")
    laptop.sees("Next: Foes", within="#turn h2")

    laptop.tap("Ogre: take a turn")
    phone.sees("Ogre is acting", within="#now h2")
    laptop.sees("Ogre is acting", within="#turn h2")
    ogre = laptop.control("Change HP of Ogre")
    assert laptop.evaluate(UNDERLINE, ogre) == "dashed"
    assert laptop.evaluate(IS_ON_ONE_LINE, ogre)
    ogre.send_keys("-1")
    assert laptop.evaluate(IS_ON_ONE_LINE, ogre)
    ogre.send_keys("2", Keys.ENTER)
    laptop.sees("148/160")
    laptop.tap("End turn")
    phone.sees("1/6", within=".clock .count")

    assert "148/160" not in phone.driver.page_source
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for person in (laptop, phone):
        assert person.evaluate("document.documentElement.dataset.live") == "on"
        assert person.evaluate("document.getElementById('connection').hidden")
