"""Parses the command line and turns bad input into one sentence."""

import argparse
import importlib
import pkgutil
from collections.abc import Sequence
from importlib import metadata

from wette.cli import commands
from wette.cli.terminal import CLOSED_PIPE, any_terminal, complain, flush
from wette.engine.errors import WetteError, excerpt

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with any_terminal():
            return _run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(argv: Sequence[str] | None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        status: int | None = arguments.run(arguments)
    except BrokenPipeError:
        return CLOSED_PIPE
    except WetteError as error:
        complain(error)
    except OSError as error:
        flush()  # The output itself may be what failed.
        place = f"{excerpt(str(error.filename), limit=300)}: " if error.filename else ""
        complain(f"{place}the system refused ({error.strerror or error})")
    else:
        return status or 0
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wette", description="A dice and bluffing game.")
    parser.add_argument("--version", action="version", version=f"wette {_version()}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    # Imported only now, so that Ctrl-C during these slow imports is as quiet as later.
    modules = {
        module.name: importlib.import_module(f"{commands.__name__}.{module.name}")
        for module in pkgutil.iter_modules(commands.__path__)
    }
    for module in modules.values():
        module.register(subparsers)
    modules["serve"].make_default(parser)
    return parser


def _version() -> str:
    try:
        return metadata.version("wette")
    except metadata.PackageNotFoundError:
        return "(not installed)"
