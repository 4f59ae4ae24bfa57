"""Folds a board's log into one line for each turn, which opens to its details."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple
from zlib import crc32

NARRATION = ("narrated", "confided")
BEGINS_A_TURN = ("turn", "out-of-turn")
FOLLOWS_A_TURN = ("round", "ended", "passed", "rest-passed")
LONGEST_LINE = 600  # characters. The latest narration, and recaps, have them all.

Entry = dict[str, Any]


class Line(NamedTuple):
    kind: str
    text: str
    dice: Sequence[str] = ()  # faces, which are drawn after the text
    details: Sequence["Line"] = ()
    id: str = ""  # by which it stays open as the log grows


def line_of(entry: Entry) -> Line:
    dice = entry.get("dice", ())
    return Line(entry["kind"], _shortened(entry["caption" if dice else "text"]), dice)


def newest_first(log: list[Entry]) -> list[Line]:
    alike: Counter[str] = Counter()
    lines = []
    for first, *rest in _turns(log):
        if not rest:
            lines.append(line_of(first))
            continue
        name = f"turn-{first['round']}-{crc32(first['text'].encode()):x}"
        alike[name] += 1
        details = list(map(line_of, (first, *rest)))
        lines.append(Line("turn", *_summary(first, rest), details, f"{name}-{alike[name]}"))
    return lines[::-1]


def _turns(log: list[Entry]) -> list[list[Entry]]:
    """Returns the entries of each turn together, and any other alone. Narration is never folded."""
    groups: list[list[Entry]] = []
    turn: list[Entry] | None = None
    for entry in log:
        if entry["kind"] in BEGINS_A_TURN:
            groups.append(turn := [entry])
        elif turn and entry["kind"] not in (*NARRATION, *FOLLOWS_A_TURN):
            turn.append(entry)
        else:
            groups.append([entry])
        if entry["kind"] in ("turn-ended", *FOLLOWS_A_TURN):
            turn = None
    return groups


def _summary(first: Entry, rest: list[Entry]) -> tuple[str, Sequence[str]]:
    """Returns the words and the dice of a turn's line. Dice that did nothing keep their caption."""
    check = next((each for each in rest if each.get("dice") and "brief" not in each), {})
    briefs = [each.get("brief", each["text"]) for each in rest if not each.get("dice")]
    parts = filter(None, [first.get("brief", first["text"]), *briefs])
    words = " · ".join(part.removesuffix(".") for part in parts)
    text = words if any(briefs) else check.get("caption") or first["text"]
    return _shortened(text), check.get("dice", ())


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LINE else f"{text[:LONGEST_LINE]}…"
