"""What mypy cannot ask of a new kind of goal. Each failure names the file that lacks it."""

import json
from pathlib import Path
from typing import get_args

import pytest

from wette.engine.goals import Goal
from wette.formats.errors import RecordError
from wette.formats.goals import goal_data, read_goal
from wette.ui.pages.decks.builder import KINDS

SAMPLES = {type(sample): sample for _, sample in KINDS.values()}
MANUAL = (Path(__file__).parents[1] / "docs" / "formats.md").read_text("utf-8")


@pytest.mark.parametrize("kind", get_args(Goal))
def test_the_deck_editor_offers_it(kind):
    assert kind in SAMPLES, "add it to KINDS in wette/ui/pages/decks/builder.py"


@pytest.mark.parametrize("goal", SAMPLES.values(), ids=repr)
def test_it_is_read_as_it_was_written(goal):
    try:
        assert read_goal(json.loads(json.dumps(goal_data(goal)))) == goal
    except RecordError:
        pytest.fail("add it to KINDS and read_goal in wette/formats/goals.py")


@pytest.mark.parametrize("goal", SAMPLES.values(), ids=repr)
def test_the_manual_has_its_form(goal):
    key = next(iter(goal_data(goal)))
    assert f'| `{{"{key}":' in MANUAL, "add a row to the table of goals in docs/formats.md"
