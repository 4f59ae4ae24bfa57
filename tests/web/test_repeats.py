"""A form that is sent twice acts once."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from threading import Barrier

import pytest
from django.db import connection

from conflicts.models import Scene

from .cast import HTMX


def test_a_command_with_the_same_key_acts_once_and_answers_alike(fight):
    first = fight.do("add", line="Wolf", once="k1")
    assert fight.do("add", line="Wolf", once="k1") == first
    fight.do("add", line="Wolf", once="k2")
    fight.do("add", line="Bat", once="k2")
    assert [each["name"] for each in fight.board["participants"]][4:] == ["Wolf", "Wolf 2", "Bat"]


def test_a_script_that_sends_no_key_acts_each_time(fight):
    for _ in range(2):
        fight.do("tick", clock="Roof", by=1)
    assert fight["Roof"]["filled"] == 2


def test_a_form_that_was_refused_can_be_sent_again(fight):
    fight.refused(409, "contribute", objective="Douse", success=True, once="k")
    fight.do("take-turn", participant="Aiko")
    fight.do("contribute", objective="Douse", success=True, once="k")
    assert fight["Douse/Everyone"]["momentum"] == 1
    for _ in range(2):
        fight.refused(400, "tick", clock="Roof", by="two", once="k")


@pytest.mark.django_db(transaction=True)
def test_twins_that_arrive_together_make_one_scene_and_lead_to_it(gm_client, table):
    together = Barrier(2)

    def send(client):
        together.wait()
        answer = client.post(f"/tables/{table.pk}/quick-scene/", {"once": "k"})
        connection.close()
        return answer.url

    with ThreadPoolExecutor(2) as pool:
        urls = list(pool.map(send, [gm_client, copy(gm_client)]))
    assert urls == [Scene.objects.get().get_absolute_url()] * 2


def test_every_form_that_a_page_leads_to_has_a_key_of_its_own(fight):
    fight.arrange("recruit")
    fight.arrange("players-act")
    fight.do("take-turn", participant="Aiko")
    phone, keys = fight.phone("Aiko"), []
    for client, start in [
        (fight.client, "/"),
        (fight.client, fight.route),
        (phone.client, phone.route),
    ]:
        pages = [start]
        for address in pages:
            page = client.get(address).text
            links = re.findall(r'hx-get="([^"]+)"', page)
            pages += {link.replace("&amp;", "&") for link in links} - set(pages)
            for form in re.findall(r'<form[^>]*method="post".*?</form>', page, re.DOTALL):
                keys += re.findall(r'name="once" value="([^"]+)"', form) or [form]
    assert len(keys) > 100
    assert [key for key in keys if key.startswith("<form")] == []
    assert len(set(keys)) == len(keys)


def test_a_frame_that_many_share_holds_no_key(fight):
    assert 'name="once"' not in fight.client.get(fight.route, headers=HTMX).text
