"""Serves the page that makes a mass battle from the template."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.models import choices
from conflicts.rules import limits
from conflicts.screens.wording import say
from conflicts.views.access import gm_required, own_table

from .battle_template import USUAL_RANKS, Army, create_battle


class BattleForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        max_length=limits.NAME_LENGTH,
        initial=gettext_lazy("The battle"),
        help_text=gettext_lazy("Players see this name."),
    )
    with_party = forms.BooleanField(
        label=gettext_lazy("The party joins the players’ army"), required=False, initial=True
    )


class ArmyForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Army"), max_length=limits.NAME_LENGTH)
    commander = forms.CharField(
        label=gettext_lazy("Commander"), max_length=limits.NAME_LENGTH, required=False
    )
    strength = forms.IntegerField(
        label=gettext_lazy("Strength"), min_value=1, max_value=limits.ARMY, initial=Army.strength
    )
    discipline = forms.IntegerField(
        label=gettext_lazy("Discipline"),
        min_value=1,
        max_value=limits.ARMY,
        initial=Army.discipline,
    )
    cover = forms.TypedChoiceField(
        label=gettext_lazy("Position"), choices=choices.COVERS, coerce=int, initial=Army.cover
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        for rank in USUAL_RANKS:
            self.fields[rank.name] = forms.IntegerField(
                label=capfirst(say(rank.label)),
                min_value=rank.lowest,
                max_value=limits.NUMBER,
                required=False,
            )

    def basics(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in self.base_fields]

    def ranks(self) -> list[forms.BoundField]:
        return [self[rank.name] for rank in USUAL_RANKS]

    def army(self) -> Army:
        given = {name: value for name, value in self.cleaned_data.items() if value is not None}
        ranks = {rank: given.pop(rank.name) for rank in USUAL_RANKS if rank.name in given}
        return Army(ranks=ranks, **given)


@gm_required
def new_battle(request: HttpRequest, table_id: int) -> HttpResponse:
    table = own_table(request, table_id)
    data = request.POST if request.method == "POST" else None
    form = BattleForm(data, label_suffix="")
    ours = ArmyForm(
        data, prefix="ours", initial={"name": _("Allies"), "commander": table.party.first()}
    )
    theirs = ArmyForm(data, prefix="theirs", initial={"name": _("Invaders")})
    if all([form.is_valid(), ours.is_valid(), theirs.is_valid()]):
        try:
            scene = create_battle(
                table, ours=ours.army(), theirs=theirs.army(), **form.cleaned_data
            )
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return redirect(scene)
    context = {
        "table": table,
        "form": form,
        "armies": {_("The players’ army"): ours, _("The enemy"): theirs},
        "usual_ranks": {say(rank.label): usual for rank, usual in USUAL_RANKS.items()},
    }
    return render(request, "five_rings/battle/new.html", context)
