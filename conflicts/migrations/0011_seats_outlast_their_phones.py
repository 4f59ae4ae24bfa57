from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("conflicts", "0010_what_players_learnt")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="left_by",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="seat",
            name="phone",
            field=models.CharField(max_length=64, null=True),
        ),
    ]
