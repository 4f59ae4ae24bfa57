"""What the admin needs to know of a scene, read once for all the rows on a page."""

from functools import cached_property
from typing import Any

from conflicts.models import Progress, Scene
from conflicts.rules.prep import Prep
from conflicts.store.loading import load_prep


class Stage:
    """The scene as it is stored, whatever a form has since written on its instance."""

    def __init__(self, scene_or_piece: Any) -> None:
        self.scene: Scene = getattr(scene_or_piece, "scene", scene_or_piece)

    @cached_property
    def started(self) -> bool:
        return Progress.objects.filter(scene=self.scene, cursor__gt=0).exists()

    @cached_property
    def played(self) -> bool:
        """It has steps that name its rows, even if they are all undone."""
        return self.scene.steps.exists()

    @cached_property
    def style(self) -> str:
        """Its kind or, for a plain scene, its order. This decides which columns are shown."""
        kind, order = Scene.objects.values_list("kind", "order").get(pk=self.scene.pk)
        return kind or order

    @cached_property
    def prep(self) -> Prep:
        return load_prep(self.scene.pk)

    @cached_property
    def sides(self) -> list[tuple[int, str]]:
        return list(self.scene.sides.values_list("pk", "name"))

    @cached_property
    def participants(self) -> list[tuple[int, str]]:
        return list(self.scene.participants.values_list("pk", "name"))

    @cached_property
    def foes(self) -> int | None:
        """The side that a new participant is most likely on."""
        sides = self.scene.sides.order_by("-party", "position", "pk")
        return sides.values_list("pk", flat=True).last()
