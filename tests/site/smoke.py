"""`python -m tests.site.smoke DIR` fails unless that site plays a whole game offline."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import Host, chromium_options, wait_until_settled
from tests.browser.hurried import finish_across_a_reload
from tests.site.visits import go_offline
from wette.site.files import read_folder

if __name__ == "__main__":
    with sync_playwright() as playwright, Host(read_folder(Path(sys.argv[1]))) as host:
        page = playwright.chromium.launch(**chromium_options(playwright)).new_page()
        page.goto(host.url)
        assert wait_until_settled(page)
        go_offline(page, host)
        finish_across_a_reload(page, rounds=1)
    print("The site plays a whole game offline.")
