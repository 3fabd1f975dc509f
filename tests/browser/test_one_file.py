from tests.browser.harness import wait_until_settled
from tests.browser.hurried import finish_across_a_reload
from tests.browser.playing import tap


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
    with page.expect_download() as download:
        page.click("dialog a[download]")
    assert download.value.suggested_filename == "wette.html"
    assert download.value.path().read_bytes() == site["wette.html"]
