"""Runs in the `manage.py shell` of any release, so it imports nothing but Django.

It sets tables up through commands and routes, and can play while the server is down.
"""

import json
import sys
from io import StringIO

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import connection
from django.test import Client

gm = Client()


def session():
    return gm.cookies[settings.SESSION_COOKIE_NAME].value


def import_scene(file, table):
    call_command("import_scene", file, table=table, stdout=(output := StringIO()))
    return output.getvalue().strip()


def page(path):
    return gm.get(path).text


def board(path):
    return gm.get(path, headers={"Accept": "application/json"}).json()


def post(path, fields=None, cookies=None):
    """As the GM or, with its cookies, as a phone."""
    client = Client() if cookies else gm
    client.cookies.load(cookies or {})
    answer = client.post(path, fields)
    assert answer.status_code == 302, (path, answer.status_code, answer.text)


def database_size():
    query = {
        "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        "postgresql": "SELECT pg_database_size(current_database())",
    }
    with connection.cursor() as cursor:
        cursor.execute(query[connection.vendor])
        return cursor.fetchone()[0]


def serve():
    """Answers each line, which names one of the functions above and gives its arguments."""
    gm.force_login(get_user_model().objects.get(), "django.contrib.auth.backends.ModelBackend")
    for line in sys.stdin:
        function, *arguments = json.loads(line)
        result = globals()[function](*arguments)
        connection.close()  # An open one would spare the server some of its work.
        print(json.dumps(result), flush=True)
