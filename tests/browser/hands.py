"""What a person does on a page."""

from concurrent.futures import ThreadPoolExecutor

from django.db import connections
from playwright.sync_api import expect

expect.set_options(timeout=15_000)

DOUBLE_TAP_MILLISECONDS = 400
OVERFLOWING = """[...document.querySelectorAll("html, .stage, .goals")]
    .filter((box) => box.scrollHeight + box.scrollWidth > box.clientHeight + box.clientWidth + 1)
    .map((box) => box.className)"""
# A frame may move a control just as it is tapped. The page then asks for another tap.
TAP_AGAIN_IF_ASKED = """(control) => {
    const again = () => setTimeout(() => control.click(), 400);
    const stop = () => setTimeout(() => document.removeEventListener("tabletop:missed", again));
    document.addEventListener("tabletop:missed", again);
    addEventListener("click", stop, { once: true, capture: true });
}"""


def press(control):
    control.evaluate(TAP_AGAIN_IF_ASKED)
    control.click()


def tap(page, name, exact=True):
    """Taps a command's button, and waits for its answer and for the double-tap guard."""
    with page.expect_response(lambda answer: answer.request.method == "POST"):
        press(page.get_by_role("button", name=name, exact=exact))
    page.wait_for_timeout(DOUBLE_TAP_MILLISECONDS)


def follow(page, name):
    press(page.get_by_role("link", name=name))


def headline(page):
    return page.locator("#turn h2, #now h2")


def join(gm_page, phone, seat=None, at=""):
    phone.goto(at + gm_page.get_by_role("link", name="Players’ view").get_attribute("href"))
    if seat:
        tap(phone, f"I am {seat}")
        asked = phone.get_by_text(f"Asked the GM for {seat}")
        expect(asked.or_(phone.locator(".seats-picker.seated"))).to_be_attached()
        if asked.count():  # The seat has a secret, or has been held.
            tap(gm_page, "Hand it over")
    return phone


def start(page, scene):
    page.goto(scene.get_absolute_url())
    tap(page, "Start")


class Aside:
    """Django's client, in another thread, since Playwright keeps this one's event loop."""

    def __init__(self, client):
        self.client = client

    def __getattr__(self, method):
        def call(*args, **options):
            with ThreadPoolExecutor(1) as thread:
                answer = thread.submit(getattr(self.client, method), *args, **options)
                thread.submit(connections.close_all)
                return answer.result()

        return call
