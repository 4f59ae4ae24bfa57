from typing import Any

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from conflicts.live.consumers import (
    BigScreenConsumer,
    DashboardConsumer,
    PhoneConsumer,
    ScreenConsumer,
)


def _view(consumer: type[ScreenConsumer]) -> Any:
    """Channels routes with Django's patterns, whose types know only of views."""
    return consumer.as_asgi()


websocket_urlpatterns: list[Any] = [
    path("ws/scenes/<int:scene_id>/", _view(DashboardConsumer)),
    path("ws/t/<slug:code>/", _view(PhoneConsumer)),
    path("ws/watch/<slug:code>/", _view(BigScreenConsumer)),
    re_path("", _view(ScreenConsumer)),
]

application = CookieMiddleware(URLRouter(websocket_urlpatterns))
