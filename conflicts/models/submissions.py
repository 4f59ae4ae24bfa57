from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """Records a form that was acted on, so that it does nothing if it is sent again."""

    fingerprint = models.CharField(max_length=64, unique=True)
    led_to = models.TextField(blank=True)
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.fingerprint
