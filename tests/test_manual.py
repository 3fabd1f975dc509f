"""The README and docs/ say what is true."""

import doctest
import io
import re
import shlex
from pathlib import Path

import pytest

from wette.cli.main import main
from wette.formats.decks import shipped_deck
from wette.strategy.odds import opening_chance
from wette.ui.words.goals import card_name

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
TEXTS = {name: path.read_text("utf-8") for name, path in PAGES.items()}


@pytest.mark.parametrize("name", [name for name, text in TEXTS.items() if ">>>" in text])
def test_the_python_examples_are_true(name):
    failed, attempted = doctest.testfile(str(PAGES[name]), module_relative=False, encoding="utf-8")
    assert attempted and not failed


@pytest.mark.parametrize("line", re.findall(r"^wette (.*)", TEXTS["README.md"], re.M))
def test_the_readmes_commands_run(line, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("quit"))
    assert main(shlex.split(line, comments=True)) == 0
    assert capsys.readouterr().out


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", TEXTS[name]):
        path = PAGES[name].parent / (target or name)
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_table_of_the_standard_deck_is_true():
    for card in shipped_deck("standard").cards[1:]:
        figures = f"| {card.points} | {float(opening_chance(card.goal)):.2%} |"
        assert re.search(rf"\| {card_name(card)} \|[^|]*{re.escape(figures)}", TEXTS["playing.md"])


def test_the_walk_of_one_tap_names_what_is_there():
    steps = re.findall(r"^\|[ \d]+\| `(.+?)` \| `(.+?)` \|", TEXTS["architecture.md"], re.M)
    assert len(steps) > 10
    for path, name in steps:
        assert name in (ROOT / path).read_text("utf-8"), (path, name)
