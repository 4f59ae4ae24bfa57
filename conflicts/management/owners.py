"""Whose rows a management command works on."""

from django.core.management.base import CommandError

from conflicts.models import User


def find_gm(username: str | None) -> User:
    """The GM of that name or, given none, the only GM there is."""
    gms = list(User.objects.filter(is_active=True).order_by("username"))
    if not gms:
        raise CommandError("There is no GM yet. Run `play` or `createsuperuser` first.")
    names = ", ".join(gm.username for gm in gms)
    if username is None:
        if len(gms) > 1:
            raise CommandError(f"There are several GMs. Name one with --owner: {names}.")
        return gms[0]
    for gm in gms:
        if gm.username == username:
            return gm
    raise CommandError(f"There is no GM named “{username}”. The GMs are: {names}.")
