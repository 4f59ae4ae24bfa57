"""The admin as a whole: its name, and what it leaves out."""

from django.contrib.admin import AdminSite
from django.contrib.admin.apps import AdminConfig
from django.urls import URLPattern, URLResolver
from django.utils.translation import gettext_lazy


class PrepSite(AdminSite):
    site_header = site_title = "Tabletop"
    index_title = gettext_lazy("Prep")
    site_url = None
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """“View on site” leads to any row's page, whoever owns it. A table's is its secret link."""
        return [url for url in super().get_urls() if getattr(url, "name", None) != "view_on_site"]


class PrepSiteConfig(AdminConfig):
    default_site = "tabletop.admin.PrepSite"
