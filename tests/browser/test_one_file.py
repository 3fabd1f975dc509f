from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Host, wait_until_ready, wait_until_settled
from tests.browser.hurried import finish_across_a_reload, hurry_to
from tests.browser.playing import saved, tap
from wette.cli.main import main
from wette.engine.cards import Deck
from wette.formats.decks import dumps_deck, shipped_deck
from wette.site.files import read_folder


def test_the_one_file_plays_a_whole_game_from_disk_and_resumes_it(new_page, site, tmp_path):
    file = tmp_path / "wette.html"
    file.write_bytes(site["wette.html"])
    assert file.stat().st_size < 7_000_000
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(file.as_uri())
    wait_until_settled(page)
    tap(page, "add-seat", "steady")
    finish_across_a_reload(page, rounds=2)
    assert {url for url in fetched if not url.startswith(("data:", "blob:"))} == {file.as_uri()}

    tap(page, "menu")
    with page.context.expect_page() as opened:
        page.click('dialog a[href^="blob:"]')
    assert "Mozilla Public License" in opened.value.inner_text("body")


def test_the_hosted_page_offers_it(page, site):
    tap(page, "menu")
    tap(page, "more")
    with page.expect_download() as download:
        page.click("dialog a[download]")
    assert download.value.suggested_filename == "wette.html"
    assert download.value.path().read_bytes() == site["wette.html"]


def test_it_is_offered_only_while_the_host_answers(page, host):
    link = page.locator("dialog a[download]")
    host.down = True  # The browser still counts as online.
    tap(page, "menu")
    tap(page, "more")
    expect(page.get_by_text("Open a file or link")).to_be_visible()
    expect(link).to_be_hidden()
    host.down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(link).to_be_visible()

    page.clock.install()
    page.route("**/sw.js", lambda _: None)  # The request is never answered.
    tap(page, "back")
    tap(page, "menu")
    with page.expect_request("**/sw.js"):
        tap(page, "more")
    page.clock.run_for(5000)
    expect(link).to_be_hidden()


def test_an_installed_iphone_app_does_not_offer_it(new_page, host):
    page = new_page()
    page.add_init_script("navigator.standalone = true")
    page.goto(host.url)
    tap(wait_until_ready(page), "menu")
    tap(page, "more")
    expect(page.get_by_text("Open a file or link")).to_be_visible()
    expect(page.locator("dialog a")).to_have_count(0)


@pytest.mark.parametrize("name", ["index.html", "wette.html"])
def test_a_first_visit_plays_the_deck_that_was_exported(new_page, tmp_path, name):
    words = "</script><b>Oma’s</b> & {co}"
    cards = tuple(replace(card, name=words) for card in shipped_deck("hard").cards)
    (tmp_path / "deck.json").write_text(dumps_deck(Deck(words, cards)), "utf-8")
    assert main(["export", str(tmp_path / "site"), "--deck", str(tmp_path / "deck.json")]) == 0
    with Host(read_folder(tmp_path / "site")) as host:
        page = new_page()
        page.goto(host.url if name == "index.html" else (tmp_path / "site" / name).as_uri())
        assert words in page.inner_text("#app")
        hurry_to(wait_until_ready(page), "hand")
        assert saved(page).table.deck == cards
        assert words in page.text_content("[data-card]")
