"""Starts the installed Firefox and WebKit under Selenium. Playwright drives only its own builds."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import installed
from tests.browser.marionette import Marionette

WIDTH, HEIGHT = 500, 900


@contextmanager
def firefox():
    """Yields a Selenium driver of a headless Firefox with a new profile."""
    # With port 0, Firefox finds a free one and writes it into the profile.
    preferences = {"marionette.port": 0, "network.proxy.type": 0, "intl.accept_languages": "en"}
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = (f'user_pref("{name}", {json.dumps(to)});' for name, to in preferences.items())
        Path(profile, "user.js").write_text("\n".join(lines))
        command = [installed("firefox-esr", "firefox"), "--marionette", "--profile", profile]
        window = ["--headless", f"--width={WIDTH}", f"--height={HEIGHT}"]
        with subprocess.Popen([*command, *window]) as browser:
            try:
                port_file = Path(profile, "MarionetteActivePort")
                port = WebDriverWait(port_file, 120, 0.1, [OSError]).until(Path.read_text)
                options = webdriver.FirefoxOptions()
                with webdriver.Remote(Marionette(int(port)), options=options) as driver:
                    driver.file_detector = UselessFileDetector()
                    yield driver
            finally:
                browser.terminate()


@contextmanager
def webkit():
    """Yields a Selenium driver of WebKitGTK's MiniBrowser."""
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
    """Starts an X server and yields its display, since WebKitGTK cannot run headless."""
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
