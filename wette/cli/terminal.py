"""Prints other people's text on any terminal, as text and nothing more."""

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

# Control characters, line separators and overrides of the writing direction.
COMMANDS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
PLAIN_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "–": "-", "…": "...", "\ufffd": "?"})
CLOSED_PIPE = 141


def show(line: str = "") -> None:
    _print(line, sys.stdout)


def complain(problem: object) -> None:
    _print(f"wette: {problem}", sys.stderr)


@contextmanager
def any_terminal() -> Iterator[None]:
    """Extends the same care to what others print: argparse, and a user's player."""
    codecs.register_error("wette-plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="wette-plain")
    try:
        yield
    finally:
        flush()


def flush() -> None:
    """Ends the command if what it printed cannot be written."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with _writing(stream):
            stream.flush()


def _print(line: str, stream: TextIO | None) -> None:
    if stream:
        with _writing(stream):
            print(COMMANDS.sub("\ufffd", line), file=stream, flush=True)


@contextmanager
def _writing(stream: TextIO) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # Python must not try again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # The reader has had enough, as `head` does. Windows calls that an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise SystemExit(CLOSED_PIPE) from None
        complain(f"the output cannot be written ({error.strerror})")
        raise SystemExit(1) from None


def _plain(error: UnicodeError) -> tuple[str, int]:
    """What stands in for letters that the terminal lacks."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(PLAIN_PUNCTUATION)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
