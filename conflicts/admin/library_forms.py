"""Where in a scene the ticked characters go."""

from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.models import Side
from conflicts.rules import limits


class AddToSceneForm(forms.Form):
    side = forms.ModelChoiceField(Side.objects.none(), label=gettext_lazy("Scene and side"))
    count = forms.IntegerField(
        label=gettext_lazy("How many of each"),
        initial=1,
        min_value=1,
        max_value=limits.PARTICIPANTS,
        help_text=gettext_lazy("Several are numbered: Bandit 1, Bandit 2."),
    )

    def __init__(self, data: Any, gm: Any) -> None:
        super().__init__(data)
        sides = (
            Side.objects.for_gm(gm)
            .filter(scene__archived=False, scene__rehearsal_of=None)
            .select_related("scene__table")
        )
        field: Any = self.fields["side"]
        field.queryset = sides
        label = _("{side}, in {scene}")
        newest_first = sides.order_by("-scene", "position", "pk")
        field.choices = [("", _("Choose a side"))] + [
            (
                f"{scene} ({scene.table})",
                [(side.pk, label.format(side=side, scene=scene)) for side in group],
            )
            for scene, group in groupby(newest_first, key=lambda side: side.scene)
        ]
