"""`wette`, or `wette serve`: serves the game on this computer and opens it."""

import argparse
import socket
import threading
import webbrowser

from wette.cli.decks import SITE_DECK, add_deck_option, site_deck
from wette.cli.terminal import show
from wette.site.load import load_site
from wette.site.server import Server

# Saved games belong to an address, so the port is fixed and never falls back to another.
_PORT = 8765
_LOOPBACK = "127.0.0.1"
_EVERYWHERE = ("0.0.0.0", "::")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "serve the game and open it (the default)"
    # With no defaults of its own, it keeps the options that were given before its name.
    _add_options(commands.add_parser("serve", help=about, argument_default=argparse.SUPPRESS))


def make_default(parser: argparse.ArgumentParser) -> None:
    _add_options(parser)
    parser.set_defaults(port=_PORT, host=_LOOPBACK)


def _add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help=f"default: {_PORT}")
    parser.add_argument("--no-browser", action="store_true", help="do not open the game")
    parser.add_argument(
        "--host",
        nargs="?",
        const=_EVERYWHERE[0],
        help="listen on this address, or on all if none is given, for phones on the home network",
    )
    add_deck_option(parser, SITE_DECK)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    deck = site_deck(arguments)
    with Server({}, arguments.host, arguments.port) as server:
        server.site = load_site(deck)
        everywhere = arguments.host in _EVERYWHERE
        here = "localhost" if everywhere or arguments.host == _LOOPBACK else arguments.host
        address = _address(here, server.port)
        show(f"Wette is at {address} (Ctrl+C stops it)")
        if everywhere:
            name = socket.gethostname().partition(".")[0]
            phones = _address(f"{name}.local", server.port)
            show(f"On a phone, open {phones} or use this computer's IP address")
        if not arguments.no_browser:
            # A browser in the terminal would block until it is closed, with nobody serving it.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)
