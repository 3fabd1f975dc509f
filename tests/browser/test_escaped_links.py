"""Following a shared link whose "#" has become "%23"."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Host, wait_until_ready, wait_until_settled
from tests.browser.playing import saved, tap
from tests.site.visits import go_offline
from tests.tables import NAMES, new_game, played
from wette.formats.identity import received
from wette.formats.links import game_fragment

GAME = played(new_game(NAMES), 4)
FRAGMENT = game_fragment(GAME)


def expect_the_game(page, address):
    tap(wait_until_ready(page), "play-on")
    assert (saved(page), page.url) == (received(GAME), address)


def test_on_a_first_visit_the_hosts_404_page_opens_it(new_page, host):
    page = new_page()
    page.goto(f"{host.url}%23{FRAGMENT}", wait_until="commit")
    expect_the_game(page, host.url)


def test_offline_the_service_worker_opens_it(open_game, host):
    page = open_game(service_workers="allow")
    assert wait_until_settled(page)
    go_offline(page, host)
    page.goto(f"{host.url}%23{FRAGMENT}")
    expect_the_game(page, host.url)


@pytest.mark.parametrize("base", ["/", "/a/C%23/"])
def test_each_way_to_escape_it_is_undone_under_any_path(new_page, site, base):
    meant = {
        "%23deck=2.aB-c": "#deck=2.aB-c",
        "index.html%23hand=1.a_b": "index.html#hand=1.a_b",
        "%23turn%3D7.ab": "#turn=7.ab",
        "%2523game%253D2.ab": "#game=2.ab",
        "%23game=2.ab?utm_source=mail": "?utm_source=mail#game=2.ab",
        "?fbclid=1%23game=2.ab": "?fbclid=1#game=2.ab",
    }
    page = new_page()
    page.add_init_script("delete WebAssembly.Tag")  # Python would take the link from the address.
    with Host(site) as host:
        host.base = base
        home = f"http://127.0.0.1:{host.port}{base}"
        for escaped, link in meant.items():
            page.goto("about:blank")
            page.goto(home + escaped, wait_until="commit")
            expect(page).to_have_url(home + link)


def test_any_other_missing_address_says_so_and_leads_to_the_game(new_page, host):
    page = new_page()
    assert page.goto(f"{host.url}no/such-page").status == 404
    assert "There is nothing at this address" in page.inner_text("main")
    for address in (f"{host.url}no/", host.url):
        page.get_by_role("link", name="Wette").click()
        page.wait_for_url(address)
