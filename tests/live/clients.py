"""A GM's laptop and a socket's reader, as seen from outside the server."""

import json
import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from django.conf import settings

from tests.serving.processes import PATIENCE

CSRF_TOKEN = "t" * 32

SKIRMISH = {
    "name": "Ambush at the ford",
    "notes": "The ferryman is a spy.",
    "sides": [
        {"name": "Heroes", "participants": ["Aiko", "Bren"]},
        {"name": "Raiders", "participants": ["Captain", {"name": "Troll", "waiting": True}]},
    ],
}


class Remote:
    """Sends one scene's commands over HTTP."""

    def __init__(self, port, path, session):
        self.port, self.path = port, path
        cookies = {settings.SESSION_COOKIE_NAME: session, settings.CSRF_COOKIE_NAME: CSRF_TOKEN}
        self.headers = {
            "Accept": "application/json",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "X-CSRFToken": CSRF_TOKEN,
        }

    def attempt(self, command, **fields):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("POST", f"{self.path}{command}/", urlencode(fields), self.headers)
            response = connection.getresponse()
            return response.status, json.loads(response.read())

    def send(self, command, **fields):
        status, board = self.attempt(command, **fields)
        assert status == 200, board
        return board


def read_until(socket, text):
    """Every message up to the first that holds `text`."""
    messages = [socket.recv(PATIENCE)]
    while text not in messages[-1]:
        messages.append(socket.recv(PATIENCE))
    return messages


def stamp_of(frame):
    table, scene = re.search(r'data-stamp="(\d+)\.(\d+)"', frame).groups()
    return int(table), int(scene)


def wait_for_checks(socket, count=3):
    """Returns once the socket's hub has checked the database `count` more times."""
    for number in range(count):
        socket.send(f"beat {number}")
        read_until(socket, f"beat {number}")
