"""Defines the forms for objectives, their tracks, and clocks."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.editing import adding, changing
from conflicts.models import Participant, Side, Track
from conflicts.rules.conflict import EVERYONE
from conflicts.rules.prep import Key
from conflicts.rules.registry import conflict_of
from conflicts.rules.state import Play
from conflicts.screens.wording import say

from .prep_forms import PieceForm, PrepForm
from .widgets import show_as_text

MOST_TICK_BOXES = 1000  # for tracks' members, on an objective's page


class ObjectiveForm(PieceForm):
    fixed_once_started = ["waiting", "shown"]

    def arrange(self) -> None:
        super().arrange()
        kind: Any = self.fields.get("kind")
        if kind:
            fitting = ("", self.instance.kind, *self.scene.kind.objective_kinds)
            kind.choices = [choice for choice in kind.choices if choice[0] in fitting]


class ObjectiveRow(ObjectiveForm):
    """A new objective can be for one side or participant, or a race between two."""

    pursuer = forms.ChoiceField(label=gettext_lazy("Who pursues it"), required=False)
    rival = forms.ChoiceField(label=gettext_lazy("Racing against"), required=False)

    def arrange(self) -> None:
        super().arrange()
        pursuer: Any = self.fields["pursuer"]
        rival: Any = self.fields["rival"]
        if self.instance.pk:
            conflict = conflict_of(self.scene.prep, Play())
            tracks = conflict.prep.tracks_of(self.instance.key)
            names = [say(conflict.name(track.key)) for track in tracks]
            show_as_text(pursuer, ", ".join(names[:1]))
            show_as_text(rival, ", ".join(names[1:]))
            return
        pursuers = [
            (_("Sides"), [(f"side {pk}", name) for pk, name in self.scene.sides]),
            (_("Participants"), [(f"member {pk}", name) for pk, name in self.scene.participants]),
        ]
        pursuer.choices = [("", say(EVERYONE)), *pursuers]
        rival.choices = [("", _("Nobody")), *pursuers]

    def clean_rival(self) -> str:
        rival: str = self.cleaned_data["rival"]
        if rival and rival == self.cleaned_data.get("pursuer"):
            raise ValidationError(_("Nobody can race against themselves."))
        return rival

    def add(self) -> Any:
        pursuer, rival = self.cleaned_data["pursuer"], self.cleaned_data["rival"]
        groups = [_keys(pursuer), _keys(rival)] if rival else [_keys(pursuer)]
        return self.make_lasting_if_asked(
            adding.add_objective(self.scene.pk, groups, **self.values())
        )


def _keys(choice: str) -> list[Key]:
    if not choice:
        return []
    noun, pk = choice.split()
    return [(Side if noun == "side" else Participant).objects.get(pk=pk).key]


class TrackForm(PrepForm):
    fixed_once_started = ["shown", "start"]

    def clean(self) -> dict[str, Any] | None:
        """Refuses an empty track, unless it lost its last member elsewhere."""
        whose = {"name", "side", "members", "everyone"}
        is_set_here = not self.instance.pk or whose.intersection(self.changed_data)
        if is_set_here and not self.errors and not any(map(self.cleaned_data.get, whose)):
            raise ValidationError(_("A track needs a name, a side or a member."))
        return super().clean()


class TrackRow(TrackForm):
    """In a great race, a saved track's members are ticked on its own page."""

    def arrange(self) -> None:
        super().arrange()
        if self.instance.pk:
            prep = self.scene.prep
            tracks = prep.tracks_of(prep.tracks[self.instance.key].objective)
            if len(tracks) * len(prep.participants) > MOST_TICK_BOXES:
                show_as_text(self.fields["members"], ", ".join(map(str, self.initial["members"])))

    def add(self) -> Track:
        values = self.values()
        members = values.pop("members")
        track = adding.add_track(self.instance.objective, **values)
        changing.change(track, members=members)
        return track


class ClockForm(PieceForm):
    fixed_once_started = ["waiting", "shown", "filled"]

    def add(self) -> Any:
        return self.make_lasting_if_asked(adding.add_clock(self.scene.pk, **self.values()))
