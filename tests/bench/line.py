"""A test host that limits its bandwidth to 10 Mbit/s."""

import threading
import time

from tests.browser.harness import Host, WatchedHandler
from wette.site.server import compressed

BYTES_A_SECOND = 10_000_000 / 8
CHUNK = 16_384


class SlowHandler(WatchedHandler):
    def send_body(self, body):
        for start in range(0, len(body), CHUNK):
            self.server.carry(len(chunk := body[start : start + CHUNK]))
            self.wfile.write(chunk)
        if body:
            self.server.sent.append((self.path, len(body)))


class SlowHost(Host):
    """A host whose connections share one slow line, a chunk at a time."""

    def __init__(self, site):
        for body in site.values():
            compressed(body)  # Fills the gzip cache, so that compressing is not measured.
        self.turn, self.free_at = threading.Lock(), 0
        super().__init__(site, SlowHandler)

    def carry(self, size):
        """Sleeps until the line would have carried so many bytes."""
        with self.turn:
            # A thread that wakes a moment late must not slow the line down.
            self.free_at = max(self.free_at, time.monotonic() - 0.01) + size / BYTES_A_SECOND
            arrival = self.free_at
        time.sleep(max(0, arrival - time.monotonic()))
