from collections import Counter

import pytest

import wette
from tests.formats.samples import RECORD, fixture
from tests.tables import new_game, played
from wette.formats.totals import dumps_totals, loads_totals, totals_of


def test_totals_1():
    totals = loads_totals(fixture("totals-1.json"))
    assert totals == totals_of(wette.loads(RECORD))
    assert (totals["wins", "ada"], totals["points", "björn"]) == (1, 13)


def test_taking_a_game_away_leaves_no_trace_of_its_players():
    totals = totals_of(wette.loads(RECORD))
    before, other = dumps_totals(totals), totals_of(played(new_game(("Mia", "Ada"))))
    totals.update(other)
    totals.subtract(other)
    assert dumps_totals(totals) == before


def test_nameless_players_are_told_apart_and_nobody_is_their_own_rival():
    totals = totals_of(played(new_game(("", "", "Mia", "MIA"))))
    assert {key[1] for key in totals if key[0] == "seat"} == {"red", "blue", "mia"}
    assert not totals["ahead", "mia", "mia"]


@pytest.mark.parametrize("counts", ["[[]]", '[["wins", 1]]', '[["games", "many"]]', "7"])
def test_damaged_totals_are_refused(counts):
    with pytest.raises(wette.RecordError):
        loads_totals(dumps_totals(Counter()).replace("[]", counts))
