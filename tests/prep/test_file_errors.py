"""A file that cannot be used is refused with its name, the place and the cause."""

import pytest

from conflicts.files.reading import FileError
from conflicts.files.scenes import read_scene
from conflicts.files.scenes.size import HEADING

SIDES = "name: S\nsides: [{name: Heroes, participants: [Aiko, {name: Wolf, count: 2}]}]\n"
BOMB = "a0: &a0 [xxxxxxxx]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
CHAIN = "a0: &a0 {a: b}\n" + "".join(f"a{n}: &a{n} {{<<: *a{n - 1}}}\n" for n in range(1, 200))


def participant(fields):
    return f"name: S\nsides:\n  - name: Heroes\n    participants:\n      - {{name: Aiko, {fields}}}"


def objective(fields):
    return f"{SIDES}objectives: [{{name: Gate, difficulty: 3, {fields}}}]"


MISTAKES = {
    "the file is empty": "# nothing\n",
    "the scene must be a set of fields": "- a list",
    "every scene needs a “name”": '{"name": null}',
    "line 2: this is not valid YAML or JSON": "name: S\nnotes: a: b",
    "Indent with spaces": "name: S\nsides:\n\t- name: A",
    "line 3: a second document begins": "name: S\n---\nname: T",
    "tags are not read": "name: !!python/object/apply:print [hello]",
    "*loop repeats nothing": "name: S\nsides: &loop [*loop]",
    "Upgrade Tabletop": "holograms: true\nformat: 2",
    "line 5, side “Heroes”, participant “Aiko”: there is no field “turnz”. Did you mean “turns”?": (
        participant("turnz: 2")
    ),
    "line 2: “Name” is repeated: it is also on line 1": "name: S\nName: T",
    "The fields here are name, kind, order,": "name: S\nremarks: none",
    "quote text that holds a comma": objective("outcome: It holds, for now"),
    "“turns” must be a whole number from 0 to 20, not “21”": participant("turns: 21"),
    "from 0 to 9,999, not “10000”": participant("focus: 10000"),
    "not “1.5”": participant("turns: 1.5"),
    "“waiting” must be true or false": participant("waiting: later"),
    "“shown” cannot be “nothin”. Did you mean “nothing”?": participant("shown: nothin"),
    "“notes” takes one value": participant("notes: [a, b]"),
    "holds a NUL": participant('notes: "a\\0b"'),
    "“alias” is too long. The limit is 120": participant(f"alias: {'a' * 121}"),
    "“start” is more than its maximum of 5": participant("meters: [{name: HP, max: 5, start: 6}]"),
    "“participants” must be a list": "name: S\nsides:\n  - name: A\n    participants: Aiko, Bren",
    "“army” must be a set of fields": "name: S\nsides: [{name: A, army: 50}]",
    "clock “Dusk”: every clock needs a “size”": "name: S\nclocks: [{name: Dusk}]",
    "“filled” is more than its 4": "name: S\nclocks: [{name: Dusk, size: 4, filled: 5}]",
    "no side named “Heros”. Did you mean “Heroes”?": f"{SIDES}initiative: Heros",
    "no side or participant named “Aika”. Did you mean “Aiko”?": objective("tracks: [Aika]"),
    "“Wolf” fits 2 participants (Wolf 1, Wolf 2)": objective("target: Wolf"),
    "“Wolf 2” is named on two tracks": objective("tracks: [Wolf, Wolf 2]"),
    "“Heroes” is both a side and a participant": objective("tracks: [Heroes]").replace(
        "Aiko", "heroes"
    ),
    "cannot be played. “Gate” needs a difficulty": "name: S\nobjectives: [Gate]",
    "A battle needs two sides": f"{SIDES}kind: battle",
    "too many sides. The limit is 8": f"name: S\nsides: {list('abcdefghi')}",
    "too many participants. The limit is 200": participant("count: 200") + "\n      - Bren",
    "too many clocks. The limit is 100": f"name: S\nclocks: {['c'] * 101}",
    "line 2: this list has too many entries": "name: S\nclocks: [" + "c," * 400_000 + "]",
    "it is too large. The limit is 1 MB": "#" * (2**20 + 1),
    "with its aliases expanded it is too large": BOMB,
    "line 1: it is nested too deeply": "[" * 100_000,
    "line 1: it is nested too deeply. The limit is 100": CHAIN,
    "line 2: it is nested too deeply": "name: S\nsides: " + "[" * 150 + "]" * 150,
    "line 3: it is nested too deeply": "name: S\nsides:\n" + "- " * 200_000,
    "always has the role hit-points": participant("meters: [{name: hp, role: strife}]"),
    "line 2: with its aliases expanded": HEADING + BOMB.lstrip() + "\n#" + "#" * 2**22,
    "*gone repeats nothing": "name: *gone",
}


@pytest.mark.parametrize("message", MISTAKES)
def test_refused(message):
    with pytest.raises(FileError) as error:
        read_scene(MISTAKES[message].encode(), "bad.yaml")
    assert str(error.value).startswith("bad.yaml")
    assert message in str(error.value)
