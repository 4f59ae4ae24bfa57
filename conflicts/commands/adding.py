"""Adding to a scene from the dashboard."""

from collections.abc import Iterable
from typing import Any

from django import forms

from conflicts.editing import casting, presets
from conflicts.editing.additions import add_clock, add_meters, add_objective, add_side, add_track
from conflicts.models import Clock, Meter, Objective, Participant, Side, Track, choices
from conflicts.rules import limits
from conflicts.rules.prep import Key

from .base import register
from .fields import Flag, KeyField, KeysField, Number
from .prep_command import PrepCommand

# What a kind of scene needs to know of a participant, beyond what every scene does.
RATINGS = {
    "": (),
    "intrigue": ("focus", "vigilance", "status"),
    "battle": ("command", "tactics", "glory", "focus", "vigilance"),
}


class AddPiece(PrepCommand):
    button = "Add"

    waiting = Flag(label="Keep off stage for now")

    def values(self) -> dict[str, Any]:
        return super().values() | {"waiting": self.has_started or self.cleaned_data["waiting"]}

    def arrivals(self, rows: Iterable[Participant | Objective | Clock]) -> list[Key]:
        return [] if self.cleaned_data["waiting"] else [row.key for row in rows]


@register("add-participant")
class AddParticipant(AddPiece):
    title, model = "Add a participant", Participant
    columns: tuple[str, ...] = ("name", "turns", "shown", "alias", "actions", "initiative", "notes")
    field_order = ["side", "count", "turns", "hp", "shown"]
    folded = ("alias", "actions", "initiative", "notes")

    side = KeyField("side")
    count = Number(1, limits.PARTICIPANTS, default=1)
    hp = Number(1, required=False, label="HP")

    def fit_to_scene(self) -> None:
        self.columns += RATINGS[self.conflict.prep.kind]
        super().fit_to_scene()

    def write(self) -> list[Key]:
        data = self.cleaned_data
        meters = [{"name": "HP", "max": data["hp"]}] if data["hp"] else []
        side = self.side_row(data["side"])
        return self.arrivals(
            casting.cast(side, count=data["count"], meters=meters, **self.values())
        )


@register("add-party")
class AddParty(PrepCommand):
    def write(self) -> list[Key]:
        party = self.conflict.prep.party
        added = casting.cast_party(self.side_row(party), waiting=self.has_started) if party else []
        if not added:
            raise forms.ValidationError("The table’s party has nobody more to add.")
        return [row.key for row in added]


@register("add-side")
class AddSide(PrepCommand):
    title, button, model, columns = "Add a side", "Add", Side, ("name",)

    def write(self) -> list[Key]:
        self.require_unused(self.cleaned_data["name"])
        add_side(self.now.scene_id, **self.values())
        return []


@register("add-meter")
class AddMeter(PrepCommand):
    title, button, hidden = "Add a meter", "Add", ("participant",)
    model, columns = Meter, ("name", "max", "counts", "shown", "warns")

    participant = KeyField("participant")

    def write(self) -> list[Key]:
        add_meters(self.cleaned_data["participant"], [self.values()])
        return []


@register("add-usual-meters")
class AddUsualMeters(PrepCommand):
    """Asks for the maximum of each meter in a preset, in a field named after the meter."""

    title, button, hidden = "Usual meters", "Add", ("participant", "preset")

    participant = KeyField("participant")
    preset = forms.ChoiceField(choices={name: name for name in presets.METER_PRESETS})

    def fit_to_scene(self) -> None:
        self.title = f"Meters of a {self.given('preset')}"
        there = {
            each.name.casefold() for each in self.conflict.prep.meters_of(self.given("participant"))
        }
        usual = presets.METER_PRESETS.get(self.given("preset"), [])
        self.meters = [meter for meter in usual if meter["name"].casefold() not in there]
        for meter in self.meters:
            if meter["max"]:
                self.fields[meter["name"]] = Number(1, default=meter["max"], label=meter["name"])

    def write(self) -> list[Key]:
        if not self.meters:
            raise forms.ValidationError("They already have all of these meters.")
        meters = [meter | {"max": self.cleaned_data.get(meter["name"])} for meter in self.meters]
        add_meters(self.cleaned_data["participant"], meters)
        return []


@register("add-objective")
class AddObjective(AddPiece):
    title, model = "Add an objective", Objective
    columns: tuple[str, ...] = (
        "name",
        "difficulty",
        "shown",
        "bonus",
        "settles",
        "outcome",
        "private",
    )
    field_order = ["kind", "target", "difficulty", "shown", "tracks", "together"]
    folded = ("bonus", "settles", "outcome", "private", "requires")

    target = KeyField("participant", required=False)
    tracks = KeysField(
        "side",
        "participant",
        required=False,
        label="Who pursues it",
        help_text="Tick nobody for everyone together. Two or more race each other.",
    )
    together = Flag(label="Those ticked pool their momentum")

    def fit_to_scene(self) -> None:
        kinds = self.conflict.kind.objective_kinds
        if kinds:
            self.columns += ("kind", "requires") if "seize-victory" in kinds else ("kind",)
        super().fit_to_scene()
        if kinds:
            self.offer("kind", [(kind, choices.objective_kinds()[kind]) for kind in ("", *kinds)])
            self.offer("target", self.targets)
        else:
            self.hide("target")

    def targets(self) -> Iterable[tuple[Key, str]]:
        """Each with the numbers that a difficulty is suggested from."""
        yield "", "—"
        for each in self.conflict.prep.participants.values():
            ratings = {name: each.stats.get(name) for name in ("focus", "vigilance")}
            ratings["cover"] = each.cover
            known = [f"{name} {number}" for name, number in ratings.items() if number]
            yield each.key, ", ".join([each.name, *known])

    def write(self) -> list[Key]:
        data = self.cleaned_data
        target = Participant.objects.filter(key=data["target"]).first()
        keys = data["tracks"]
        groups = [keys] if keys and data["together"] else [[key] for key in keys]
        objective = add_objective(self.now.scene_id, groups, target=target, **self.values())
        return self.arrivals([objective])


@register("add-track")
class AddTrack(PrepCommand):
    title, button, hidden = "Add a track", "Add", ("objective",)
    model, columns = Track, ("name", "shown")

    objective = KeyField("objective")
    members = KeysField(
        "side", "participant", required=False, help_text="With nobody, it moves only by your hand."
    )

    def clean(self) -> None:
        if not self.given("name").strip() and len(self.cleaned_data.get("members", [])) != 1:
            self.add_error("name", "Name the track, or tick one side or participant.")

    def write(self) -> list[Key]:
        objective = Objective.objects.get(key=self.cleaned_data["objective"])
        add_track(objective, self.cleaned_data["members"], **self.values())
        return []


@register("add-clock")
class AddClock(AddPiece):
    title, model = "Add a clock", Clock
    columns, folded = ("name", "size", "each_round", "shown", "outcome"), ("outcome",)

    def write(self) -> list[Key]:
        return self.arrivals([add_clock(self.now.scene_id, **self.values())])
