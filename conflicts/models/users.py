from django.contrib.auth.models import AbstractUser
from django.utils.translation import gettext_lazy as _


class User(AbstractUser):
    """Only a game master has an account. Players need none."""

    class Meta:
        verbose_name, verbose_name_plural = _("GM"), _("GMs")
