"""`wette export DIR`: writes the static site."""

import argparse
from pathlib import Path

from wette.cli.decks import DECKS, named_deck
from wette.cli.terminal import show
from wette.site.export import export
from wette.site.load import load_site


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("export", help="write the static site, and the game as one file")
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or an earlier export"
    )
    parser.add_argument("--deck", help=f"the deck that a first visit plays: {DECKS}")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    deck = None if arguments.deck is None else named_deck(arguments.deck)
    export(load_site(deck), arguments.folder)
    show(f"Wrote the site to {arguments.folder}. The game as one file is wette.html in it.")
