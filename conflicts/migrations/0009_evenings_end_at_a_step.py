from typing import Any

from django.db import migrations, models


def find_the_last_steps(apps: Any, schema_editor: Any) -> None:
    """Ends each evening just before the first step that was taken after its time."""
    alias = schema_editor.connection.alias
    Evening, Step = (apps.get_model("conflicts", name) for name in ("Evening", "Step"))
    for evening in list(Evening.objects.using(alias).exclude(ended_at=None)):
        steps = Step.objects.using(alias).filter(scene__table=evening.table_id)
        # An undone step may be later than the end of its evening, if the clock was fast then.
        in_force = steps.filter(number__lte=models.F("scene__progress__cursor"))
        if later := in_force.filter(taken_at__gt=evening.ended_at).order_by("pk").first():
            steps = steps.filter(pk__lt=later.pk)
        its = steps.filter(taken_at__lte=evening.ended_at)
        evening.last_step = its.aggregate(last=models.Max("pk", default=0))["last"]
        evening.save(using=alias, update_fields=["last_step"])


class Migration(migrations.Migration):
    dependencies = [
        ("conflicts", "0008_pictures"),
    ]

    operations = [
        migrations.AddField(
            model_name="evening",
            name="last_step",
            field=models.PositiveBigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="evening",
            name="sheets",
            field=models.JSONField(default=dict),
        ),
        migrations.RunPython(find_the_last_steps, migrations.RunPython.noop),
    ]
