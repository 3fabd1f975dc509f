"""Prints lines and tables, so that text from a file can never control the terminal."""

import errno
import os
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

from tabulate import tabulate

from wette.engine.text import ISOLATE_END

CLOSED_PIPE = 141  # The status that a shell reports for a command ended by SIGPIPE.
# Control characters, line separators and overrides of the writing direction.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e]")
# Few terminals know the isolate marks around a right-to-left name. The much older left-to-right
# mark after such a name keeps it in its place too, and is needed only if something follows.
_ISOLATES = str.maketrans(dict.fromkeys("\u2066\u2067\u2068", "") | {ISOLATE_END: "\u200e"})


def show(*lines: str) -> None:
    """Prints lines on standard output."""
    write(sys.stdout, *lines)


def ask(question: str) -> str:
    """Prints a question, and returns the line that is typed. Raises EOFError if there is none."""
    show(question)
    if not sys.stdin:  # The command was started with this stream closed.
        raise EOFError
    if not sys.stdin.isatty():  # Nothing would echo the answer, and so end the prompt's line.
        return input()
    try:
        return input("> ")
    except (EOFError, KeyboardInterrupt):
        show("")
        raise


def complain(problem: object) -> None:
    """Prints an error or a warning on standard error."""
    write(sys.stderr, f"wette: {problem}")


def format_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """Returns the lines of a table whose last column holds names, and the others figures.

    Names come last, where one written from right to left cannot reorder the columns.
    """
    cells = [[_sanitise(str(cell)) for cell in row] for row in (headings, *rows)]
    # A cell is printed as it is: a card named "1.50" must not become 1.5.
    return tabulate(
        cells,
        tablefmt="plain",
        colalign=["right"] * (len(headings) - 1) + ["left"],
        disable_numparse=True,
        preserve_whitespace=True,
    ).split("\n")


def write(stream: TextIO | None, *lines: str) -> None:
    """Prints lines and flushes the stream. If it cannot be written, the command exits."""
    if not stream:  # The command was started with this stream closed.
        return
    try:
        stream.writelines(f"{_sanitise(line)}\n" for line in lines)
        stream.flush()
    except OSError as error:
        # Discard what is still buffered, or Python would fail on it again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # A reader such as `head` has closed the pipe. Windows reports that as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise SystemExit(CLOSED_PIPE) from None
        complain(f"the output cannot be written ({error.strerror})")
        raise SystemExit(1) from None


def _sanitise(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text.removesuffix(ISOLATE_END).translate(_ISOLATES))
