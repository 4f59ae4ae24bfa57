"""What a phone goes through, in Chromium: its first load, and each kind of fault."""

import os
import random
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.conftest import PHONE, QUIET
from tests.browser.proxy import Proxy
from tests.serving.processes import PATIENCE

from .report import heading, verdict
from .stage import Stage

TRIALS = 5


@contextmanager
def phone_at(server, stage):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright, Proxy(server.port) as network:
        phone = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page(
            viewport=PHONE
        )
        phone.goto(network.url + stage.link)
        wait_for_state(phone, "live")
        yield phone, network


def seconds_until(phone, condition, argument):
    began = time.perf_counter()
    while not phone.evaluate(condition, argument):
        assert time.perf_counter() - began < PATIENCE
        time.sleep(0.01)
    return time.perf_counter() - began


def wait_for_state(phone, state):
    return seconds_until(phone, "s => document.documentElement.dataset.connection === s", state)


def wait_for_revision(phone, board):
    shown = "end => document.getElementById('live').dataset.stamp.endsWith(end)"
    return seconds_until(phone, shown, f".{board['revision']}")


def weight(server, samples):
    heading("The players' page, cold")
    with phone_at(server, Stage(server.port)) as (phone, network):
        phone.wait_for_load_state("networkidle")
        print(f"  KB on its socket, the first frame included: {network.socket_bytes / 1000:.1f}")
        verdict("KB over the wire, in all", (network.page_bytes + network.socket_bytes) / 1000, 50)


def recovery(server, samples):
    def move():
        return stage.laptop.send("narrate", text="Meanwhile")

    def move_unheard():
        """Plays in this process, whose channel layer the server does not share."""
        with ThreadPoolExecutor() as aside:  # Playwright keeps this thread's event loop.
            return aside.submit(stage.play, 1).result()

    def outage(begin, end, long):
        begin()
        board = move()
        if long:
            warnings.append(wait_for_state(phone, "lost"))
            time.sleep(chance.uniform(0, 4))
        end()
        return wait_for_revision(phone, board)

    def restart():
        server.process.kill()
        server.process.wait()
        board = move_unheard()
        server.start()
        return wait_for_revision(phone, board)

    def sleep():
        tools = phone.context.new_cdp_session(phone)
        tools.send("Page.setWebLifecycleState", {"state": "frozen"})
        network.freeze()
        board = move()
        time.sleep(3)
        network.mend()
        tools.send("Page.setWebLifecycleState", {"state": "active"})
        return wait_for_revision(phone, board)

    def blocked_sockets():
        network.blocks_sockets = True
        network.cut()
        network.mend()
        time.sleep(chance.uniform(1, 2))
        return wait_for_revision(phone, move())

    heading(f"Seconds until a phone is current, the worst of {TRIALS}")
    stage, chance, warnings = Stage(server.port), random.Random(6), []
    with phone_at(server, stage) as (phone, network):
        faults = {
            "a short cut": lambda: outage(network.cut, network.mend, long=False),
            "a long cut": lambda: outage(network.cut, network.mend, long=True),
            "a half-open socket": lambda: outage(network.freeze, network.mend, long=False),
            "a long freeze": lambda: outage(network.freeze, network.mend, long=True),
            "sleep": sleep,
            "a restart": restart,
            "a lost message": lambda: wait_for_revision(phone, move_unheard()),
            "blocked sockets": blocked_sockets,
        }
        for name, fault in faults.items():
            times = []
            for _ in range(TRIALS):
                time.sleep(chance.uniform(5, 6))  # until it has a sound socket again
                times.append(fault())
            verdict(name, max(times), 2)
    verdict("seconds until it says that it is cut off", max(warnings), 10)
