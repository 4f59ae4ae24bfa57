"""The rules choose no language. Here one that shouts stands in for a translation."""

import re
from dataclasses import replace

import pytest

from conflicts.rules import turns
from conflicts.rules.events import Refusal
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.problems import added, problems
from conflicts.rules.view import board
from conflicts.rules.words import Phrase, Plural

from .stage import including, live, objective, prepare, side, who


class Shouting:
    def gettext(self, message):
        return re.sub(r"\{\w+\}|(\w+)", lambda m: m[0].upper() if m[1] else m[0], message)

    def ngettext(self, singular, plural, number):
        return self.gettext(singular if number <= 1 else plural)


def test_a_phrase_is_translated_with_the_phrases_in_it_and_never_what_was_typed():
    wolves = Plural("{n} wolf", "{n} wolves", "n", n=0)
    phrase = Phrase("{who} meets {them}.", who="{Ōkami}", them=["Bren", wolves])
    assert str(phrase) == "{Ōkami} meets Bren, 0 wolves."
    assert phrase.said_in(Shouting()) == "{Ōkami} MEETS Bren, 0 WOLF."


def test_one_scene_reads_in_any_language():
    stage = live(side("Heroes", "Aiko"), objective("Fire", 3))
    stage.do(turns.adjust_turns, "Aiko", 2)
    seen = board.build(Lens(stage.conflict, PLAYERS, Shouting()), 1, reversed(stage.events))
    assert seen["log"][-1]["text"] == "Aiko GAINS 2 TURNS THIS ROUND."
    assert seen["objectives"][0]["tracks"][0]["name"] == "EVERYONE"
    assert stage.log()[-1] == "Aiko gains 2 turns this round."


def test_a_refusal_is_worded_for_its_reader():
    stage = live(side("Heroes", "Aiko"), side("Foes", "Imp"))
    with pytest.raises(Refusal) as refused:
        stage.begin("Imp")
    assert refused.value.why.said_in(Shouting()) == "Imp CANNOT GO YET. NEXT CAN GO: Aiko."


def test_an_edit_cannot_swap_one_problem_for_another_but_may_rename():
    before = prepare(side("Heroes", "Aiko"), objective("Fire", None))
    swapped = including(before, objective("Fire", 3), who("Aiko", "Heroes", shown="alias"))
    [new] = added(problems(before), problems(swapped))
    assert str(new.why) == "“Aiko” is shown by an alias, but has none."
    renamed = including(before, replace(before.objectives["Fire"], name="Flood"))
    assert (len(problems(renamed)), added(problems(before), problems(renamed))) == (1, [])
