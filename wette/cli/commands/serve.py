"""`wette serve`, or just `wette`, serves the game on this computer and opens it in a browser."""

import socket
import threading
import webbrowser
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace

from wette.cli.files import add_deck_option, read_deck
from wette.cli.terminal import show
from wette.site.load import load_site
from wette.site.server import Server

HELP = "serve the game and open it (the default)"
_LOOPBACK = "127.0.0.1"
_ALL_ADDRESSES = ("0.0.0.0", "::")
# These options may stand before or after a command's name. No parser has their defaults, since a
# subcommand's own would overwrite what was given before it. The port never falls back to a free
# one, because a browser keeps saved games for one address and port.
DEFAULTS = {"port": 8765, "host": _LOOPBACK, "no_browser": False, "deck": None}


def add_arguments(parser: ArgumentParser) -> None:
    """Declares `--port`, `--no-browser`, `--host` and `--deck`, without their `DEFAULTS`."""
    parser.argument_default = SUPPRESS
    parser.add_argument("--port", type=_parse_port, help=f"default: {DEFAULTS['port']}")
    parser.add_argument("--no-browser", action="store_true", help="do not open the game")
    about = "listen on this address, or on all if none is given, for phones on the home network"
    parser.add_argument("--host", nargs="?", const=_ALL_ADDRESSES[0], help=about)
    add_deck_option(parser, "the deck that a first visit plays")


def run(arguments: Namespace) -> None:
    """Serves the game until Ctrl-C. Prints its address, and opens it unless `--no-browser`."""
    deck = None if arguments.deck is None else read_deck(arguments.deck)
    # The port is opened before the slow build, so that a busy port is reported at once.
    with Server({}, arguments.host, arguments.port) as server:
        server.site = load_site(deck)
        everywhere = arguments.host in _ALL_ADDRESSES
        here = "localhost" if everywhere or arguments.host == _LOOPBACK else arguments.host
        address = _url(here, server.port)
        show(f"Wette is at {address} (Ctrl+C stops it)")
        if everywhere:
            phones = _url(f"{socket.gethostname().partition('.')[0]}.local", server.port)
            show(f"On a phone, open {phones} or use this computer's IP address")
        if not arguments.no_browser:
            # A text-mode browser blocks `open` until it is closed, and must be served meanwhile.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _parse_port(text: str) -> int:
    """Parses a port number from 0 to 65535, or raises ArgumentTypeError."""
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)
