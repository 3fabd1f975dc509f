"""Measures the figures of docs/performance.md, and prints them as the rows of its tables."""

import argparse
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import (
    accuracy,
    calibration,
    dice,
    family,
    frames,
    history,
    memory,
    readers,
    start,
    tap,
    think,
)
from tests.bench.figures import HEAD, carry_over
from tests.bench.lab import Lab
from tests.released import full_hash, site_at
from wette.site.files import read_folder

DOCS = Path(__file__).parents[2] / "docs" / "performance.md"


PARTS = {
    "start": start.times,
    "bytes": start.sizes,
    "tap": tap.at_full_speed,
    "slow-tap": tap.slowed,
    "frames": frames.measure,
    "memory": memory.measure,
    "think": think.measure,
    "history": history.measure,
    "dice": dice.measure,
    "readers": readers.measure,
    "family": family.measure,
    "calibration": calibration.measure,
    "accuracy": accuracy.measure,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--quick", action="store_true", help="fewer repeats and shorter games")
    parser.add_argument("--write", action="store_true", help="put the figures into the docs")
    parser.add_argument(
        "--against", metavar="BUILD", help="also measure this commit, or this export's folder"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if options.write and (options.quick or options.against):
        parser.error("the docs take the figures of a full run of this build alone")
    other = None
    if options.against and Path(options.against, "sw.js").exists():
        other = read_folder(Path(options.against))
    elif options.against and full_hash(options.against):
        other = site_at(options.against)
    elif options.against:
        parser.error(f"{options.against} is neither a commit nor an export's folder")

    figures = []
    with sync_playwright() as playwright:
        lab = Lab(playwright, options.quick, other)
        for name in options.parts or PARTS:
            print(f"\n## {name}\n", flush=True)
            if found := list(PARTS[name](lab)):
                print(HEAD, *found, sep="\n", flush=True)
            figures += found
    if options.write:
        DOCS.write_text(carry_over(figures, DOCS.read_text("utf-8")), "utf-8")
    if missed := [figure.measure for figure in figures if not figure.met]:
        sys.exit("\nMissed: " + "; ".join(missed))


if __name__ == "__main__":
    main()
