from typing import Any

from django.db import migrations, models


def keep_the_aliases(apps: Any, schema_editor: Any) -> None:
    """Gives each ended evening the aliases that it uses."""

    def rows(model: str) -> Any:
        return apps.get_model("conflicts", model).objects.using(schema_editor.connection.alias)

    steps = rows("Step").filter(number__lte=models.F("scene__progress__cursor")).order_by("number")
    for pk in list(rows("Evening").exclude(last_step=None).values_list("pk", flat=True)):
        evening = rows("Evening").get(pk=pk)
        for scene, sheets in evening.sheets.items():
            play = steps.filter(scene=scene, pk__lte=evening.last_step).last().play
            cast = rows("Participant").filter(scene=scene, key__in=list(sheets))
            for key, alias in cast.values_list("key", "alias"):
                sheets[key]["alias"] = alias or play.get("aliases", {}).get(key, "")
        evening.save(update_fields=["sheets"])


class Migration(migrations.Migration):
    dependencies = [
        ("conflicts", "0015_placeholders_and_default_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="evening",
            name="recaps",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="evening",
            name="undone",
            field=models.JSONField(default=list),
        ),
        migrations.RunPython(keep_the_aliases, migrations.RunPython.noop),
    ]
