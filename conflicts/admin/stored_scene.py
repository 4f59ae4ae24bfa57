"""What the admin needs to know of a scene, read once for all the rows on a page."""

from functools import cached_property

from django.db.models import F

from conflicts.editing.scene_edit import has_been_played
from conflicts.models import Clock, Objective, Participant, Scene, Side, Step, Track
from conflicts.rules.kind import Kind
from conflicts.rules.prep import Prep
from conflicts.rules.problems import problems
from conflicts.rules.registry import GAMES, KINDS
from conflicts.screens.wording import say
from conflicts.store.loading import load_prep


class StoredScene:
    """A row's scene as it is stored, whatever a form has since written on its instance."""

    def __init__(self, row: Scene | Participant | Objective | Clock | Track) -> None:
        if isinstance(row, Track):
            row = row.objective
        self.pk: int = row.pk if isinstance(row, Scene) else row.scene_id

    @cached_property
    def started(self) -> bool:
        return Step.played().filter(scene=self.pk, number=F("scene__progress__cursor")).exists()

    @cached_property
    def played(self) -> bool:
        return has_been_played(self.pk)

    @cached_property
    def kind(self) -> Kind:
        return KINDS[Scene.objects.values_list("kind", flat=True).get(pk=self.pk)]

    @cached_property
    def game(self) -> str:
        of_its_kind = next((each.code for each in GAMES if self.kind in each.kinds), "")
        return of_its_kind or Scene.objects.values_list("game", flat=True).get(pk=self.pk)

    @cached_property
    def order(self) -> str:
        return self.kind.order or Scene.objects.values_list("order", flat=True).get(pk=self.pk)

    @cached_property
    def prep(self) -> Prep:
        return load_prep(self.pk)

    @cached_property
    def problems(self) -> list[str]:
        return [say(problem.why) for problem in problems(self.prep)]

    @cached_property
    def sides(self) -> list[tuple[int, str]]:
        return list(Side.objects.filter(scene=self.pk).values_list("pk", "name"))

    @cached_property
    def participants(self) -> list[tuple[int, str]]:
        rows = Participant.objects.filter(scene=self.pk).values_list("pk", "key")
        return [(pk, self.prep.participants[key].name) for pk, key in rows]

    @cached_property
    def foes(self) -> int | None:
        """The side that a new participant is most likely on."""
        sides = Side.objects.filter(scene=self.pk).order_by("-party", "position", "pk")
        return sides.values_list("pk", flat=True).last()
