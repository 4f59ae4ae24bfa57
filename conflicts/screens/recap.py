"""A scene looked back on, for one audience: the whole log, and momentum round by round."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from conflicts.models import Step
from conflicts.rules.lens import Audience
from conflicts.rules.prep import Key
from conflicts.rules.view import board as boards
from conflicts.rules.view import log
from conflicts.store.history import Snapshot

# The chart's plot, in the units of its SVG.
LEFT, TOP, WIDTH, HEIGHT = 36, 14, 540, 160
MOST_LABELS = 12
LINE_STYLES = 4

STATUSES = {
    "open": pgettext_lazy("an objective is", "open"),
    "tied": gettext_lazy("tied"),
    "achieved": gettext_lazy("achieved"),
    "failed": gettext_lazy("failed"),
}


@dataclass(frozen=True)
class Chart:
    name: str
    status: str
    difficulty: int | None
    series: list[tuple[str, list[int]]]  # each track's momentum at the start, and after each round
    rounds: int

    @property
    def status_label(self) -> str:
        return str(STATUSES[self.status])

    @property
    def heading(self) -> str:
        """In Markdown."""
        words = (
            _("{name} ({status}, difficulty {difficulty})")
            if self.difficulty
            else _("{name} ({status})")
        )
        return words.format(
            name=_as_text(self.name), status=self.status_label, difficulty=self.difficulty
        )

    @property
    def top(self) -> int:
        return max(self.difficulty or 1, *(max(values) for _name, values in self.series))

    @property
    def lines(self) -> list[dict[str, Any]]:
        return [
            {
                "name": name,
                "style": number % LINE_STYLES,
                "total": values[-1],
                "points": " ".join(
                    f"{self.x(at)},{self.y(value)}" for at, value in enumerate(values)
                ),
            }
            for number, (name, values) in enumerate(self.series)
        ]

    @property
    def round_marks(self) -> list[tuple[int, int]]:
        return [
            (at, self.x(at)) for at in range(0, self.rounds + 1, 1 + self.rounds // MOST_LABELS)
        ]

    @property
    def momentum_marks(self) -> list[tuple[int, int]]:
        return [(at, self.y(at)) for at in range(0, self.top + 1, 1 + self.top // 6)]

    @property
    def goal_line(self) -> int | None:
        return self.difficulty and self.y(self.difficulty)

    def x(self, round_: int) -> int:
        return LEFT + WIDTH * round_ // self.rounds

    def y(self, momentum: int) -> int:
        return TOP + HEIGHT - HEIGHT * momentum // self.top


@dataclass(frozen=True)
class Recap:
    name: str
    rounds: list[tuple[int, list[str]]]
    charts: list[Chart]

    def markdown(self) -> str:
        lines = [f"# {_as_text(self.name)}"]
        for chart in self.charts:
            rounds = map(_round, range(1, chart.rounds + 1))
            lines += ["", f"## {chart.heading}", ""]
            lines += [_row(_("Momentum"), pgettext("before the first round", "Start"), *rounds)]
            lines += [_row(*["---"] * (chart.rounds + 2))]
            lines += [_row(_as_text(name), *values) for name, values in chart.series]
        for number, entries in self.rounds:
            lines += ["", f"## {_round(number)}", "", *(f"- {_as_text(text)}" for text in entries)]
        return "\n".join(lines) + "\n"


def build(now: Snapshot, audience: Audience) -> Recap | None:
    """None while the scene is in prep."""
    if now.conflict.play.status == "prep":
        return None
    board = boards.build(now.lens(audience).looking_back, now.revision, ())
    entries = reversed(list(log.entries(now.timeline, now.lens(audience))))
    rounds = [
        (number, [entry["text"] for entry in group if entry["kind"] != "round"])
        for number, group in groupby(entries, lambda entry: entry["round"])
    ]
    after_round = _momentum_after_each_round(now)
    charts = []
    for objective in board["objectives"]:
        series = [
            (
                track["name"],
                _series(now.conflict.prep.tracks[track["key"]].start, track["key"], after_round),
            )
            for track in objective["tracks"]
            if track["momentum"] is not None
        ]
        if series and objective["takes_momentum"] and objective["presence"] != "waiting":
            terms = objective["name"], objective["status"], objective["difficulty"]
            charts.append(Chart(*terms, series, len(after_round)))
    return Recap(board["scene"], [(number, texts) for number, texts in rounds if texts], charts)


def _series(start: int, track: Key, after_round: list[dict[Key, int]]) -> list[int]:
    return [start, *(momentum.get(track, start) for momentum in after_round)]


def _momentum_after_each_round(now: Snapshot) -> list[dict[Key, int]]:
    """A step belongs to the round that it began in, though it may leave play in the next."""
    steps = Step.objects.filter(scene=now.scene_id, number__lte=now.cursor).order_by("number")
    latest, playing = {}, 1
    for round_, momentum in steps.values_list("play__round", "play__momentum").iterator():
        latest[playing], playing = momentum or {}, round_
    return [
        latest.get(number + 1, now.conflict.play.momentum)
        for number in range(now.conflict.play.round)
    ]


def _as_text(text: str) -> str:
    """Keeps a GM's words from being read as Markdown or HTML."""
    text = re.sub(r"([\\`*_\[\]<>|#&~$])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)


def _round(number: int) -> str:
    return _("Round {number}").format(number=number)


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"
