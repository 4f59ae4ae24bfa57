from typing import Any

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from conflicts.live import consumers

websocket_urlpatterns: list[Any] = [
    path("ws/scenes/<int:scene_id>/", consumers.DashboardConsumer.as_asgi()),
    path("ws/t/<slug:code>/", consumers.PhoneConsumer.as_asgi()),
    path("ws/watch/<slug:code>/", consumers.BigScreenConsumer.as_asgi()),
    re_path("", consumers.ScreenConsumer.as_asgi()),
]

application = CookieMiddleware(URLRouter(websocket_urlpatterns))
