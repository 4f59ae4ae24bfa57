"""Each stat is a model field with no column: its value lives in the row's `stat_blocks`.

So forms, the admin and validation treat a stat as any other field, and a new one needs no
migration.
"""

from typing import Any

from django.db import models

from conflicts.rules.stat_block import Detail, Stat, StatField, with_values

from .base import between
from .choices import label
from .details import detail_input


class InStatBlock:
    """Reads and writes one value in a row's stat blocks."""

    def __init__(self, stat: StatField) -> None:
        self.stat = stat

    def __get__(self, row: Any, cls: Any = None) -> Any:
        return self if row is None else self.stat.given_in(row.stat_blocks)

    def __set__(self, row: Any, value: Any) -> None:
        row.stat_blocks = with_values(row.stat_blocks, [(self.stat, value)])


class WithoutColumn(models.Field[Any, Any]):
    def __init__(self, stat: Any, **options: Any) -> None:
        self.stat = stat
        options |= {"verbose_name": label(stat.label), "help_text": label(stat.help)}
        super().__init__(null=True, blank=True, **options)

    def get_attname_column(self) -> Any:
        return self.get_attname(), None

    def contribute_to_class(self, cls: Any, name: str, private_only: bool = False) -> None:
        super().contribute_to_class(cls, name, private_only=True)
        setattr(cls, name, InStatBlock(self.stat))


class NumberInStatBlock(WithoutColumn, models.SmallIntegerField[Any, Any]):
    def __init__(self, stat: Stat) -> None:
        sizes = [(size, f"d{size}") for size in stat.sizes] or None
        super().__init__(stat, choices=sizes, validators=between(stat.lowest, stat.highest))


class DetailInStatBlock(WithoutColumn):
    def formfield(self, *args: Any, **options: Any) -> Any:
        return detail_input(self.stat)


def field_for(stat: StatField) -> WithoutColumn:
    if isinstance(stat, Detail):
        return DetailInStatBlock(stat)
    assert isinstance(stat, Stat)
    return NumberInStatBlock(stat)
