import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("conflicts", "0016_evenings_keep_their_things"),
    ]

    operations = [
        migrations.AlterField(
            model_name="character",
            name="glory",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Their glory, or its rank. In a battle, makes a commander harder to grind down.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="glory",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="glory",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Their glory, or its rank. In a battle, makes a commander harder to grind down.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="glory",
            ),
        ),
    ]
