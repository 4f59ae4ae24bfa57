"""Attacks, affinities and immunities as text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.games.fabula.rules import notation
from conflicts.games.fabula.rules.notation import read_affinities, read_attacks, read_immunities
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say
from tests.prep.stat_blocks import AFFINITIES, IMMUNITIES, attack_lists

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)
GLOOM = {"name": "Gloom", "roll": ["ins", "wlp"], "accuracy": 1, "damage": 15, "type": "dark"}
GLOOM |= {"against": "mdef", "targets": 3, "mp": 10, "mp_each": True}


def refusal(read, text):
    with pytest.raises(Refusal) as refused:
        read(text)
    return say(refused.value.why)


@pytest.mark.parametrize(
    "line",
    [
        "Gloom: INS+WLP+1, HR+15 dark, mdef, 3 targets, 10 MP each",
        "  Gloom :【ins + wlp】+1;【HR + 15】 Dark damage; vs. M.Def; up to 3 targets; 10 MP × T",
        "Gloom: accuracy +1, INS+WLP, dark, HR+15 damage, m def, multi (3), 10mp per target",
    ],
)
def test_an_attack_as_people_type_it(line):
    assert read_attacks(f"\r\n{line}\r\n") == [GLOOM]


@pytest.mark.parametrize(
    ("terms", "fields"),
    [
        ("10 fire", {"high_roll": False, "damage": 10, "type": "fire"}),
        ("no damage, ranged", {"high_roll": False, "ranged": True}),
        ("HR−2", {"damage": -2}),
        ("HR, effect: Slow, weak; HR+9: ouch", {"effect": "Slow, weak; HR+9: ouch"}),
    ],
)
def test_other_terms(terms, fields):
    assert read_attacks(f"Jab: {terms}") == [{"name": "Jab", **fields}]


def test_attacks_of_one_name_are_numbered():
    assert [each["name"] for each in read_attacks("Jab: HR\njab: HR+5")] == ["Jab", "jab 2"]


@pytest.mark.parametrize(
    "text",
    [
        "resists fire ice, vulnerable light",
        "Resistant to fire and ice; weak to light",
        "fire: RS\nice: RS\nlight: VU",
        "resists fire, ice, vulnerable light",
    ],
)
def test_affinities_as_people_type_them(text):
    assert read_affinities(text) == {"fire": "resists", "ice": "resists", "light": "vulnerable"}


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_attacks, "Jab: DEX+STR", "Jab: “str” is not one of dex, ins, mig"),
        (read_attacks, "Jab: HR+5 water", "Jab: “water” is not one of physical, air"),
        (read_attacks, "Jab: 2d6", "Jab: “2d6” is unclear. Write it like this"),
        (read_attacks, "Jab DEX+MIG", "Put a colon after"),
        (read_attacks, ": DEX+MIG", "Begin each attack with a name"),
        (read_attacks, "Jab: HR+5, HR+10", "“hr+10” contradicts"),
        (read_attacks, "Jab: HR+5, 10 physical", "“10 physical” contradicts"),
        (read_attacks, "Jab: 0 targets", "“targets” goes from 1 to 200"),
        (read_attacks, "Jab: HR\n" * 41, "The limit is 40 attacks"),
        (read_affinities, "resists water", "“water” is not one of physical, air"),
        (read_affinities, "resists untyped", "“untyped” is not one of"),
        (read_affinities, "fire", "Say what they are to fire"),
        (read_affinities, "resists fire, absorbs", "Say which types “absorbs” is for"),
        (read_affinities, "resists fire, absorbs fire", "only one affinity to fire"),
        (read_immunities, "sleepy", "“sleepy” is not one of slow, dazed"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_mistake_is_named(read, text, cause):
    assert cause in refusal(read, text)


@seeded
@given(attack_lists(st.text(max_size=12)), AFFINITIES, IMMUNITIES)
def test_what_is_written_reads_as_the_same(attacks, affinities, immunities):
    assert read_attacks(notation.write_attacks(attacks)) == attacks
    assert read_affinities(notation.write_affinities(affinities)) == affinities
    assert read_immunities(notation.write_immunities(immunities)) == immunities


PIECES = [*'":,;+-\n 1', "Jab", "dex", "HR", "fire", "effect", "mp", "targets", "damage", "each"]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_refused_or_can_be_written_again(text):
    try:
        attacks = read_attacks(text)
    except Refusal:
        return
    assert read_attacks(notation.write_attacks(attacks)) == attacks


@pytest.mark.slow
@pytest.mark.parametrize("start", ["", '"', "Jab: ", "Jab: HR+", "Jab: 1", "Jab: effect: "])
@pytest.mark.parametrize("piece", ["a", "a ", '""', "1", "a+", "\u0301\u0316"])
def test_a_million_characters_get_a_short_refusal(start, piece):
    """Quadratic work on these would take hours."""
    text = start + piece * 500_000 + "!x"
    assert len(refusal(read_attacks, text)) < 300
    if piece != '""' and piece.isascii():
        assert len(refusal(read_affinities, text)) < 300
