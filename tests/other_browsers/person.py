"""Someone at a browser, who waits for what they are looking for."""

import time

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.serving.processes import PATIENCE

# The page ignores a second tap, and one on a control that has just moved, for less than this.
SECONDS_BETWEEN_TAPS = 0.5
WHILE_THE_PAGE_CHANGES = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


class Person:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def open(self, path):
        self.driver.get(self.server + path)

    def until(self, condition, failure):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, WHILE_THE_PAGE_CHANGES)
        return wait.until(lambda driver: condition(), failure)

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def sees(self, text, within="body"):
        read = "document.querySelector(arguments[0])?.textContent.replace(/\\s+/g, ' ') ?? ''"
        self.until(lambda: text in self.evaluate(read, within), f"No {text!r} in {within}")

    def control(self, name):
        """By the start of its label or of its words."""
        named = f'starts-with(@aria-label, "{name}") or starts-with(normalize-space(), "{name}")'
        path = f"(//a | //button | //input | //summary)[{named}]"
        return self.until(lambda: self.driver.find_element(By.XPATH, path), f"No control {name!r}")

    def tap(self, name):
        def click():
            self.control(name)
            self.until(lambda: self.evaluate("!document.querySelector('.htmx-request')"), "Busy")
            time.sleep(SECONDS_BETWEEN_TAPS)
            self.control(name).click()
            return True

        self.until(click, f"Cannot tap {name!r}")
