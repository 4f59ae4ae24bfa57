"""A GM signs in with a password, so their pages offer no other way."""

import pytest

from conflicts.models import User

PASSWORD = dict.fromkeys(["password1", "password2"], "a long way to the sea")


@pytest.mark.parametrize("page", ["add", "{pk}/password"])
def test_a_password_is_all_that_is_asked_for(gm, colleague, gm_client, page):
    User.objects.filter(pk=gm.pk).update(is_superuser=True)
    colleague.set_password("an older one")
    colleague.save()
    address = f"/admin/conflicts/user/{page.format(pk=colleague.pk)}/"
    text = gm_client.get(address).text
    assert ("LDAP" in text, "password-based" in text.lower()) == (False, False)
    assert "This field is required" in gm_client.post(address, {"username": "noor"}).text
    gm_client.post(address, {"username": "noor", **PASSWORD})
    assert User.objects.latest("pk").check_password(PASSWORD["password1"])
