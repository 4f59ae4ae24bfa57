from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """A game master. Players have no account."""

    class Meta:
        verbose_name = "GM"
