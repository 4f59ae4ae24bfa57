"""Runs Chromium through Playwright, against the real server."""

import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import Error, sync_playwright

from .hands import new_context

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 640}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The headless shell draws the same pages for half the CPU, since it has no windows to prepare.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUMS)), None)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package")
def browser():
    found = find_chromium()
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop running in this thread, which Django takes for a mistake.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        if not found and not Path(playwright.chromium.executable_path).exists():
            missing = pytest.fail if os.environ.get("CI") else pytest.skip
            missing("No browser: install Chromium, or set CHROMIUM to its path.")
        try:
            chromium = playwright.chromium.launch(executable_path=found, args=QUIET)
        except Error as error:
            pytest.fail(f"Chromium did not start: {error}")
        yield chromium
        chromium.close()


@pytest.fixture
def server(browser, port):
    return f"http://127.0.0.1:{port}"


@pytest.fixture
def new_page(browser, server):
    """Opens a browser of its own. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        contexts.append(new_context(browser, base_url=server, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def new_gm_page(new_page, server, gm_client):
    def open_page(**options):
        page = new_page(**{"viewport": LAPTOP, **options})
        name = settings.SESSION_COOKIE_NAME
        cookie = {"name": name, "value": gm_client.cookies[name].value, "url": server}
        page.context.add_cookies([cookie])
        return page

    return open_page


@pytest.fixture
def gm_page(new_gm_page):
    return new_gm_page()


@pytest.fixture
def new_phone(new_page):
    return lambda **options: new_page(viewport=PHONE, has_touch=True, is_mobile=True, **options)


@pytest.fixture
def look():
    """Saves a screenshot in the folder that SCREENSHOTS names, if it names one."""

    def save(page, name):
        if folder := os.environ.get("SCREENSHOTS"):
            # Hiding the caret leaves a style attribute, which the page's policy refuses to copy.
            page.screenshot(path=Path(folder) / f"{name}.png", caret="initial")

    return save
