import time

import pytest
from django.contrib.auth import get_user
from django.test import Client

from conflicts.models import User
from conflicts.views.sign_in_links import LIFETIME, holder_of, issue_link, use_up_links

PASSWORD = "nine lanterns adrift"


def test_fetching_a_link_signs_nobody_in_and_leaves_it_good(client, gm):
    link = issue_link(gm)
    assert f"Sign in as {gm.username}" in client.get(link).text
    assert get_user(client).is_anonymous
    assert client.post(link).url == "/"
    assert get_user(client) == gm


def test_a_link_works_once(client, gm):
    link = issue_link(gm)
    Client().post(link)
    response = client.post(link)
    assert (response.status_code, get_user(client).is_anonymous) == (403, True)
    assert "no longer works" in response.text


def test_a_second_link_in_the_same_second_works_once_too(gm):
    for _ in range(2):
        gm.refresh_from_db()
        link = issue_link(gm)
        assert [Client().post(link).status_code for _ in range(2)] == [302, 403]


def test_of_two_simultaneous_uses_one_wins(gm):
    token = issue_link(gm).split("/")[2]
    first, second = holder_of(token), holder_of(token)
    assert (use_up_links(first), use_up_links(second)) == (True, False)


def test_a_link_expires(client, gm, monkeypatch):
    link = issue_link(gm)
    later = time.time() + LIFETIME.total_seconds() + 2
    monkeypatch.setattr(time, "time", lambda: later)
    assert client.post(link).status_code == 403


def test_a_link_needs_the_csrf_token(gm):
    response = Client(enforce_csrf_checks=True).post(issue_link(gm))
    assert response.status_code == 403
    assert "This page was out of date" in response.text


def test_a_link_is_for_one_gm(client, gm, colleague):
    link = issue_link(gm).replace(f"/{gm.pk}.", f"/{colleague.pk}.")
    assert client.post(link).status_code == 403


def test_a_link_ends_with_the_account(client, gm):
    link = issue_link(gm)
    User.objects.filter(pk=gm.pk).update(is_active=False)
    assert client.post(link).status_code == 403


@pytest.mark.parametrize("token", ["x", "1", "1.2.3", "9" * 40 + ".a.b", "²", "%00"])
def test_a_mangled_link_is_refused(client, gm, token):
    assert client.get(f"/sign-in/{token}/").status_code == 403


def test_a_gm_who_is_signed_in_is_sent_home_by_an_old_link(client, gm):
    link = issue_link(gm)
    client.post(link)
    assert client.get(link).url == "/"


def test_the_first_password_needs_no_old_one_but_the_next_does(client, gm):
    gm.set_unusable_password()
    gm.save()
    client.force_login(gm)
    client.post("/password/", {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert get_user(client).check_password(PASSWORD)

    other = {"new_password1": "a different phrase", "new_password2": "a different phrase"}
    assert "old_password" in client.post("/password/", other).context["form"].errors
    client.post("/password/", {"old_password": PASSWORD, **other})
    assert get_user(client).check_password("a different phrase")


def test_a_stranger_cannot_set_a_password(client, db):
    assert client.post("/password/").url.startswith("/admin/login/")


def test_wrong_passwords_pause_only_the_address_that_sent_them(gm, settings):
    gm.set_password(PASSWORD)
    gm.save()

    def try_password(password, address):
        form = {"username": gm.username, "password": password}
        return Client(REMOTE_ADDR=address).post("/admin/login/", form)

    for _ in range(settings.AXES_FAILURE_LIMIT):
        try_password("a guess", "192.168.1.66")
    paused = try_password(PASSWORD, "192.168.1.66")
    assert paused.status_code == 429
    assert "Too many wrong passwords" in paused.text
    assert Client(REMOTE_ADDR="192.168.1.66").post(issue_link(gm)).status_code == 302
    assert try_password(PASSWORD, "192.168.1.20").status_code == 302


def test_signing_out_ends_a_link_and_says_how_to_get_back(gm, gm_client):
    link = issue_link(User.objects.get(pk=gm.pk))
    assert "start it again" in gm_client.post("/admin/logout/").text
    assert gm_client.post(link).status_code == 403
    assert "start it again" in gm_client.get("/", follow=True).text
