"""A table is set up in one language, and watched in another."""

from playwright.sync_api import expect

from conflicts.models import Table

from .hands import tap


def test_a_phone_reads_the_defaults_in_its_own_language(new_gm_page, new_phone):
    page, phone = new_gm_page(locale="pt-BR"), new_phone(locale="it")
    page.goto("/")
    page.locator("[value=five-rings]").check()
    page.locator("[name=joining]").fill("Aiko anéis 2 3 3 2 2, Bren")
    page.locator(".first-run .primary").dblclick()
    expect(page.locator(".person").first).to_contain_text("Fadiga 0/12", use_inner_text=True)
    tap(page, "Cena rápida")
    phone.goto(Table.objects.get().get_absolute_url())
    expect(phone.get_by_role("heading", name="Eroi", exact=True)).to_be_visible()
    expect(phone.get_by_text("Stanchezza").first).to_be_visible()
    expect(phone.locator("body")).not_to_contain_text("Fadiga")
