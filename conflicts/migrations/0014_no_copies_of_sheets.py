import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("conflicts", "0013_one_sheet")]

    operations = [
        migrations.RemoveField(model_name="progress", name="played_at"),
        migrations.RemoveField(
            model_name="clock",
            name="given",
        ),
        migrations.RemoveField(
            model_name="meter",
            name="given",
        ),
        migrations.RemoveField(
            model_name="objective",
            name="given",
        ),
        migrations.RemoveField(
            model_name="participant",
            name="given",
        ),
        migrations.AlterField(
            model_name="lasting",
            name="character",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="lasting",
                to="conflicts.character",
            ),
        ),
    ]
