"""Measures how the file readers scale with their input, and what refusing oversized input costs.

Each time is processor time, the least of several runs that alternate with those it is compared to.
The benchmark needs Linux, because it limits its own memory.
"""

import base64
import json
import resource
import sys
import time
import tracemalloc
import zlib
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from random import Random

import wette
from tests.bench.figures import Figure
from tests.engine.playing import STANDARD, finished_game, table_of
from tests.formats.samples import dumps_backup, loads_backup
from wette.engine.cards import Deck
from wette.engine.moves import parse_move
from wette.formats.backups import MAX_BACKUP_BYTES
from wette.formats.decks import dumps_deck, loads_deck
from wette.formats.links import read_file_or_link
from wette.formats.own_decks import dumps_decks, loads_decks
from wette.formats.text import MAX_BYTES, MEGABYTE

CAP = 512 * MEGABYTE  # The limit on the measuring process's address space.
MOST_GROWTH = 15  # The target for ten times the input. A quadratic reader would show 100.
GENERATOR = Random(1)
GAME = finished_game(table_of(5), GENERATOR)
RECORD = wette.dumps(GAME)
DECK = Deck("Standard", STANDARD)


def link_to(text):
    return "game=1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()


def padded_record(times):
    """Returns a record `times` as large as usual. It is padded in `meta`, as moves are limited."""
    padding = [
        json.loads(wette.dumps(finished_game(table_of(5), GENERATOR))) for _ in range(times - 1)
    ]
    return wette.dumps(replace(GAME, meta={"padding": padding}))


def backup_of(times):
    return dumps_backup([finished_game(table_of(5), GENERATOR) for _ in range(200 * times)], [], {})


# For each reader, the function itself and one that makes its input at a multiple of the usual size.
GROWING = {
    "record": (wette.loads, padded_record),
    "link": (read_file_or_link, lambda times: link_to(padded_record(times))),
    "deck": (loads_deck, lambda times: dumps_deck(DECK).replace(" ", " " * (7 * times - 6))),
    "stored decks, 10 to 100": (loads_decks, lambda times: dumps_decks([DECK] * 10 * times)),
    "backup, 200 to 2,000 games": (loads_backup, backup_of),
    "move": (parse_move, lambda times: "throw" + " 1 2 3 4 5" * times),
}
# Inputs beyond the limits: the reader that must refuse each, and a function that makes it.
TOO_MUCH = {
    "record of 200 MB": (wette.loads, lambda: b" " * 200 * MEGABYTE),
    "1 MB of opening brackets": (wette.loads, lambda: "[" * MAX_BYTES),
    "1 MB of digits": (wette.loads, lambda: '{"format": ' + "9" * (MAX_BYTES - 20) + "}"),
    "100,000 moves": (wette.loads, lambda: RECORD[:-2] + ', "stand"' * 100_000 + "]}"),
    "deck of 200,000 cards": (
        loads_deck,
        lambda: dumps_deck(DECK).replace("[\n", "[" + "{}, " * 200_000),
    ),
    "link that unpacks to 100 MB": (read_file_or_link, lambda: link_to(" " * 100 * MEGABYTE)),
    "backup of 30 MB of empty lists": (
        loads_backup,
        lambda: dumps_backup([], [], {}) + "[]," * 10 * MEGABYTE,
    ),
    "backup past 32 MB": (loads_backup, lambda: dumps_backup([], [], {}) + " " * MAX_BACKUP_BYTES),
}


def seconds(read, source, repeats=1):
    """Returns the mean processor time of `read(source)`."""
    start = time.process_time()
    for _ in range(repeats):
        parse_move.cache_clear()
        read(source)
    return (time.process_time() - start) / repeats


def peak_memory(read, source):
    """Returns the most bytes that `read(source)` has allocated at once."""
    parse_move.cache_clear()
    tracemalloc.start()
    read(source)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most


def growth(read, make):
    """Returns by what factors time and memory grow from the input `make(1)` to `make(10)`."""
    small, large = make(1), make(10)
    repeats = 1 + 50_000 // len(large)
    turns = [(seconds(read, small, repeats), seconds(read, large, repeats)) for _ in range(3)]
    short, long = map(min, zip(*turns, strict=True))
    return long / short, peak_memory(read, large) / peak_memory(read, small)


def expect_refusal(read):
    """Wraps a reader so that the benchmark stops if the reader accepts its input."""

    def refuse(source):
        try:
            read(source)
        except wette.RecordError:
            return
        sys.exit("Input past the limits was accepted.")

    return refuse


def refusal_cost(read, make):
    """Returns the cost of refusing `make()`: in readings of a usual record, and in megabytes."""
    refuse, source = expect_refusal(read), make()
    turns = [(seconds(wette.loads, RECORD, 10), seconds(refuse, source)) for _ in range(3)]
    usual, taken = map(min, zip(*turns, strict=True))
    return taken / usual, peak_memory(refuse, source) / MEGABYTE


def measure_with_memory_limit():
    """Limits this process's memory to `CAP`, and returns all growths and costs of refusal."""
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    return (
        {name: growth(*reader) for name, reader in GROWING.items()},
        {name: refusal_cost(*reader) for name, reader in TOO_MUCH.items()},
    )


def measure(lab):
    """Yields the worst result of each measurement as a `Figure`."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        growths, refusals = process.submit(measure_with_memory_limit).result()

    def worst(results, column):
        return max((figures[column], name) for name, figures in results.items())

    for column, what in enumerate(("time, at ten times the size", "memory")):
        times, name = worst(growths, column)
        result, target = f"{times:.1f} times ({name})", f"at most {MOST_GROWTH} times"
        yield Figure(f"Most growth in a reader's {what}", result, target, times <= MOST_GROWTH)
    yield Figure("Slowest refusal", "{:.0f} readings of a game ({})".format(*worst(refusals, 0)))
    yield Figure("Most memory for a refusal", "{:.0f} MB ({})".format(*worst(refusals, 1)))
