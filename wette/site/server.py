"""Serves a site as a static host does. It serves from memory, so no request can read a file."""

import errno
import gzip
import socket
import socketserver
import sys
import zlib
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any

from wette.site.files import NOT_FOUND, Files, SiteError, media_type

_ALREADY_PACKED = {"application/octet-stream", "image/png", "font/woff2"}


class Handler(BaseHTTPRequestHandler):
    """A handler of GET and HEAD for the server's in-memory files, with gzip and ETags.

    Tests override its public methods.
    """

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_GET(self) -> None:
        self.send_body(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def cache_control(self, name: str) -> str:
        return "max-age=31536000, immutable" if name.startswith("app/") else "no-cache"

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, since players have no use for a request log."""

    def _send_head(self) -> bytes:
        """Sends the status and the headers, and returns the body that should follow."""
        path, base = self.path.partition("?")[0], self.server.base
        name = path.removeprefix(base) or "index.html"
        status = HTTPStatus.OK
        if name not in self.server.site:
            name, status = NOT_FOUND, HTTPStatus.NOT_FOUND
        if not path.startswith(base) or name not in self.server.site:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body = self.server.site[name]
        caching = self.cache_control(name) if status == HTTPStatus.OK else "no-store"
        headers = {"ETag": f'"{zlib.crc32(body):x}"', "Cache-Control": caching}
        if status == HTTPStatus.OK and self.headers["If-None-Match"] == headers["ETag"]:
            self._send(HTTPStatus.NOT_MODIFIED, headers)
            return b""
        kind = media_type(name)
        if kind not in _ALREADY_PACKED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = compressed(body), "gzip"
        headers["Content-Type"] = f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
        self._send(status, headers | {"Content-Length": str(len(body))})
        return body

    def _send(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        """Sends the status line and `headers`, with those that every response has, but no body."""
        self.send_response(status)
        always = {"Vary": "Accept-Encoding", "X-Content-Type-Options": "nosniff"}
        for name, value in (headers | always).items():
            self.send_header(name, value)
        self.end_headers()


class Server(socketserver.ThreadingTCPServer):
    """An HTTP server of `site`, file contents by path, under the URL path `base`.

    It raises SiteError if it cannot listen.
    """

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port with no error.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, site: Files, host: str, port: int, base: str = "/", handler: type[Handler] = Handler
    ) -> None:
        """Listens on `host` and `port` (0 for any free one), or raises SiteError.

        `site` has the file contents to serve under the URL path `base`, and `handler` answers each
        request.
        """
        self.site, self.base = site, base
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), handler)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise SiteError(
                    "port {port} is in use; choose another with --port", port=port
                ) from None
            raise SiteError(
                "cannot listen on {host}, port {port}: {cause}",
                host=host,
                port=port,
                cause=error.strerror,
            ) from None

    @property
    def port(self) -> int:
        return int(self.server_address[1])

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Prints the traceback of a failed request, unless the client merely disconnected."""
        if not isinstance(sys.exception(), ConnectionError):  # That is only a closed tab.
            super().handle_error(request, client_address)


@lru_cache(maxsize=64)
def compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)
