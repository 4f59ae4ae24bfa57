from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("conflicts", "0016_evenings_keep_their_things")]

    operations = [
        migrations.AddField(model, "stat_blocks", models.JSONField(default=dict, editable=False))
        for model in ("character", "participant")
    ]
