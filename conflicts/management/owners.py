"""Whose rows a management command works on."""

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from conflicts.models import User


def find_gm(username: str | None) -> User:
    """The GM of that name or, given none, the only GM there is."""
    gms = list(User.objects.filter(is_active=True).order_by("username"))
    if not gms:
        raise CommandError(_("There is no GM yet. Run `play` or `createsuperuser` first."))
    names = ", ".join(gm.username for gm in gms)
    if username is None:
        if len(gms) > 1:
            raise CommandError(
                _("There are several GMs. Name one with --owner: {names}.").format(names=names)
            )
        return gms[0]
    for gm in gms:
        if gm.username == username:
            return gm
    raise CommandError(
        _("There is no GM named “{name}”. The GMs are: {names}.").format(name=username, names=names)
    )
