"""Stands for someone at a browser, who waits for what they are looking for."""

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.serving.processes import PATIENCE

# The page ignores a second tap, and one on a control that has just moved, for under 500 ms.
IS_READY_FOR_A_TAP = """(() => {
    if (!window.stirredAt) {
        const stir = () => (window.stirredAt = performance.now());
        for (const name of ["click", "tabletop:frame"]) addEventListener(name, stir, true);
        stir();
    }
    return document.readyState === "complete" && performance.now() - stirredAt > 500
        && !document.querySelector(".htmx-request, .htmx-settling");
})()"""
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
        """Finds a control by the start of its label or of its words."""
        named = f'starts-with(@aria-label, "{name}") or starts-with(normalize-space(), "{name}")'
        path = f"(//a | //button | //input | //summary)[{named}]"
        return self.until(lambda: self.driver.find_element(By.XPATH, path), f"No control {name!r}")

    def tap(self, name):
        def click():
            self.control(name)
            self.until(lambda: self.evaluate(IS_READY_FOR_A_TAP), "The page is never still")
            self.control(name).click()
            return True

        self.until(click, f"Cannot tap {name!r}")
