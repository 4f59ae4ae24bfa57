"""Gathers each game's columns into one value, under the game's name."""

from importlib import import_module
from typing import Any

from django.db import migrations

by_game = import_module("conflicts.migrations.0013_one_sheet").by_game


def gather(apps: Any, schema_editor: Any) -> None:
    for name in ("Character", "Participant"):
        rows = apps.get_model("conflicts", name).objects.using(schema_editor.connection.alias)
        everyone = list(rows.all())
        for row in everyone:
            row.stat_blocks = by_game(vars(row))
        rows.bulk_update(everyone, ["stat_blocks"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("conflicts", "0017_room_for_stat_blocks")]

    operations = [migrations.RunPython(gather)]
