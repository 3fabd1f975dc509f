"""Runs the `wette` command, and turns bad input into one sentence and an exit status."""

import argparse
import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence
from importlib import metadata

from wette.cli import commands
from wette.cli.terminal import CLOSED_PIPE, complain, write
from wette.engine.errors import WetteError, excerpt

INTERRUPTED = 130  # The status that a shell reports for a command ended by Ctrl-C.


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command in `argv`, by default the process's own, and returns its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Letters that the terminal lacks are printed as escapes. Standard error does so already.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = _parse(argv)
        return arguments.run(arguments) or 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return CLOSED_PIPE
    except WetteError as error:
        complain(error)
    except OSError as error:
        path = f"{excerpt(str(error.filename), limit=300)}: " if error.filename else ""
        complain(f"{path}the system refused ({error.strerror or error})")
    finally:
        write(sys.stdout)  # Flushes what argparse printed, with the same handling of failures.
    return 1


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """Returns the arguments. An option before a command is refused unless that command has it."""
    from wette.cli.commands.serve import DEFAULTS

    given = vars(_make_parser().parse_args(argv))
    command: argparse.ArgumentParser = given["parser"]
    for name in DEFAULTS:
        if name in given and command.get_default(name) is None:
            command.error(f"this command has no option --{name.replace('_', '-')}")
    return argparse.Namespace(**DEFAULTS | given)


def _make_parser() -> argparse.ArgumentParser:
    """Returns the parser, with a subcommand for each module in `wette.cli.commands`."""
    parser = argparse.ArgumentParser(prog="wette", description="A dice and bluffing game.")
    parser.add_argument("--version", action="version", version=f"wette {_version()}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    # The commands are slow to import. Importing them here lets `main` catch a Ctrl-C meanwhile.
    for _, name, _ in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{name}")
        subparser = subparsers.add_parser(name, help=command.HELP)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run, parser=subparser)
        if name == "serve":  # `wette` with no command serves the game.
            command.add_arguments(parser)
            parser.set_defaults(run=command.run, parser=parser)
    return parser


def _version() -> str:
    """Returns the installed version of `wette`, or "(not installed)"."""
    try:
        return metadata.version("wette")
    except metadata.PackageNotFoundError:
        return "(not installed)"
