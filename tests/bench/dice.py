"""A chi-square test of dice thrown in the page, by the code that throws them in a game."""

import json
from math import erfc, exp, pi, sqrt

from tests.bench.figures import Figure
from tests.bench.lab import python

COUNT = 600_000
THROW = f"""
import json
from collections import Counter
from wette.browser.window import Crypto
from wette.engine.throwing import random_throw

counts = Counter(face for _ in range({COUNT} // 5) for face in random_throw(5, Crypto()).faces)
json.dumps([counts[face] for face in range(1, 7)])
"""


def measure(lab):
    with lab.game() as page:
        counts = json.loads(python(page, THROW))
    assert sum(counts) == COUNT
    x = sum((count - COUNT / 6) ** 2 / (COUNT / 6) for count in counts)
    # The chance of so large a value from fair dice, with five degrees of freedom.
    p = erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)
    yield Figure("Faces 1 to 6 in 600,000 dice", " / ".join(f"{count:,}" for count in counts))
    yield Figure("Chi-square", f"{x:.2f}, p = {p:.2f}", "p above 0.001", p > 0.001)
