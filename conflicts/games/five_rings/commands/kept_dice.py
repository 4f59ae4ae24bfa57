"""Reads the faces of the dice that were kept."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.games.five_rings.rules.dice import FACES, Die, DieKind
from conflicts.rules.state import as_text

NO_SUCH_FACE = {
    "ring": _("A ring die cannot show {face}. It has {faces}."),
    "skill": _("A skill die cannot show {face}. It has {faces}."),
}


class KeptDice(forms.CharField):
    """Accepts faces as a player would write them, `s TE blank`, and lists them as commands do."""

    def __init__(self, kind: DieKind, **options: Any) -> None:
        super().__init__(required=False, max_length=200, **options)
        self.kind = kind
        self.faces = [Die(kind, face) for face in dict.fromkeys(FACES[kind])]
        self.widget.attrs["autocomplete"] = "off"

    def clean(self, value: Any) -> list[str]:
        return list(map(self.face, re.findall(r"[^\s,;]+", super().clean(as_text(value)))))

    def face(self, word: str) -> str:
        symbols = sorted(word.upper().replace("BLANK", ""))
        for die in self.faces:
            if sorted(die.face) == symbols:
                return str(die)
        faces = ", ".join(map(str, self.faces))
        raise forms.ValidationError(NO_SUCH_FACE[self.kind].format(face=word, faces=faces))


def kept_dice(values: Mapping[str, Any]) -> tuple[Die, ...]:
    """Returns the kept dice among a check's clean values."""
    faces = ((kind, face) for kind in FACES for face in values.get(f"kept_{kind}", ()))
    return tuple(Die(kind, "" if face == "blank" else face) for kind, face in faces)
