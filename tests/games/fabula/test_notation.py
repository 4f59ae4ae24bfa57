"""Attacks, affinities and immunities as text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.games.fabula.rules.notation.abilities import (
    read_abilities,
    read_attacks,
    write_abilities,
    write_attacks,
)
from conflicts.games.fabula.rules.notation.affinities import (
    read_affinities,
    read_immunities,
    write_affinities,
    write_immunities,
)
from conflicts.games.fabula.rules.notation.bonds import read_bonds, write_bonds
from conflicts.games.fabula.rules.notation.modifiers import (
    read_modifiers,
    read_passives,
    write_passives,
)
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say
from tests.prep.stat_blocks import (
    AFFINITIES,
    IMMUNITIES,
    ability_lists,
    attack_lists,
    bond_lists,
    passive_lists,
)

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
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
        (read_attacks, ": DEX+MIG", "Begin each line with a name"),
        (read_attacks, "Jab: HR+5, HR+10", "“hr+10” contradicts"),
        (read_attacks, "Jab: HR+5, 10 physical", "“10 physical” contradicts"),
        (read_attacks, "Jab: 0 targets", "“targets” goes from 1 to 200"),
        (read_attacks, "Jab: HR\n" * 41, "The limit is 40 lines"),
        (read_attacks, "Jab: opposed, 2 targets", "an opposed check has one target"),
        (read_abilities, "Mend: 40 HP", "“hp” is not one of physical"),
        (read_abilities, "Mend: DEX+MIG", "“dex+mig” is unclear"),
        (read_abilities, "Hex: inflicts chosen", "“chosen” and “choices” go together"),
        (read_abilities, "Hex: inflicts chosen, choices fire", "“fire” is not one of slow"),
        (read_abilities, "Ward: gives (def 12)", "“def 12” is unclear"),
        (read_abilities, "Ward: gives (def +10000)", "goes from -9999 to 9999"),
        (read_abilities, "Ward: until round end", "it gives nothing that could end"),
        (read_passives, "Hide: resists chosen", "only an attack or an ability"),
        (read_passives, "Hide: resists fire, absorbs fire", "contradicts"),
        (read_modifiers, "resists slow", "“slow” is not one of physical"),
        (read_bonds, "Bram 2", "Put a colon after"),
        (read_bonds, "Bram: 4", "“strength” goes from 1 to 3"),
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
    assert read_attacks(write_attacks(attacks)) == attacks
    assert read_affinities(write_affinities(affinities)) == affinities
    assert read_immunities(write_immunities(immunities)) == immunities


@pytest.mark.parametrize(
    ("terms", "fields"),
    [
        ("heals 40 HP, costs 5 HP, 2 IP", {"heals": 40, "hp": 5, "ip": 2}),
        ("gives", {"gives": {}}),
        ("gives def +2, until turn start", {"gives": {"def_bonus": 2}, "until": "turn-start"}),
        (
            "gives (resists fire and ice; immune to poison, immune slow), 5 MP",
            {
                "gives": {
                    "affinities": {"fire": "resists", "ice": "resists", "poison": "immune"},
                    "immunities": ["slow"],
                },
                "mp": 5,
            },
        ),
        (
            "gives (immune chosen status), choices: slow weak",
            {"gives": {"immunities": ["chosen"]}, "choices": ["slow", "weak"]},
        ),
        ("text: Hot, and loud, effect: A trap", {"text": "Hot, and loud", "effect": "A trap"}),
        ("effect: A trap, text: Still secret", {"effect": "A trap, text: Still secret"}),
    ],
)
def test_an_ability_as_people_type_it(terms, fields):
    read = read_abilities(f"Spell: {terms}")
    assert read == [{"name": "Spell", **fields}] == read_abilities(write_abilities(read))


@seeded
@given(*(each(st.text(max_size=8)) for each in (ability_lists, passive_lists, bond_lists)))
def test_so_do_abilities_passives_and_bonds(abilities, passives, bonds):
    assert read_abilities(write_abilities(abilities)) == abilities
    assert read_passives(write_passives(passives)) == passives
    assert read_bonds(write_bonds(bonds)) == bonds


PIECES = [*'":,;+-\n 1', "Jab", "dex", "HR", "fire", "effect", "mp", "targets", "damage", "each"]
PIECES += ["gives", "(", ")", "text", "chosen", "def", "resists"]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_refused_or_can_be_written_again(text):
    try:
        attacks = read_attacks(text)
    except Refusal:
        return
    assert read_attacks(write_attacks(attacks)) == attacks


@pytest.mark.slow
@pytest.mark.parametrize(
    "start",
    ["", '"', "Jab: ", "Jab: HR+", "Jab: 1", "Jab: effect: ", 'Jab: text: "', "Jab: gives ("],
)
@pytest.mark.parametrize("piece", ["a", "a ", '""', "1", "a+", "\u0301\u0316"])
def test_a_million_characters_get_a_short_refusal(start, piece):
    """Quadratic work on these would take hours."""
    text = start + piece * 500_000 + "!x"
    assert len(refusal(read_attacks, text)) < 300
    if piece != '""' and piece.isascii():
        assert len(refusal(read_affinities, text)) < 300
