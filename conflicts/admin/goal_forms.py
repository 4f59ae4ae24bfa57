"""The forms for objectives, their tracks, and clocks."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from conflicts.models import Objective
from conflicts.rules.conflict import EVERYONE
from conflicts.rules.games.registry import KINDS, conflict_of
from conflicts.rules.state import Play
from conflicts.screens.wording import say

from .forms import PrepForm
from .widgets import summarise


class ObjectiveForm(PrepForm):
    fixed_once_started = ["waiting", "shown"]

    def arrange(self) -> None:
        super().arrange()
        kind: Any = self.fields.get("kind")
        if kind:
            fitting = ("", self.instance.kind, *KINDS[self.stage.prep.kind].objective_kinds)
            kind.choices = [choice for choice in kind.choices if choice[0] in fitting]


class ObjectiveRow(ObjectiveForm):
    """A new objective can be for one side or participant, or a race between two."""

    pursuer = forms.ChoiceField(label="Who pursues it", required=False)
    rival = forms.ChoiceField(label="Racing against", required=False)

    def arrange(self) -> None:
        super().arrange()
        pursuer: Any = self.fields["pursuer"]
        rival: Any = self.fields["rival"]
        if self.instance.pk:
            conflict = conflict_of(self.stage.prep, Play())
            names = [
                say(conflict.name(track.key))
                for track in conflict.prep.tracks_of(self.instance.key)
            ]
            summarise(pursuer, ", ".join(names[:1]))
            summarise(rival, ", ".join(names[1:]))
            return
        runners = [
            ("Sides", [(f"side {pk}", name) for pk, name in self.stage.sides]),
            ("Participants", [(f"member {pk}", name) for pk, name in self.stage.participants]),
        ]
        pursuer.choices = [("", say(EVERYONE)), *runners]
        rival.choices = [("", "Nobody"), *runners]

    def clean_rival(self) -> str:
        rival: str = self.cleaned_data["rival"]
        if rival and rival == self.cleaned_data.get("pursuer"):
            raise ValidationError("Nobody can race against themselves.")
        return rival

    def save(self, commit: bool = True) -> Any:
        adding = self.instance.pk is None
        objective = super().save(commit)
        if adding:
            _add_track(objective, self.cleaned_data["pursuer"])
            if self.cleaned_data["rival"]:
                _add_track(objective, self.cleaned_data["rival"])
        return objective


def _add_track(objective: Objective, runner: str) -> None:
    match runner.split():
        case ["side", pk]:
            objective.tracks.create(side_id=int(pk))
        case ["member", pk]:
            objective.tracks.create().members.add(int(pk))
        case _:
            objective.tracks.create(everyone=True)


class TrackForm(PrepForm):
    fixed_once_started = ["shown", "start"]

    def clean(self) -> dict[str, Any] | None:
        given = self.cleaned_data
        if not self.errors and not any(given[n] for n in ("name", "side", "members", "everyone")):
            raise ValidationError("A track needs a name, a side or a member.")
        return super().clean()


class ClockForm(PrepForm):
    fixed_once_started = ["waiting", "shown", "filled"]

    def clean(self) -> dict[str, Any] | None:
        filled, size = self.cleaned_data.get("filled"), self.cleaned_data.get("size")
        if "filled" in self.changed_data and filled and size and filled > size:
            self.add_error("filled", f"That is more than its {size} sections.")
        return super().clean()
