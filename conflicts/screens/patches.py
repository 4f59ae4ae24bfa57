"""A frame's HTML, and what to send to a page that holds an earlier one."""

import json
import re
from functools import cached_property
from itertools import count

STAMP = re.compile(r'data-stamp="[0-9.]+"')

_serials = count()


class Frame:
    def __init__(self, html: str) -> None:
        self.html, self._serial = html, next(_serials)
        self._patches: dict[int, str] = {}

    @cached_property
    def stamp(self) -> str:
        """The attribute as it stands in the frame, which a blank one lacks."""
        found = STAMP.search(self.html.partition(">")[0])
        return found[0] if found else ""

    def patch_from(self, old: "Frame") -> str:
        """`patch`, the stamp, and a list of new lines and of `[first, count]` runs of old ones."""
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
    """Greedy, since difflib would take longer than drawing the frame did."""
    # A line is looked up with the one that follows it, as most are alike by themselves.
    places = {pair: number for number, pair in enumerate(zip(old, [*old[1:], None], strict=True))}
    pieces: list[str | list[int]] = []
    run, expected = None, len(old)
    for line, following in zip(new, [*new[1:], None], strict=True):
        if run and expected < len(old) and old[expected] == line:
            run[1] += 1
            expected += 1
        elif (first := places.get((line, following))) is not None:
            pieces.append(run := [first, 1])
            expected = first + 1
        else:
            pieces.append(line)
            run = None
    return pieces
