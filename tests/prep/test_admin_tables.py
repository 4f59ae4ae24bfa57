from conflicts.models import Character, Seat
from conflicts.store import tables

from .pages import Page


def test_a_new_table_takes_its_party_in_one_entry(gm, gm_client):
    known = Character.objects.create(owner=gm, name="Aiko")
    Page(gm_client, "/admin/conflicts/table/add/").save(
        {"name": "Fridays", "joining": "aiko, Bren"}
    )
    party = gm.tables.get(name="Fridays").party.all()
    assert [one.name for one in party] == ["Aiko", "Bren"]
    assert party[0] == known


def test_leaving_the_party_frees_the_seat(gm_client, table, party):
    Seat.objects.create(table=table, character=party[0], phone="a")
    Page(gm_client, table).save({"leaving": party[0].pk})
    assert (list(table.party.all()), table.seats.count()) == ([party[1]], 0)
    assert Character.objects.count() == 2


def test_an_old_page_leaves_what_the_dashboard_changed(gm_client, table, skirmish):
    page = Page(gm_client, table)
    tables.table_changed(table.pk, seating_open=False, showing=skirmish, code="new")
    page.save({"players_act": "on"})
    table.refresh_from_db()
    assert (table.players_act, table.seating_open) == (True, False)
    assert (table.showing, table.code, table.revision) == (skirmish, "new", 2)
