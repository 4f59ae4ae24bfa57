"""Makes one-time sign-in links, so that a GM needs no password."""

from datetime import timedelta

from django.core.signing import BadSignature, TimestampSigner
from django.urls import reverse
from django.utils import timezone

from conflicts.models import User

LIFETIME = timedelta(minutes=10)


def issue_link(user: User) -> str:
    """Returns a path that signs this GM in. It ends with their next sign-in, by any means."""
    return reverse("sign-in", args=[signer_for(user).sign(str(user.pk))])


def holder_of(token: str) -> User | None:
    """Returns the GM whom the token would sign in, if it is still good."""
    try:
        user = User.objects.get(pk=int(token.partition(".")[0]), is_active=True, is_staff=True)
        signer_for(user).unsign(token, max_age=LIFETIME)
    except (ValueError, User.DoesNotExist, BadSignature):
        return None
    return user


def use_up_links(user: User) -> bool:
    """Returns True for only one of several requests that bring a link at the same moment."""
    unchanged = User.objects.filter(pk=user.pk, last_login=user.last_login)
    return unchanged.update(last_login=timezone.now()) == 1


def signer_for(user: User) -> TimestampSigner:
    last_sign_in = user.last_login and user.last_login.timestamp()
    return TimestampSigner(sep=".", salt=f"sign-in {last_sign_in} {user.password}")
