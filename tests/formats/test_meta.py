"""Which copies of a game carry each key of `meta`, and that each house rule is stored."""

import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

import wette
from wette.engine.table import RULE_VALUES, Rules
from wette.formats.hands import dumps_hand, hand_fragment, hand_of, loads_hand, read_hand_link
from wette.formats.links import game_fragment, read_file_or_link
from wette.formats.meta import CARRIED_BY, Copy, Meta, copy_for, is_practice
from wette.formats.settings import Lineup, Settings, dumps_settings, loads_settings

ROOT = Path(__file__).parents[2]
EVERY_KEY = dict.fromkeys([*CARRIED_BY, "a script's own"], "x")
GAME = replace(wette.new_game(2), meta=EVERY_KEY)


def test_each_key_is_declared_once_and_documented():
    assert Meta.__annotations__.keys() == CARRIED_BY.keys()
    manual = (ROOT / "docs/formats.md").read_text("utf-8")
    assert [key for key in CARRIED_BY if f"| `{key}` |" not in manual] == []


def test_no_other_module_reads_a_key():
    reading = re.compile(r"\.meta(\[|\.get\()|in \w+\.meta\b")
    sources = (ROOT / "wette").rglob("*.py")
    assert [path.name for path in sources if reading.search(path.read_text("utf-8"))] == ["meta.py"]


@pytest.mark.parametrize("copy", Copy)
def test_no_copy_holds_the_round_in_play(copy):
    copied = copy_for(copy, GAME.play("throw 1 2 3 4 5").play("bet 0 pair"))
    assert not copied.moves and "round" not in copied.meta


def test_a_link_tells_nothing_of_how_its_sender_plays():
    assert {"coach", "own_cards", "deck", "a script's own"}.isdisjoint(
        copy_for(Copy.LINK, GAME).meta
    )


def test_a_game_of_the_day_is_practice_by_link_and_by_file_alike():
    daily = replace(GAME, meta={"daily": "2026-12-25"})
    assert [copy for copy in Copy if is_practice(copy_for(copy, daily))] == [Copy.LINK, Copy.FILE]


@pytest.mark.parametrize("values", list(product(*RULE_VALUES.values())))
def test_any_rules_come_back_from_every_format(values):
    rules = Rules(*values)
    game = replace(GAME, table=replace(GAME.table, rules=rules))
    hand, settings = hand_of(game, 0), Settings(lineup=Lineup(rules=rules))
    assert wette.loads(wette.dumps(game)).table.rules == rules
    assert read_file_or_link(game_fragment(game)).table.rules == rules
    assert loads_hand(dumps_hand(hand)).rules == read_hand_link(hand_fragment(hand)).rules == rules
    assert loads_settings(dumps_settings(settings)).lineup.rules == rules
