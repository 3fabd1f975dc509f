"""`wette export DIR`: writes the static site."""

import argparse
from pathlib import Path

from wette.cli.decks import SITE_DECK, add_deck_option, site_deck
from wette.cli.terminal import show
from wette.site.export import export
from wette.site.load import load_site


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("export", help="write the static site, and the game as one file")
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or an earlier export"
    )
    add_deck_option(parser, SITE_DECK)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    export(load_site(site_deck(arguments)), arguments.folder)
    show(f"Wrote the site to {arguments.folder}. The game as one file is wette.html in it.")
