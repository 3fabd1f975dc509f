"""`wette export DIR` writes the game as a static site, ready for any web host."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wette.cli.files import add_deck_option, read_deck
from wette.cli.terminal import show
from wette.site.export import export
from wette.site.load import load_site

HELP = "write the static site, and the game as one file"


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the arguments of `wette export`: the target folder and `--deck`."""
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or an earlier export"
    )
    add_deck_option(parser, "the deck that a first visit plays")


def run(arguments: Namespace) -> None:
    """Writes the static site into the folder named on the command line, and says so."""
    deck = None if arguments.deck is None else read_deck(arguments.deck)
    export(load_site(deck), arguments.folder)
    show(f"Wrote the site to {arguments.folder}. The game as one file is wette.html in it.")
