import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import Host, chromium_options, wait_until_ready

PHONE = {"width": 390, "height": 844}


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**chromium_options(playwright))


@pytest.fixture
def new_page(browser):
    """Opens a blank phone-sized page with storage of its own; takes Playwright's context options.

    The offline cache and the snapshot cost seconds, so ask for them with `service_workers="allow"`.
    An uncaught error or a breach of the security policy fails the test, unless it clears
    `page.errors`.
    """
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(**options):
        defaults = {"viewport": PHONE, "locale": "en-GB", "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.on("console", note_breach)
        page = context.new_page()
        page.errors = errors
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def open_game(new_page, host):
    """Opens the game and waits for Python. `storage` is put into localStorage once, beforehand."""

    def open_page(storage=None, **options):
        if storage:
            items = [{"name": name, "value": value} for name, value in storage.items()]
            origin = {"origin": f"http://127.0.0.1:{host.port}", "localStorage": items}
            options["storage_state"] = {"cookies": [], "origins": [origin]}
        page = new_page(**options)
        page.goto(host.url)
        return wait_until_ready(page)

    return open_page


@pytest.fixture
def page(open_game):
    """The game on a first visit, ready for input."""
    return open_game()
