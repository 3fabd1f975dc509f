"""`wette`, or `wette serve`: serves the game on this computer and opens it."""

import argparse
import socket
import threading
import webbrowser

from wette.cli.decks import DECKS, named_deck
from wette.cli.terminal import show
from wette.site.load import load_site
from wette.site.server import Server

_LOOPBACK = "127.0.0.1"
_EVERYWHERE = ("0.0.0.0", "::")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    add_options(commands.add_parser("serve", help="serve the game and open it (the default)"))


def add_options(parser: argparse.ArgumentParser) -> None:
    # Saved games belong to an address, so the port is fixed and never falls back to another.
    parser.add_argument("--port", type=_port, default=8765, help="default: %(default)s")
    parser.add_argument("--no-browser", action="store_true", help="do not open the game")
    parser.add_argument(
        "--host",
        nargs="?",
        default=_LOOPBACK,
        const=_EVERYWHERE[0],
        help="listen on this address, or on all if none is given, for phones on the home network",
    )
    parser.add_argument("--deck", help=f"the deck that a first visit plays: {DECKS}")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    deck = None if arguments.deck is None else named_deck(arguments.deck)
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
