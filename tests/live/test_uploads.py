"""Uploads queue for a thread of their own."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Event

import pytest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image

from conflicts.admin import library_import
from tabletop.handler import REQUESTS, UPLOADS
from tests.pictures.drawing import plain, upload
from tests.serving.processes import PATIENCE, eventually


@pytest.mark.parametrize("sort", ["pictures", "rosters"])
def test_more_uploads_than_there_are_threads_hold_up_no_command(monkeypatch, laptop, sort):
    path, fields, module, reader, status = {
        "pictures": (f"{laptop.path}backdrop/", {"picture": upload(plain())}, Image, "open", 302),
        "rosters": (
            "/admin/conflicts/character/import/",
            {"rows": "name\nBandit"},
            library_import,
            "open_files",
            200,
        ),
    }[sort]
    body, freed, read = encode_multipart(BOUNDARY, fields), Event(), getattr(module, reader)
    monkeypatch.setattr(module, reader, lambda *args, **kw: freed.wait() and read(*args, **kw))

    def send():
        with closing(HTTPConnection("127.0.0.1", laptop.port, timeout=PATIENCE)) as connection:
            headers = laptop.headers | {"Content-Type": MULTIPART_CONTENT}
            connection.request("POST", path, body, headers)
            return connection.getresponse().status

    count = REQUESTS.threads + 2
    with ThreadPoolExecutor(count) as crowd:
        uploads = [crowd.submit(send) for _ in range(count)]
        try:
            eventually(lambda: UPLOADS.jobs == count)
            laptop.send("narrate", text="Arrows fall")
        finally:
            freed.set()
    assert [each.result() for each in uploads] == [status] * count
