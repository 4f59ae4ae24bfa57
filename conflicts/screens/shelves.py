"""Sorts a GM's scenes for the home page. One query reads them, with the status of their play."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import QuerySet, Subquery
from django.db.models.fields.json import KT
from django_stubs_ext import StrOrPromise

from conflicts.models import Scene, Step, choices
from conflicts.models.default_names import scene_name
from conflicts.rules.naming import folded

NEXT_UP = 7  # Enough for all the samples.


class Listed(NamedTuple):
    pk: int
    table_id: int
    name: str
    kind: str
    order: str
    one_off: bool
    archived: bool
    step: int | None  # the id of the one in force, which rises whatever the clock says
    status: str | None

    @property
    def label(self) -> StrOrPromise:
        return choices.scene_kinds()[self.kind] if self.kind else choices.ORDERS[self.order]

    @property
    def has_begun(self) -> bool:
        return self.status in ("live", "ended")


@dataclass
class Shelves:
    """Holds one table's scenes: the prepared in the order they were made, the rest latest first."""

    live: list[Listed] = field(default_factory=list)
    prepared: list[Listed] = field(default_factory=list)
    ended: list[Listed] = field(default_factory=list)
    archived: list[Listed] = field(default_factory=list)

    def __iter__(self) -> Iterator[Listed]:
        return iter([*self.live, *self.prepared, *self.ended, *self.archived])

    def __len__(self) -> int:
        return sum(map(len, vars(self).values()))

    @property
    def last_played(self) -> int:
        return max((each.step or 0 for each in self if each.has_begun), default=0)

    @property
    def next_up(self) -> list[Listed]:
        """Returns the newest of the prepared, so that what was never used hides none of them."""
        return self.prepared[-NEXT_UP:]

    @property
    def older_prepared(self) -> list[Listed]:
        return self.prepared[:-NEXT_UP]

    def find(self, shelf: str, words: str) -> list[Listed]:
        """Returns the scenes with every word in their name, on that shelf or else on any."""
        wanted = folded(words).split()
        scenes = vars(self).get(shelf, self)
        return [each for each in scenes if all(word in folded(each.name) for word in wanted)]


def by_table(scenes: QuerySet[Scene]) -> defaultdict[int, Shelves]:
    status = Subquery(Step.in_force().values(status=KT("play__status")))
    step = Subquery(Step.in_force().values("pk"))
    columns = "pk", "table", "name", "kind", "order", "one_off", "archived"
    rows = scenes.filter(is_campaign=False, rehearsal_of=None).values_list(*columns, step, status)
    tables: defaultdict[int, Shelves] = defaultdict(Shelves)
    for stored in map(Listed._make, rows):
        scene = stored._replace(name=scene_name(stored.name))
        shelf = "archived" if scene.archived else scene.status if scene.has_begun else "prepared"
        getattr(tables[scene.table_id], str(shelf)).append(scene)
    for shelves in tables.values():
        for played in (shelves.live, shelves.ended, shelves.archived):
            played.sort(key=lambda each: (each.step or 0, each.pk), reverse=True)
    return tables
