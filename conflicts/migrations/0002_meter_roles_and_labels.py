from typing import Any

import django.core.validators
import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import conflicts.models.choices
import conflicts.models.traits

ROLES = {
    "HP": "hit-points",
    "MP": "mind-points",
    "IP": "inventory-points",
    "Ultima Points": "ultima-points",
    "Fabula Points": "fabula-points",
    "Fatigue": "fatigue",
    "Strife": "strife",
    "Void Points": "void-points",
}


def replace_english_with_meaning(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A meter's name gave it its role, and the track of everyone was named “Everyone”."""

    def rows(model: str) -> Any:
        return apps.get_model("conflicts", model).objects.using(schema_editor.connection.alias)

    for name, role in ROLES.items():
        rows("Meter").filter(name__iexact=name).update(role=role)
        rows("CharacterMeter").filter(name__iexact=name).update(role=role)
    rows("Track").filter(name="Everyone", everyone=True, side=None, members=None).update(name="")


class Migration(migrations.Migration):
    dependencies = [
        ("conflicts", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="character",
            options={
                "ordering": ["name", "pk"],
                "verbose_name": "character",
                "verbose_name_plural": "characters",
            },
        ),
        migrations.AlterModelOptions(
            name="charactermeter",
            options={"ordering": ["pk"], "verbose_name": "meter", "verbose_name_plural": "meters"},
        ),
        migrations.AlterModelOptions(
            name="clock",
            options={
                "ordering": ["position", "pk"],
                "verbose_name": "clock",
                "verbose_name_plural": "clocks",
            },
        ),
        migrations.AlterModelOptions(
            name="meter",
            options={
                "ordering": ["position", "pk"],
                "verbose_name": "meter",
                "verbose_name_plural": "meters",
            },
        ),
        migrations.AlterModelOptions(
            name="objective",
            options={
                "ordering": ["position", "pk"],
                "verbose_name": "objective",
                "verbose_name_plural": "objectives",
            },
        ),
        migrations.AlterModelOptions(
            name="participant",
            options={
                "ordering": ["position", "pk"],
                "verbose_name": "participant",
                "verbose_name_plural": "participants",
            },
        ),
        migrations.AlterModelOptions(
            name="scene",
            options={"ordering": ["pk"], "verbose_name": "scene", "verbose_name_plural": "scenes"},
        ),
        migrations.AlterModelOptions(
            name="seat",
            options={"verbose_name": "seat", "verbose_name_plural": "seats"},
        ),
        migrations.AlterModelOptions(
            name="side",
            options={
                "ordering": ["position", "pk"],
                "verbose_name": "side",
                "verbose_name_plural": "sides",
            },
        ),
        migrations.AlterModelOptions(
            name="table",
            options={"ordering": ["pk"], "verbose_name": "table", "verbose_name_plural": "tables"},
        ),
        migrations.AlterModelOptions(
            name="track",
            options={
                "ordering": ["position", "pk"],
                "verbose_name": "track",
                "verbose_name_plural": "tracks",
            },
        ),
        migrations.AlterModelOptions(
            name="user",
            options={"verbose_name": "GM", "verbose_name_plural": "GMs"},
        ),
        migrations.AddField(
            model_name="charactermeter",
            name="role",
            field=conflicts.models.traits.RoleField(
                blank=True,
                choices=conflicts.models.choices.meter_roles,
                max_length=20,
                verbose_name="role",
            ),
        ),
        migrations.AddField(
            model_name="meter",
            name="role",
            field=conflicts.models.traits.RoleField(
                blank=True,
                choices=conflicts.models.choices.meter_roles,
                max_length=20,
                verbose_name="role",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="actions",
            field=models.PositiveSmallIntegerField(
                default=1,
                help_text="Actions a turn.",
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="actions",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="command",
            field=models.SmallIntegerField(
                blank=True,
                help_text="In a battle, the casualties that their assault causes.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="command",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="focus",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Suggests the difficulty of appealing to them, or of beheading them.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="focus",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="glory",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Their glory rank. In a battle, makes a commander harder to grind down.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="glory",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="initiative",
            field=models.SmallIntegerField(
                blank=True,
                help_text="The highest goes first in ranked order.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(-9999),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="initiative",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="name",
            field=models.CharField(max_length=120, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="character",
            name="notes",
            field=models.TextField(
                blank=True,
                help_text="For you alone. In view while they act.",
                max_length=20000,
                verbose_name="notes",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="owner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="characters",
                to=settings.AUTH_USER_MODEL,
                verbose_name="owner",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="status",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Decides a level appeal, and which skill suits.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="status",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="tactics",
            field=models.SmallIntegerField(
                blank=True,
                help_text="In a battle, makes victory harder to seize from a commander.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="tactics",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="turns",
            field=models.PositiveSmallIntegerField(
                default=1,
                help_text="Turns a round: 2 or more for a powerful foe, 0 for a companion.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(20),
                ],
                verbose_name="turns",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="vigilance",
            field=models.SmallIntegerField(
                blank=True,
                help_text="The target number to persuade them, and the difficulty of reading them.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="vigilance",
            ),
        ),
        migrations.AlterField(
            model_name="charactermeter",
            name="character",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="meters",
                to="conflicts.character",
                verbose_name="character",
            ),
        ),
        migrations.AlterField(
            model_name="charactermeter",
            name="counts",
            field=models.CharField(
                choices=[("down", "Down from its maximum"), ("up", "Up from 0")],
                default="down",
                max_length=20,
                verbose_name="counts",
            ),
        ),
        migrations.AlterField(
            model_name="charactermeter",
            name="name",
            field=models.CharField(max_length=120, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="charactermeter",
            name="warns",
            field=models.BooleanField(
                default=True,
                help_text="Turns critical at half, or above its maximum if it counts up.",
                verbose_name="warns",
            ),
        ),
        migrations.AlterField(
            model_name="clock",
            name="each_round",
            field=models.SmallIntegerField(
                default=0,
                help_text="Sections that it gains at every round’s end: 1 makes a countdown.",
                validators=[
                    django.core.validators.MinValueValidator(-9999),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="each round",
            ),
        ),
        migrations.AlterField(
            model_name="clock",
            name="name",
            field=models.CharField(max_length=120, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="clock",
            name="notes",
            field=models.TextField(
                blank=True, help_text="For you alone.", max_length=20000, verbose_name="notes"
            ),
        ),
        migrations.AlterField(
            model_name="clock",
            name="outcome",
            field=models.TextField(
                blank=True,
                help_text="Handed to you to narrate when it happens. Players see it only if you send it.",
                max_length=20000,
                verbose_name="outcome",
            ),
        ),
        migrations.AlterField(
            model_name="clock",
            name="position",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="Lower numbers are listed first; equal ones as they were added.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="position",
            ),
        ),
        migrations.AlterField(
            model_name="clock",
            name="scene",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="clocks",
                to="conflicts.scene",
                verbose_name="scene",
            ),
        ),
        migrations.AlterField(
            model_name="clock",
            name="waiting",
            field=models.BooleanField(
                default=False,
                help_text="Stays off stage at the start, until you bring it in.",
                verbose_name="waiting",
            ),
        ),
        migrations.AlterField(
            model_name="meter",
            name="counts",
            field=models.CharField(
                choices=[("down", "Down from its maximum"), ("up", "Up from 0")],
                default="down",
                max_length=20,
                verbose_name="counts",
            ),
        ),
        migrations.AlterField(
            model_name="meter",
            name="name",
            field=models.CharField(max_length=120, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="meter",
            name="participant",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="meters",
                to="conflicts.participant",
                verbose_name="participant",
            ),
        ),
        migrations.AlterField(
            model_name="meter",
            name="position",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="Lower numbers are listed first; equal ones as they were added.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="position",
            ),
        ),
        migrations.AlterField(
            model_name="meter",
            name="warns",
            field=models.BooleanField(
                default=True,
                help_text="Turns critical at half, or above its maximum if it counts up.",
                verbose_name="warns",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="difficulty",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The momentum needed. A social or strategic objective can suggest its own.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="difficulty",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="kind",
            field=models.CharField(
                blank=True,
                choices=conflicts.models.choices.objective_kinds,
                max_length=20,
                verbose_name="kind",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="name",
            field=models.CharField(max_length=120, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="objective",
            name="notes",
            field=models.TextField(
                blank=True, help_text="For you alone.", max_length=20000, verbose_name="notes"
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="outcome",
            field=models.TextField(
                blank=True,
                help_text="Handed to you to narrate when it happens. Players see it only if you send it.",
                max_length=20000,
                verbose_name="outcome",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="position",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="Lower numbers are listed first; equal ones as they were added.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="position",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="private",
            field=models.BooleanField(
                default=False,
                help_text="Shown only to the seated players who are on its tracks.",
                verbose_name="private",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="requires",
            field=models.PositiveSmallIntegerField(
                default=3,
                help_text="To seize victory: how many other objectives the army must achieve first.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="requires",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="scene",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="objectives",
                to="conflicts.scene",
                verbose_name="scene",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="settles",
            field=models.CharField(
                blank=True,
                choices=[
                    ("", "As usual"),
                    ("at-once", "First to arrive"),
                    ("round-end", "At a round’s end"),
                    ("each", "When every track has arrived"),
                ],
                help_text="As usual: one track at once; a race or a social objective at a round’s end.",
                max_length=20,
                verbose_name="settles",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="target",
            field=models.ForeignKey(
                blank=True,
                help_text="Whom it is aimed at, in an intrigue or a battle.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="conflicts.participant",
                verbose_name="target",
            ),
        ),
        migrations.AlterField(
            model_name="objective",
            name="waiting",
            field=models.BooleanField(
                default=False,
                help_text="Stays off stage at the start, until you bring it in.",
                verbose_name="waiting",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="actions",
            field=models.PositiveSmallIntegerField(
                default=1,
                help_text="Actions a turn.",
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="actions",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="alias",
            field=models.CharField(
                blank=True,
                help_text="What players call them until you reveal the name.",
                max_length=120,
                verbose_name="alias",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="character",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="conflicts.character",
                verbose_name="character",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="command",
            field=models.SmallIntegerField(
                blank=True,
                help_text="In a battle, the casualties that their assault causes.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="command",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="cover",
            field=models.PositiveSmallIntegerField(
                choices=[
                    (0, "In the open"),
                    (1, "Woods"),
                    (2, "Outpost"),
                    (3, "Fortress"),
                    (4, "Castle"),
                ],
                default=0,
                help_text="In a battle, lessens assaults on them.",
                verbose_name="cover",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="focus",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Suggests the difficulty of appealing to them, or of beheading them.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="focus",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="glory",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Their glory rank. In a battle, makes a commander harder to grind down.",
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
            name="initiative",
            field=models.SmallIntegerField(
                blank=True,
                help_text="The highest goes first in ranked order.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(-9999),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="initiative",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="name",
            field=models.CharField(max_length=120, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="participant",
            name="notes",
            field=models.TextField(
                blank=True,
                help_text="For you alone. In view while they act.",
                max_length=20000,
                verbose_name="notes",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="position",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="Lower numbers are listed first; equal ones as they were added.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="position",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="scene",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="participants",
                to="conflicts.scene",
                verbose_name="scene",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="side",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="participants",
                to="conflicts.side",
                verbose_name="side",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="status",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Decides a level appeal, and which skill suits.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="status",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="tactics",
            field=models.SmallIntegerField(
                blank=True,
                help_text="In a battle, makes victory harder to seize from a commander.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="tactics",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="turns",
            field=models.PositiveSmallIntegerField(
                default=1,
                help_text="Turns a round: 2 or more for a powerful foe, 0 for a companion.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(20),
                ],
                verbose_name="turns",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="vigilance",
            field=models.SmallIntegerField(
                blank=True,
                help_text="The target number to persuade them, and the difficulty of reading them.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="vigilance",
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="waiting",
            field=models.BooleanField(
                default=False,
                help_text="Stays off stage at the start, until you bring it in.",
                verbose_name="waiting",
            ),
        ),
        migrations.AlterField(
            model_name="scene",
            name="archived",
            field=models.BooleanField(
                default=False, help_text="Keeps it off your home page.", verbose_name="archived"
            ),
        ),
        migrations.AlterField(
            model_name="scene",
            name="dice",
            field=models.CharField(
                choices=conflicts.models.choices.dice,
                default="none",
                help_text="With none, you only say whether a check succeeded.",
                max_length=20,
                verbose_name="dice",
            ),
        ),
        migrations.AlterField(
            model_name="scene",
            name="initiative",
            field=models.ForeignKey(
                blank=True,
                help_text="The side that opens every round. Left empty, the first.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="conflicts.side",
                verbose_name="initiative",
            ),
        ),
        migrations.AlterField(
            model_name="scene",
            name="kind",
            field=models.CharField(
                blank=True,
                choices=conflicts.models.choices.scene_kinds,
                help_text="An intrigue always plays in free order, and a battle always alternates.",
                max_length=20,
                verbose_name="kind",
            ),
        ),
        migrations.AlterField(
            model_name="scene",
            name="name",
            field=models.CharField(
                help_text="Players see this name.", max_length=120, verbose_name="name"
            ),
        ),
        migrations.AlterField(
            model_name="scene",
            name="notes",
            field=models.TextField(
                blank=True, help_text="For you alone.", max_length=20000, verbose_name="notes"
            ),
        ),
        migrations.AlterField(
            model_name="scene",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="scenes",
                to="conflicts.table",
                verbose_name="table",
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="commander",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="conflicts.participant",
                verbose_name="commander",
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="discipline",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The army breaks when its panic exceeds this.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="discipline",
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="name",
            field=models.CharField(max_length=120, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="side",
            name="party",
            field=models.BooleanField(
                default=False,
                help_text="The players’ side. With none marked, it is the first.",
                verbose_name="party",
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="position",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="Lower numbers are listed first; equal ones as they were added.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="position",
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="scene",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="sides",
                to="conflicts.scene",
                verbose_name="scene",
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="strength",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The army is routed when its casualties exceed this.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="strength",
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="name",
            field=models.CharField(
                help_text="Players see this name.", max_length=120, verbose_name="name"
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="owner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="tables",
                to=settings.AUTH_USER_MODEL,
                verbose_name="owner",
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="seating_open",
            field=models.BooleanField(
                default=True,
                help_text="A player may take a free character of the party on their phone.",
                verbose_name="seating open",
            ),
        ),
        migrations.AlterField(
            model_name="track",
            name="everyone",
            field=models.BooleanField(
                default=False,
                help_text="Anyone who is on no other track counts here.",
                verbose_name="everyone",
            ),
        ),
        migrations.AlterField(
            model_name="track",
            name="members",
            field=models.ManyToManyField(
                blank=True,
                help_text="With no side and no members, it moves only by your hand.",
                related_name="tracks",
                to="conflicts.participant",
                verbose_name="members",
            ),
        ),
        migrations.AlterField(
            model_name="track",
            name="name",
            field=models.CharField(
                blank=True,
                help_text="Left empty, it goes by its side or its only member.",
                max_length=120,
                verbose_name="name",
            ),
        ),
        migrations.AlterField(
            model_name="track",
            name="objective",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tracks",
                to="conflicts.objective",
                verbose_name="objective",
            ),
        ),
        migrations.AlterField(
            model_name="track",
            name="position",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="Lower numbers are listed first; equal ones as they were added.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="position",
            ),
        ),
        migrations.AlterField(
            model_name="track",
            name="side",
            field=models.ForeignKey(
                blank=True,
                help_text="The whole side counts here, later arrivals too.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="conflicts.side",
                verbose_name="side",
            ),
        ),
        migrations.RunPython(replace_english_with_meaning, migrations.RunPython.noop),
    ]
