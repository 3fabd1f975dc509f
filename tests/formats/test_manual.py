import doctest
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "formats.md"


def test_the_examples_in_the_manual_are_true():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert attempted and not failed
