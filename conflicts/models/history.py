"""Play as it is stored. Only `conflicts.store.steps` writes these rows."""

from uuid import uuid4

from django.db import models
from django.db.models import OuterRef
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Progress(models.Model):
    """Where a scene stands. It has a row of its own, so that no admin form can save over it."""

    scene = models.OneToOneField("Scene", models.CASCADE, primary_key=True)
    # The number of the step in force; 0 is prep. Later steps are there to be redone.
    cursor = models.PositiveIntegerField(default=0)
    revision = models.PositiveBigIntegerField(default=0)
    # New with every change, and never used twice, even if the change is rolled back. So a process
    # can keep what it has read of a version.
    version = models.UUIDField(default=uuid4)
    played_at = models.DateTimeField(null=True)
    rewound_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = verbose_name_plural = _("place in play")

    def __str__(self) -> str:
        return f"Step {self.cursor}"


class Step(models.Model):
    """One command: the play that it left, and the events that led there. It never changes."""

    scene = models.ForeignKey("Scene", models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    play = models.JSONField()
    events = models.JSONField()
    taken_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("step of play")
        verbose_name_plural = _("steps of play")
        constraints = [
            models.UniqueConstraint(fields=["scene", "number"], name="one_step_a_number")
        ]

    def __str__(self) -> str:
        return f"Step {self.number}"

    @classmethod
    def in_force(cls) -> "models.QuerySet[Step]":
        """The step at each scene's cursor, for a subquery on scenes."""
        return cls.objects.filter(scene=OuterRef("pk"), number=OuterRef("progress__cursor"))
