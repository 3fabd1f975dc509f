"""Prints other people's text on any terminal, as text and nothing more."""

import os
import re
import sys
from typing import TextIO

# Control characters, line separators and overrides of the writing direction.
COMMANDS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
PLAIN_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "–": "-", "…": "...", "\ufffd": "?"})
CLOSED_PIPE = 141


def show(line: str = "") -> None:
    _print(line, sys.stdout)


def complain(problem: object) -> None:
    _print(f"wette: {problem}", sys.stderr)


def _print(line: str, stream: TextIO) -> None:
    try:
        print(_fitted(COMMANDS.sub("\ufffd", line), stream.encoding), file=stream, flush=True)
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python must not flush into the pipe at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise SystemExit(CLOSED_PIPE) from None


def _fitted(line: str, encoding: str | None) -> str:
    encoding = encoding or "utf-8"
    try:
        line.encode(encoding)
    except UnicodeEncodeError:
        plain = line.translate(PLAIN_PUNCTUATION)
        return plain.encode(encoding, "backslashreplace").decode(encoding)
    return line
