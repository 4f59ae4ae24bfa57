import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("conflicts", "0014_no_copies_of_sheets"),
    ]

    operations = [
        migrations.CreateModel(
            name="MendedHero",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="conflicts.character",
                    ),
                ),
            ],
            options={"abstract": False},
        ),
    ]
