"""The admin as a whole: its name, and what it leaves out."""

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin  # noqa: F401  (registers Group, to be removed)
from django.contrib.auth.models import Group
from django.urls import URLPattern, URLResolver

admin.site.site_header = admin.site.site_title = "Tabletop"
admin.site.index_title = "Prep"
admin.site.site_url = None
admin.site.enable_nav_sidebar = False
admin.site.unregister(Group)

stock_urls = admin.site.get_urls


def urls_without_shortcut() -> list[URLPattern | URLResolver]:
    """“View on site” redirects to any row's page, whoever owns it. A table's is its secret link."""
    return [url for url in stock_urls() if getattr(url, "name", None) != "view_on_site"]


admin.site.get_urls = urls_without_shortcut  # type: ignore[method-assign]
