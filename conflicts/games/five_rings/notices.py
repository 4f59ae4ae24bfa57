"""Tells a GM, on the home page, what an upgrade has changed in their Five Rings heroes."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from conflicts.models.notices import MendedHero


def tell_of_upgrades(request: HttpRequest) -> None:
    mended = MendedHero.objects.for_gm(request.user).filter(left_out="")
    if names := sorted(mended.values_list("character__name", flat=True)):
        news = _(
            "These heroes still had a Fatigue, Strife or Void Points maximum that Tabletop had "
            "filled in. It now follows their rings: {names}."
        )
        messages.info(request, news.format(names=", ".join(names)))
        mended.delete()
