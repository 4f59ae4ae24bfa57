import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from .gate import Gate
from .static_files import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tabletop.settings")
pages = with_static_files(get_asgi_application())

# Consumers import models, so this waits until Django is set up.
from conflicts.live.routing import application as sockets  # noqa: E402

application = Gate(ProtocolTypeRouter({"http": pages, "websocket": sockets}))
