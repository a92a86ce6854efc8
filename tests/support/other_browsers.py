"""Firefox and WebKit, driven by Selenium, with enough of Playwright's page for a `Tapper` to play in them."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support.needs import missing
from support.sitting import DOUBLE_TAP_SECONDS, Tapper

# Selenium must fetch no driver and report to nobody.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

# Where .ci/run puts geckodriver and the oldest Firefox that Kibic supports.
OLD_FIREFOX = Path(os.environ.get("KIBIC_OLD_FIREFOX", Path(__file__).parents[2] / "build/firefox")) / "bin"
# Mesa's software OpenGL can crash WebKit's page in mid-game.
WITHOUT_OPENGL = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(`CSP: ${event.blockedURI}`));"""


def _program(*names):
    found = next(filter(None, (shutil.which(str(name)) for name in names)), None)
    return found or missing(f"{names[0]} is not installed")


@contextmanager
def firefox(*binaries):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program(*binaries)
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(_program("geckodriver", OLD_FIREFOX / "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))
    options.add_argument("--automation")
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | WITHOUT_OPENGL | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


OTHER_BROWSERS = {
    "firefox-115": lambda: firefox(OLD_FIREFOX / "FirefoxApp/firefox"),
    "firefox": lambda: firefox("firefox-esr", "firefox"),
    "webkit": webkit,
}


class SeleniumPage:
    def __init__(self, driver):
        self.driver = driver

    def eval_on_selector_all(self, selector, function):
        script = f"return ({function})([...document.querySelectorAll(arguments[0])])"
        return self.driver.execute_script(script, selector)

    def is_visible(self, selector):
        return self.eval_on_selector_all(selector, "all => all.some((one) => one.getClientRects().length)")

    def inner_text(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector).text

    def wait_for_selector(self, selector, state="visible"):
        wait = WebDriverWait(self.driver, 30, 0.05)
        wait.until(lambda _: self.is_visible(selector) == (state == "visible"), f"{selector} is not {state}")

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)


class SeleniumTapper(Tapper):
    """Opens a staged table as the person in seat 0."""

    def __init__(self, driver, server, table):
        super().__init__(SeleniumPage(driver))
        self._address = f"{server.url}/api/tables/{table.id}"
        self._http = httpx.Client(headers={"Authorization": f"Bearer {table.tokens[0]}"}, trust_env=False)
        driver.get(f"{server.url}/offline")
        driver.add_cookie({key: table.cookies[0][key] for key in ("name", "value")})
        driver.get(table.url)
        driver.execute_script(NOTE_ERRORS)
        self.page.wait_for_selector(".board .seat")

    def ask(self, action="", body=None):
        return self._http.request("GET" if body is None else "POST", self._address + action, json=body).json()

    def press(self, selector):
        # Firefox 115 has no :has(), and a tap on what a button holds is as good.
        if ":has(" in selector:
            selector = selector.replace(":has(", " ").removesuffix(")")
        time.sleep(DOUBLE_TAP_SECONDS)
        self.page.wait_for_selector(selector)
        moving = [ElementClickInterceptedException, StaleElementReferenceException]
        WebDriverWait(self.page.driver, 10, 0.1, moving).until(
            lambda driver: driver.find_element(By.CSS_SELECTOR, selector).click() is None
        )
