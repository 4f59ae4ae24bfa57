"""Builds a scene's recap for one audience: the whole log, and momentum round by round."""

from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _

from conflicts.models import Step
from conflicts.rules.lens import Audience
from conflicts.rules.prep import Key
from conflicts.rules.view import board as boards
from conflicts.rules.view import log
from conflicts.store.history import Snapshot

from .charts import Chart
from .markdown import as_text, section
from .secrecy import Secrecy


@dataclass(frozen=True)
class Recap:
    name: str
    one_off: bool
    rounds: list[tuple[int, list[str]]]
    charts: list[Chart]

    def markdown(self) -> str:
        lines = [f"# {as_text(self.name)}"]
        if self.one_off:
            lines += ["", _("This scene is a one-off, so it changed nothing that lasts.")]
        for chart in self.charts:
            lines += chart.markdown()
        for number, entries in self.rounds:
            heading = _("Round {number}").format(number=number)
            lines += section(heading, [f"- {as_text(text)}" for text in entries])
        return "\n".join(lines) + "\n"


def build(snapshot: Snapshot, audience: Audience) -> Recap | None:
    """Returns None while the scene is in prep."""
    if snapshot.conflict.play.status == "prep":
        return None
    lens = Secrecy(snapshot.table_id).lens(snapshot.conflict, audience).looking_back
    board = boards.build(lens, snapshot.revision, ())
    entries = reversed(list(log.entries(snapshot.timeline, lens)))
    rounds = [
        (number, [entry["text"] for entry in group if entry["kind"] != "round"])
        for number, group in groupby(entries, lambda entry: entry["round"])
    ]
    momentum = _momentum_by_round(snapshot)
    charts = []
    for objective in board["objectives"]:
        series = [
            (track["name"], momentum[track["key"]])
            for track in objective["tracks"]
            if track["momentum"] is not None
        ]
        if series and objective["takes_momentum"] and objective["presence"] != "waiting":
            terms = objective["name"], objective["status"], objective["difficulty"]
            charts.append(Chart(*terms, series))
    played = [(number, texts) for number, texts in rounds if number and texts]  # Prep is round 0.
    return Recap(board["scene"], snapshot.conflict.prep.one_off, played, charts)


def _momentum_by_round(snapshot: Snapshot) -> dict[Key, list[int]]:
    """Returns each track's momentum at the start, or as its task arrived, and after each round."""
    tracks, play = snapshot.conflict.prep.tracks, snapshot.conflict.play
    steps = Step.objects.filter(scene=snapshot.scene_id, number__lte=snapshot.cursor).order_by(
        "number"
    )
    stored = steps.values_list("play__round", "play__momentum").iterator()
    starts: dict[Key, int] = {}
    latest, playing = {}, 1
    oldest_first = reversed(list(snapshot.timeline.steps()))
    for (round_, momentum), events in zip(stored, oldest_first, strict=False):
        # A step belongs to the round that it began in, though it may leave play in the next.
        latest[playing], playing = momentum or {}, round_ or 1
        arrivals = {event.keys["piece"] for event in events if event.kind == "taken"}
        for key in tracks.keys() & (momentum or {}).keys() - starts.keys():
            starts[key] = momentum[key] if tracks[key].objective in arrivals else tracks[key].start
    after_round = [latest.get(number + 1, play.momentum) for number in range(play.round)]
    return {
        key: [each.get(key, starts.get(key, track.start)) for each in ({}, *after_round)]
        for key, track in tracks.items()
    }
