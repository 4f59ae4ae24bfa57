import gc
import os
import sys

import django
from channels.routing import ProtocolTypeRouter

from .gate import Gate
from .static_files import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tabletop.settings")
django.setup(set_prefix=False)

# These import models, so they wait until Django is set up.
from conflicts.live.routing import application as sockets  # noqa: E402

from .handler import Handler  # noqa: E402

pages = with_static_files(Handler())
application = Gate(ProtocolTypeRouter({"http": pages, "websocket": sockets}))

# While a thread is busy, each event on a socket waits this long for Python's lock. At the usual
# 5 ms the loop accepts only some 30 connections a second, and a crowd never gets in.
sys.setswitchinterval(0.0003)
# What is loaded by now stays, so the collector need not pause to walk through it.
gc.freeze()
