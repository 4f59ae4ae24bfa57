"""What a database holds, in enough detail to tell whether a backup of it would lose something."""

import sqlite3
from dataclasses import dataclass

from django.db.models import Model

from conflicts.models import Character, Scene, Step, Table, User

COUNTED = (Table, Scene, Character, Step)


@dataclass(frozen=True)
class Contents:
    # The moment when an account was made outlasts a renaming, and tells installations apart.
    gms: frozenset[str]
    counts: dict[type[Model], int]

    @classmethod
    def of(cls, database: sqlite3.Connection) -> "Contents":
        """In plain SQL, since the file may be from any release."""
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}

        def select(what: str, model: type[Model]) -> sqlite3.Cursor | tuple[()]:
            table = model._meta.db_table
            return database.execute(f"SELECT {what} FROM {table}") if table in tables else ()

        return cls(
            gms=frozenset(joined for (joined,) in select("date_joined", User)),
            counts={model: sum(n for (n,) in select("count(*)", model)) for model in COUNTED},
        )

    def is_unrelated_to(self, earlier: "Contents") -> bool:
        return bool(earlier.gms) and not self.gms & earlier.gms

    def has_less_than(self, earlier: "Contents", share: float = 1) -> bool:
        return any(self.counts[model] < earlier.counts[model] * share for model in COUNTED)

    def looks_wiped_since(self, earlier: "Contents") -> bool:
        started_anew = self.is_unrelated_to(earlier) and self.has_less_than(earlier)
        return started_anew or (self.counts[Scene] == 0 and earlier.counts[Scene] > 1)

    def lacks_much_of(self, earlier: "Contents") -> bool:
        return self.is_unrelated_to(earlier) or self.has_less_than(earlier, share=0.5)
