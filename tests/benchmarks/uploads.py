"""One table plays while the largest rosters and pictures arrive for another."""

import asyncio
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from html import unescape
from http.client import HTTPConnection
from io import BytesIO
from statistics import median
from urllib.parse import urlencode
from uuid import uuid4

from PIL import Image

from .report import heading, verdict
from .stage import CSRF_TOKEN, Stage
from .wire import cookie_header

LIBRARY = "/admin/conflicts/character/"
ROWS, PICTURES = 5_000, 8
SIXTY_MEGAPIXELS, LARGEST_WEBP = (7745, 7745), (5000, 5000)
BOUNDARY = uuid4().hex
PATIENCE = 300  # seconds for one answer
MOST_TAPS, PAUSE = 2_000, 0.1
# The sorts that take the most memory: their mode, size, format and options.
SORTS = {
    "60-megapixel PNGs": ("RGBA", SIXTY_MEGAPIXELS, "PNG", {"compress_level": 1}),
    "60-megapixel JPEGs": ("CMYK", SIXTY_MEGAPIXELS, "JPEG", {"progressive": True}),
    "60-megapixel WebPs": ("RGBA", SIXTY_MEGAPIXELS, "WEBP", {"lossless": True, "method": 0}),
    "25-megapixel WebPs": ("RGBA", LARGEST_WEBP, "WEBP", {"lossless": True, "method": 0}),
}


def multipart(fields):
    """Bytes are sent as files."""
    body = b""
    for name, value in fields.items():
        file, data = (
            ("; filename=a", value) if isinstance(value, bytes) else ("", str(value).encode())
        )
        head = f"--{BOUNDARY}\r\nContent-Disposition: form-data; name={name}{file}\r\n\r\n"
        body += head.encode() + data + b"\r\n"
    return body + f"--{BOUNDARY}--\r\n".encode()


def post(stage, path, fields):
    """Sends a form as a page does, and gives the status and the text of the answer."""
    fields = fields | {"once": uuid4().hex}
    if any(isinstance(value, bytes) for value in fields.values()):
        sort, body = f"multipart/form-data; boundary={BOUNDARY}", multipart(fields)
    else:
        sort, body = "application/x-www-form-urlencoded", urlencode(fields)
    headers = cookie_header(stage.gm) | {"Content-Type": sort, "X-CSRFToken": CSRF_TOKEN}
    with closing(HTTPConnection("127.0.0.1", stage.server.port, timeout=PATIENCE)) as connection:
        connection.request("POST", path, body, headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()


def play_beside(name, playing, uploads):
    """Taps until each upload has its answer, and gives those answers."""
    taps, seconds = Counter(), []
    with ThreadPoolExecutor(len(uploads)) as senders:
        sent = [senders.submit(post, *each) for each in uploads]
        while not all(each.done() for each in sent) and len(seconds) < MOST_TAPS:
            command, fields = playing.next_command()
            began = time.perf_counter()
            taps[post(playing, f"{playing.path}{command}/", fields)[0]] += 1
            seconds.append(time.perf_counter() - began)
            time.sleep(PAUSE)
    answers = [each.result() for each in sent]
    print(
        f"  {name}: answered {dict(Counter(status for status, _ in answers))}; "
        f"{len(seconds)} taps, median {median(seconds):.2f} s, worst {max(seconds):.2f} s; "
        f"peak so far {playing.server.peak_memory() // 10**6} MB"
    )
    verdict("taps that failed", len(seconds) - taps[302], 0)
    verdict("uploads that met a server error", sum(status >= 500 for status, _ in answers), 0)
    return answers


def rosters(playing, other):
    rows = "\n".join(f"Bandit {n},{40 + n % 50},30,A note on bandit {n}" for n in range(ROWS))
    upload = other, f"{LIBRARY}import/", {"uploads": f"name,HP,MP,notes\n{rows}".encode()}
    [(_, preview)] = play_beside(f"a roster of {ROWS:,}, previewed", playing, [upload])
    packed = unescape(re.search(r'name="upload"[^>]* value="([^"]+)"', preview)[1])
    save = other, f"{LIBRARY}import/", {"upload": packed, "existing": "update"}
    play_beside("the same, saved", playing, [save])


def pictures(playing, other):
    """Half are backdrops from a dashboard, and half are portraits in the admin."""
    no_meters = {"meters-TOTAL_FORMS": 0, "meters-INITIAL_FORMS": 0}
    character = {"name": "Wolf", "turns": 1, "actions": 1, **no_meters}
    forms = [(f"{other.path}backdrop/", {}), (f"{LIBRARY}add/", character)] * (PICTURES // 2)
    for name, (mode, size, format, options) in SORTS.items():
        Image.new(mode, size, (200, 40, 40, 128)).save(out := BytesIO(), format, **options)
        uploads = [(other, path, own | {"picture": out.getvalue()}) for path, own in forms]
        play_beside(f"{PICTURES} {name} at once", playing, uploads)


async def beside_play(bench):
    heading("A table plays while another's roster and pictures arrive")
    playing, other = Stage(bench.server, steps=5), Stage(bench.server, steps=5)
    for part in (rosters, pictures):
        await asyncio.to_thread(part, playing, other)
    verdict("the server's peak memory, in MB", bench.server.peak_memory() // 10**6, 800)
