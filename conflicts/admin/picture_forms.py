"""The admin's pages that take a picture."""

from typing import Any

from django.urls import reverse

from conflicts.editing.pictures import set_picture
from conflicts.files.pictures.fields import portrait_field
from conflicts.models import Scene

from .merging import MergingForm


class WithPicture(MergingForm):
    """For a form with a field named `picture`."""

    def arrange(self) -> None:
        super().arrange()
        row: Any = self.instance
        token = row.backdrop_id if isinstance(row, Scene) else row.portrait_id
        widget = self.fields["picture"].widget
        widget.can_clear = bool(token)
        if shown := token or self.stand_in():
            widget.preview = reverse("picture", args=[shown])

    def stand_in(self) -> str | None:
        """The picture that shows while the row has none."""
        return None

    def save_picture(self) -> None:
        if (data := self.cleaned_data["picture"]) is not None:
            set_picture(self.instance, data or None)


class CharacterForm(WithPicture):
    picture = portrait_field()
