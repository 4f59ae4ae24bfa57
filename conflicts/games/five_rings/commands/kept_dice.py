"""A field for the faces that were kept."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.games.five_rings.rules.dice import FACES, Die, DieKind

NO_SUCH_FACE = {
    "ring": _("A ring die cannot show {face}. It has {faces}."),
    "skill": _("A skill die cannot show {face}. It has {faces}."),
}


class KeptDice(forms.CharField):
    """Faces as a player would write them: `S ET blank`."""

    def __init__(self, kind: DieKind, **options: Any) -> None:
        super().__init__(required=False, max_length=200, **options)
        self.kind = kind
        self.faces = [Die(kind, face) for face in dict.fromkeys(FACES[kind])]
        self.widget.attrs["autocomplete"] = "off"

    def clean(self, value: Any) -> list[Die]:
        return [self.die(word) for word in re.findall(r"[^\s,;]+", super().clean(value))]

    def die(self, word: str) -> Die:
        symbols = sorted(word.upper().replace("BLANK", ""))
        for die in self.faces:
            if sorted(die.face) == symbols:
                return die
        faces = ", ".join(map(str, self.faces))
        raise forms.ValidationError(NO_SUCH_FACE[self.kind].format(face=word, faces=faces))
