from importlib import import_module

from django.db import migrations

COLUMNS = import_module("conflicts.migrations.0013_one_sheet").COLUMNS


class Migration(migrations.Migration):
    dependencies = [("conflicts", "0018_stat_blocks_by_game")]

    operations = [
        migrations.RemoveField(model, name)
        for model in ("character", "participant")
        for names in COLUMNS.values()
        for name in names
    ]
