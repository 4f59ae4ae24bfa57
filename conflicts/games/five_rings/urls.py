from django.urls import path

from .views import new_battle

urlpatterns = [path("tables/<int:table_id>/new-battle/", new_battle, name="new-battle")]
