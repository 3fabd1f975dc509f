import gzip
import socket
from http.client import HTTPConnection
from queue import SimpleQueue

import pytest

from tests.browser.harness import BASE, Host
from wette.cli.commands import serve
from wette.cli.main import main
from wette.site.server import Handler, Server

SITE = {"index.html": b"<p>Wette", "app/game-1.bin": b"packed", "app/python-1.wasm": b"\0asm"}


@pytest.fixture(scope="module")
def host():
    with Host(SITE, Handler) as host:
        yield host


def ask(host, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", host.port)
    connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def test_files_come_with_their_type_and_packed_if_that_helps(host):
    assert ask(host, f"{BASE}?from=home").body == SITE["index.html"]
    wasm = ask(host, f"{BASE}app/python-1.wasm", Accept_Encoding="gzip")
    assert (wasm.headers["Content-Type"], gzip.decompress(wasm.body)) == (
        "application/wasm",
        b"\0asm",
    )
    assert ask(host, f"{BASE}app/game-1.bin", Accept_Encoding="gzip").body == b"packed"


def test_the_page_is_checked_at_each_visit_and_named_files_never(host):
    page = ask(host, BASE, "HEAD")
    assert (page.headers["Cache-Control"], page.body) == ("no-cache", b"")
    assert ask(host, BASE, If_None_Match=page.headers["ETag"]).status == 304
    assert "immutable" in ask(host, f"{BASE}app/game-1.bin").headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["{}../private.txt", "{}%2e%2e/private.txt", "{}private.txt", "{}app/", "/index.html"]
)
def test_nothing_outside_the_site_is_served(host, path, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    for folder in (tmp_path, tmp_path / "here"):
        (folder / "private.txt").write_text("private")
    monkeypatch.chdir(tmp_path / "here")
    assert ask(host, path.format(BASE)).status == 404


def test_a_missing_file_gets_the_sites_own_page_as_on_github_pages():
    with Host(SITE | {"404.html": b"<p>Nothing"}, Handler) as host:
        for path in ("%23game=1.abc", "app/game-2.bin"):
            page = ask(host, BASE + path)
            assert (page.status, page.body) == (404, b"<p>Nothing")
            assert page.headers["Content-Type"].startswith("text/html")
            assert page.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("command", ["--port 0", "serve --port 0", "--port 0 serve"])
def test_wette_listens_on_loopback_and_opens_the_game(monkeypatch, capsys, command):
    addresses, opened = [], SimpleQueue()
    monkeypatch.setattr(serve, "load_site", lambda _: SITE)
    monkeypatch.setattr(serve.webbrowser, "open", opened.put)
    monkeypatch.setattr(Server, "serve_forever", lambda self: addresses.append(self.server_address))
    assert main(command.split()) == 0
    ((interface, port),) = addresses
    assert interface == "127.0.0.1" and port != 8765
    assert opened.get(timeout=30) == f"http://localhost:{port}/"
    assert f"http://localhost:{port}/" in capsys.readouterr().out


def test_a_busy_port_gets_one_sentence(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["--port", str(port), "--no-browser"]) == 1
    assert capsys.readouterr().err == f"wette: port {port} is in use; choose another with --port\n"


def test_a_port_out_of_range_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["--port", "65536"])
    assert "a port is a number from 0 to 65535" in capsys.readouterr().err
