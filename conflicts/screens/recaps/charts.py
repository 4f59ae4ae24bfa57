"""Charts momentum over rounds or evenings. Places are percentages, to fit any screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any, Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from .markdown import as_text, row, section

# More lines than this cannot be told apart on a phone, so then each gets a small plot of its own.
MOST_LINES = 4
COLOURS = 8

STATUSES = {
    "open": pgettext_lazy("an objective is", "open"),
    "tied": gettext_lazy("tied"),
    "achieved": gettext_lazy("achieved"),
    "failed": gettext_lazy("failed"),
    "full": gettext_lazy("full"),
}


@dataclass(frozen=True)
class Chart:
    name: str
    status: str
    difficulty: int | None
    # Each track's momentum at the start and after each round or evening; None before it began.
    series: Sequence[tuple[str, Sequence[int | None]]]
    unit: Literal["round", "evening"] = "round"
    first: int = 1

    @property
    def is_split(self) -> bool:
        return len(self.series) > MOST_LINES

    @cached_property
    def length(self) -> int:
        return len(self.series[0][1]) - 1

    @cached_property
    def top(self) -> int:
        values = (value or 0 for _name, values in self.series for value in values)
        return max(self.difficulty or 1, *values)

    @cached_property
    def lines(self) -> list[dict[str, Any]]:
        lines = []
        for number, (name, values) in enumerate(self.series):
            known = [(at, value) for at, value in enumerate(values) if value is not None]
            lines.append(
                {
                    "name": name or _("Everyone"),
                    "colour": number % COLOURS,
                    "dash": 0 if self.is_split else number,
                    "total": known[-1][1],
                    "points": " ".join(f"{self._x(at)},{self._y(value)}" for at, value in known),
                    "end": self._y(known[-1][1]),
                }
            )
        return lines

    @property
    def lines_apart(self) -> list[list[dict[str, Any]]]:
        return [[line] for line in self.lines]

    @cached_property
    def time_marks(self) -> list[tuple[int, str]]:
        """Returns the numbers of some rounds or evenings, with their places. The start is 0."""
        if self.is_split:
            places = [0, self.length]
        else:
            step = _step(self.length, most=6)
            round_numbers = (at for at in range(1, self.length + 1) if not self._number(at) % step)
            places = [0, *(at for at in round_numbers if at >= self.length / 8)]
        return [(self._number(at), self._x(at)) for at in places]

    @cached_property
    def momentum_marks(self) -> list[tuple[int, str]]:
        step = self.top if self.is_split else _step(self.top, most=5)
        return [(value, self._y(value)) for value in range(0, self.top + 1, step)]

    @property
    def goal_line(self) -> str | None:
        return self._y(self.difficulty) if self.difficulty else None

    @property
    def rows(self) -> list[tuple[str, list[str]]]:
        """Returns the same numbers as a table, with a row only where something moved."""
        rows: list[tuple[str, list[str]]] = []
        for at in range(self.length + 1):
            cells = ["–" if each[at] is None else str(each[at]) for _name, each in self.series]
            if not rows or cells != rows[-1][1]:
                rows.append((self._label(at), cells))
        return rows

    def markdown(self) -> list[str]:
        words = (
            _("{name} ({status}, difficulty {difficulty})")
            if self.difficulty
            else _("{name} ({status})")
        )
        heading = words.format(
            name=as_text(self.name), status=STATUSES[self.status], difficulty=self.difficulty
        )
        head = [_("Momentum"), *map(self._label, range(self.length + 1))]
        body = [row(as_text(name), *values) for name, values in self.series]
        return section(heading, [row(*head), row(*["---"] * len(head)), *body])

    def _number(self, at: int) -> int:
        return at and self.first + at - 1

    def _label(self, at: int) -> str:
        if not at:
            return pgettext("before the first round", "Start")
        words = _("Round {number}") if self.unit == "round" else _("Evening {number}")
        return words.format(number=self._number(at))

    def _x(self, at: int) -> str:
        return f"{round(100 * at / self.length, 1):g}"

    def _y(self, momentum: int) -> str:
        return f"{round(100 - 100 * momentum / self.top, 1):g}"


def _step(span: int, most: int) -> int:
    """Returns the least of 1, 2, 5, 10, 20… that cuts the span into at most `most` parts."""
    steps: Any = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span // step <= most))
