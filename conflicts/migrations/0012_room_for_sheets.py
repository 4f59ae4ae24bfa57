import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("conflicts", "0011_seats_outlast_their_phones"),
    ]

    operations = [
        migrations.AddField(
            model_name="charactermeter",
            name="filled_in",
            field=models.CharField(blank=True, editable=False, max_length=10),
        ),
        migrations.AddField(
            model_name="lasting",
            name="bonus",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name="lasting",
            name="difficulty",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="lasting",
            name="each_round",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="lasting",
            name="former_names",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="lasting",
            name="name",
            field=models.CharField(blank=True, max_length=120),
        ),
        migrations.AddField(
            model_name="lasting",
            name="notes",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="lasting",
            name="outcome",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="lasting",
            name="settles",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name="lasting",
            name="size",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="meter",
            name="filled_in",
            field=models.CharField(blank=True, editable=False, max_length=10),
        ),
        migrations.AddField(
            model_name="meter",
            name="sheet",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="links",
                to="conflicts.charactermeter",
            ),
        ),
        migrations.AddField(
            model_name="scene",
            name="rehearsal_of",
            field=models.OneToOneField(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rehearsal",
                to="conflicts.scene",
            ),
        ),
        migrations.AddField(
            model_name="side",
            name="filled_in",
            field=models.CharField(blank=True, editable=False, max_length=10),
        ),
        migrations.AlterField(
            model_name="clock",
            name="size",
            field=models.PositiveSmallIntegerField(
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(2),
                    django.core.validators.MaxValueValidator(24),
                ],
                verbose_name="sections",
            ),
        ),
        migrations.AlterField(
            model_name="scene",
            name="one_off",
            field=models.BooleanField(
                default=False,
                help_text="Such as a dream: it starts from what lasts, and changes none of it.",
                verbose_name="one-off",
            ),
        ),
        migrations.CreateModel(
            name="MendedHero",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("left_out", models.TextField(blank=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="conflicts.character",
                    ),
                ),
            ],
            options={"abstract": False},
        ),
        migrations.CreateModel(
            name="Reversal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("changes", models.JSONField()),
                ("handed_down", models.JSONField(default=list)),
                (
                    "pictures",
                    models.ManyToManyField(related_name="reversals", to="conflicts.picture"),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="conflicts.scene",
                    ),
                ),
                (
                    "step",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reversals",
                        to="conflicts.step",
                    ),
                ),
            ],
            options={
                "verbose_name": "step of play",
                "verbose_name_plural": "steps of play",
            },
        ),
    ]
