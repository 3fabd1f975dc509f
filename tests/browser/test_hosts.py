"""Hosts that do not send the site as it was written."""

import re
import subprocess

import pytest

from tests.browser.harness import (
    BASE,
    Host,
    WatchedHandler,
    loader_says,
    retry_until_ready,
    wait_until_settled,
)
from tests.browser.hurried import hurry_to
from tests.browser.playing import screen
from tests.site.visits import go_offline, restores
from wette.site.node import ROOT


def minified(code, kind):
    """By a real minifier, with a mark so that what was minified before changes too."""
    command = [
        ROOT / "node_modules/.bin/esbuild",
        f"--loader={kind}",
        "--minify",
        "--banner=/*host*/",
    ]
    return subprocess.run(command, input=code, capture_output=True, check=True).stdout


def rewritten(name, content):
    def inline(tag):
        return tag[1] + minified(tag[3], "css" if tag[2] == b"style" else "js") + tag[4]

    if name.endswith(".js"):
        return minified(content, "js")
    if name == "index.html":
        content = re.sub(
            rb"(<(style|script)(?![^>]*type=)[^>]*>)([^<].*?)(</\2>)", inline, content, flags=re.S
        )
        return re.sub(rb">\s+", b">", content) + b"<!-- Served by the host -->"
    return content + b"\n" if name.endswith((".txt", ".webmanifest", ".png")) else content


def test_it_plays_offline_from_a_host_that_minifies(new_page, site):
    with Host({name: rewritten(name, content) for name, content in site.items()}) as host:
        page = new_page(service_workers="allow")
        page.goto(host.url)
        assert wait_until_settled(page)
        go_offline(page, host)
        assert restores(page)
        hurry_to(page, "result")
        assert page.evaluate("getComputedStyle(document.body).fontFamily").startswith("Fredoka")
    assert page.errors and all("Content Security Policy" in error for error in page.errors)
    page.errors.clear()


class AddsNoSlash(WatchedHandler):
    def do_GET(self):
        if self.path.partition("?")[0] == BASE.rstrip("/"):
            self.path = BASE
        super().do_GET()


class TakesTheSlashAway(AddsNoSlash):
    def do_GET(self):
        if self.path != BASE or self.server.down:
            return super().do_GET()
        return self._send(308, {"Location": BASE.rstrip("/"), "Content-Length": "0"})


@pytest.mark.parametrize("handler", [AddsNoSlash, TakesTheSlashAway])
def test_it_plays_offline_from_a_folder_without_its_slash(new_page, site, handler):
    with Host(site, handler) as host:
        page = new_page(service_workers="allow")
        page.goto(host.url.rstrip("/") + "?from=a-friend")
        assert wait_until_settled(page)
        assert page.url == f"{host.url}?from=a-friend"
        go_offline(page, host)
        assert restores(page)
        hurry_to(page, "steer")


@pytest.mark.parametrize(
    ("part", "harm"),
    [
        ("library-", None),
        ("game-", lambda content: content.replace(b"\n", b"\r\n")),
        ("styles-", lambda _: b"<!doctype html><title>Not found</title>"),
        ("runtime-", lambda content: content[:5000]),
        ("page-", lambda content: content.replace(b";", b" ")),
    ],
    ids=["missing", "sent-as-text", "a-page-instead", "cut-short", "minified-badly"],
)
def test_a_file_that_the_host_spoils_is_blamed_on_the_host(new_page, host, site, part, harm):
    (name,) = (name for name in site if name.startswith(f"app/{part}"))
    host.site = {other: content for other, content in site.items() if other != name}
    if harm:
        host.site[name] = harm(site[name])
    page = new_page()
    page.goto(host.url)
    loader_says(page, "This site sends a file damaged")
    host.site = site
    assert screen(retry_until_ready(page)) == "setup"
    page.errors.clear()
