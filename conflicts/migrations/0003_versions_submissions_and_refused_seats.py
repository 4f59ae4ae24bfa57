import uuid

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("conflicts", "0002_meter_roles_and_labels"),
    ]

    operations = [
        migrations.CreateModel(
            name="Submission",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("fingerprint", models.CharField(max_length=64, unique=True)),
                ("led_to", models.TextField(blank=True)),
                ("sent_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="progress",
            name="version",
            field=models.UUIDField(default=uuid.uuid4),
        ),
        migrations.AddField(
            model_name="seat",
            name="refused_to",
            field=models.CharField(blank=True, max_length=64),
        ),
    ]
