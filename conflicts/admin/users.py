"""Lets a superuser add GMs and set their passwords."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserCreationForm
from django.contrib.auth.models import Group
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.models import User

from .base import OnePermission

# Owning a row is the only permission, so groups would grant nothing.
admin.site.unregister(Group)


class NewPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    """Sets a GM's password. It offers no way to do without one, since nothing else signs in."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.pop("usable_password", None)


@admin.register(User)
class GMAdmin(OnePermission, UserAdmin[User]):
    """Superusers add GMs here. A GM who leaves is made inactive, so their scenes are kept."""

    about = gettext_lazy("The GMs who can sign in here.")
    fieldsets = [(None, {"fields": ["username", "password", "is_active", "is_superuser"]})]
    add_form, change_password_form = UserCreationForm, NewPasswordForm
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2"]})]
    list_display = ["username", "is_active", "is_superuser", "last_login"]
    list_filter = ["is_active"]
    search_fields = ["username"]
    filter_horizontal = []

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "is_superuser":
            kwargs["help_text"] = _("May add GMs and set their passwords.")
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        """Keeps a superuser from locking themselves out."""
        return ["is_active", "is_superuser"] if obj == request.user else []

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True
        super().save_model(request, obj, form, change)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and request.user.is_superuser

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False
