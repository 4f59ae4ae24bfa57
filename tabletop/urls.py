from django.contrib import admin
from django.urls import include, path

from . import views

urlpatterns = [
    path("admin/", admin.site.urls),
    path("health/", views.health, name="health"),
    path("password/", views.set_password, name="set-password"),
    path("sign-in/<token>/", views.sign_in, name="sign-in"),
    path("", include("conflicts.urls")),
]
