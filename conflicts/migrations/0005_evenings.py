from datetime import timedelta
from itertools import pairwise
from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.utils import timezone

import conflicts.models.base

PAUSE = timedelta(hours=6)


def sort_out_earlier_play(apps: Any, schema_editor: Any) -> None:
    """Every scene that was started was shown, and each long pause ended an evening."""
    alias = schema_editor.connection.alias
    Evening, ShownScene, Step, Table = (
        apps.get_model("conflicts", name) for name in ("Evening", "ShownScene", "Step", "Table")
    )
    steps = Step.objects.using(alias)
    shown = {
        *steps.filter(number=1, scene__is_campaign=False).values_list("scene", flat=True),
        *Table.objects.using(alias).exclude(showing=None).values_list("showing", flat=True),
    }
    ShownScene.objects.using(alias).bulk_create(ShownScene(scene_id=pk) for pk in sorted(shown))

    in_force = steps.filter(number__lte=models.F("scene__progress__cursor")).order_by("taken_at")
    for table in Table.objects.using(alias).values_list("pk", flat=True):
        times = in_force.filter(scene__table=table).values_list("taken_at", flat=True)
        ends = (at for at, then in pairwise([*times, timezone.now()]) if then - at >= PAUSE)
        Evening.objects.using(alias).bulk_create(
            Evening(table_id=table, number=number, ended_at=at) for number, at in enumerate(ends, 1)
        )


class Migration(migrations.Migration):
    dependencies = [
        ("conflicts", "0004_lasting_things"),
    ]

    operations = [
        migrations.CreateModel(
            name="ShownScene",
            fields=[
                (
                    "scene",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="shown",
                        serialize=False,
                        to="conflicts.scene",
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=conflicts.models.base.new_code, max_length=32, unique=True
                    ),
                ),
            ],
            options={
                "verbose_name": "players’ recap",
                "verbose_name_plural": "players’ recaps",
            },
        ),
        migrations.CreateModel(
            name="Evening",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "key",
                    models.CharField(
                        default=conflicts.models.base.new_code, max_length=32, unique=True
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="evenings",
                        to="conflicts.table",
                    ),
                ),
            ],
            options={
                "verbose_name": "evening",
                "verbose_name_plural": "evenings",
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "number"), name="one_evening_a_number")
                ],
            },
        ),
        migrations.RunPython(sort_out_earlier_play, migrations.RunPython.noop),
    ]
