"""Signs a GM in by a link, and sets their password."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from conflicts.models import User
from conflicts.samples.first_sign_in import translate_samples

from .sign_in_links import holder_of, use_up_links


@never_cache
def sign_in(request: HttpRequest, token: str) -> HttpResponse:
    """Uses the link up only on a POST, since link previews and QR scanners fetch it unasked."""
    gm = holder_of(token)
    if gm and request.method != "POST":
        return render(request, "account/sign_in.html", {"gm": gm})
    if gm and use_up_links(gm):
        translate_samples(gm)
        login(request, gm, backend="django.contrib.auth.backends.ModelBackend")
    if request.user.is_authenticated:
        return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "account/link_expired.html", status=403)


@sensitive_post_parameters()
@never_cache
@login_required
def set_password(request: HttpRequest) -> HttpResponse:
    gm = request.user
    assert isinstance(gm, User)
    form_class = PasswordChangeForm if gm.has_usable_password() else SetPasswordForm
    form = form_class(gm, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/set_password.html", {"form": form})
    update_session_auth_hash(request, form.save())
    messages.success(
        request, _("Your password is set. Your username is {name}.").format(name=gm.username)
    )
    return redirect(settings.LOGIN_REDIRECT_URL)
