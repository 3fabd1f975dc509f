"""Parses the command line and turns bad input into one sentence."""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Sequence

from wette.cli import commands
from wette.cli.commands import serve
from wette.engine.errors import WetteError


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        status: int | None = arguments.run(arguments)
    except WetteError as error:
        print(f"wette: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status or 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wette", description="A dice and bluffing game.")
    serve.add_options(parser)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(subparsers)
    return parser
