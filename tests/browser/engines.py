"""Firefox and WebKit, as installed, under Selenium: Playwright drives only its own builds."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.browser.harness import installed

WIDTH, HEIGHT = 500, 900


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    for argument in ("-headless", f"--width={WIDTH}", f"--height={HEIGHT}"):
        options.add_argument(argument)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("intl.accept_languages", "en")
    with webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = installed(
        *map(str, Path("/usr/lib").glob("*/webkit*/MiniBrowser")), "MiniBrowser"
    )
    options.add_argument("--automation")
    with virtual_screen() as display:
        env = {"DISPLAY": display, "LANGUAGE": "en", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=os.environ | env)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield driver


@contextmanager
def virtual_screen():
    """WebKitGTK cannot run headless."""
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
