"""Defines the admin as a whole: its name, and what it leaves out."""

from typing import Any

from django.contrib.admin import AdminSite
from django.contrib.admin.forms import AdminAuthenticationForm
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver
from django.utils.translation import gettext_lazy

from conflicts.models import User
from conflicts.samples.first_sign_in import translate_samples
from conflicts.views.once import safe_to_repeat
from conflicts.views.sign_in_links import use_up_links


class PasswordForm(AdminAuthenticationForm):
    def confirm_login_allowed(self, user: Any) -> None:
        """Translates the samples too, since a hosted GM's first sign-in may be by password."""
        super().confirm_login_allowed(user)
        translate_samples(user)


class PrepSite(AdminSite):
    login_form = PasswordForm
    site_header = site_title = "Tabletop"
    index_title = gettext_lazy("Admin")
    site_url = None
    enable_nav_sidebar = False

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return super().admin_view(safe_to_repeat(view), cacheable)

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """Adds what each list is for, which the front page shows."""
        apps = super().get_app_list(request, app_label)
        for entry in (entry for app in apps for entry in app["models"]):
            model = entry["model"]
            entry["about"] = getattr(self.get_model_admin(model), "about", "")
            entry["one"] = model._meta.verbose_name
        return apps

    def logout(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        """Ends any link that was made for a tablet too."""
        if request.method == "POST" and isinstance(request.user, User):
            use_up_links(request.user)
        return super().logout(request, extra_context)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """Leaves out “View on site”, which would give any GM another table's secret link."""
        return [url for url in super().get_urls() if getattr(url, "name", None) != "view_on_site"]
