"""Formats the results of benchmarks as rows of a Markdown table."""

import re
from dataclasses import dataclass
from math import ceil
from statistics import median

HEAD = "| Measure | Result | Target |\n|---|---|---|"


@dataclass(frozen=True)
class Figure:
    """One row. `met` says whether the result meets the target, if there is one."""

    measure: str
    result: str
    target: str = ""
    met: bool = True

    def __str__(self):
        verdict = "" if self.met else " (**missed**)"
        return f"| {self.measure} | {self.result} | {self.target}{verdict} |"


def spread(times):
    """Returns the median as text, with the minimum and the maximum in brackets."""
    return f"{median(times):,.0f} ms ({min(times):,.0f}–{max(times):,.0f})"


def p95(times):
    return sorted(times)[ceil(0.95 * len(times)) - 1]


def carry_over(figures, text):
    """Returns the Markdown text with each figure's row replaced. The row must exist."""
    for figure in figures:
        row = re.compile(rf"^\| {re.escape(figure.measure)} \|.*$", re.M)
        text, count = row.subn(str(figure), text)
        if count != 1:
            raise LookupError(f"the docs have {count} rows for {figure.measure!r}")
    return text
