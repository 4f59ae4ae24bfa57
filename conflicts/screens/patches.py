"""Holds a frame's HTML, and works out what to send to a page that holds an earlier one."""

import json
import re
from functools import cached_property
from itertools import count, pairwise

STAMP = re.compile(r'data-stamp="[0-9.]+"')

_serials = count()


class Frame:
    def __init__(self, html: str) -> None:
        self.html, self._serial = html, next(_serials)
        self._patches: dict[int, str] = {}

    @cached_property
    def stamp(self) -> str:
        """Returns the attribute as it stands in the frame. A blank frame has none."""
        found = STAMP.search(self.html.partition(">")[0])
        return found[0] if found else ""

    def patch_from(self, old: "Frame") -> str:
        """Returns `patch`, the stamp, and a list of new lines and `[first, count]` known ones.

        The known lines are the old frame's, followed by this one's so far.
        """
        if old._serial not in self._patches:
            pieces = json.dumps(
                _pieces(old._lines, self._lines), ensure_ascii=False, separators=(",", ":")
            )
            self._patches[old._serial] = min(f"patch {self.stamp}\n{pieces}", self.html, key=len)
        return self._patches[old._serial]

    @cached_property
    def _lines(self) -> list[str]:
        return self.html.split("\n")


def _pieces(old: list[str], new: list[str]) -> list[str | list[int]]:
    """Matches lines greedily, since difflib would take longer than drawing the frame did."""
    known = old + new
    # A line is looked up with the one that follows it, as most are alike by themselves.
    places = dict(zip(pairwise(old), count()))
    spelt_out: dict[str, int] = {}
    pieces: list[str | list[int]] = []
    run, expected = None, 0
    for number, (line, following) in enumerate(pairwise([*new, ""]), len(old)):
        if run and known[expected] == line:
            run[1] += 1
            expected += 1
        elif (first := places.get((line, following), spelt_out.get(line))) is not None:
            pieces.append(run := [first, 1])
            expected = first + 1
        else:
            pieces.append(line)
            spelt_out[line], run = number, None
    return pieces
