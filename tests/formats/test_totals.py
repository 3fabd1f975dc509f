from collections import Counter

import pytest

import wette
from tests.formats.samples import RECORD, fixture
from tests.tables import new_game, played
from wette.engine.table import Seat
from wette.formats.people import name_ids
from wette.formats.totals import Count, dumps_count, loads_count, totals_of


def dumps_totals(totals):
    return dumps_count(Count(totals, pending=""))


def loads_totals(text):
    return loads_count(text).totals


@pytest.mark.parametrize("name", ["totals-1.json", "totals-1-counting-2.json"])
def test_totals_that_were_counted_in_an_earlier_way_are_counted_afresh(name):
    with pytest.raises(wette.RecordError):
        loads_totals(fixture(name))


def test_totals_1_counting_3():
    count = loads_count(fixture("totals-1-counting-3.json"))
    totals = count.totals
    assert count == Count(totals_of(wette.loads(RECORD)), pending="")
    assert (totals["wins", "name:ada"], totals["points", "rival:björn"]) == (1, 13)
    assert totals["duel", "name:ada", "expert", "won"] == 1


def test_taking_a_game_away_leaves_no_trace_of_its_players():
    totals = totals_of(wette.loads(RECORD))
    before, other = dumps_totals(totals), totals_of(played(new_game(("Mia", "Ada"))))
    totals.update(other)
    totals.subtract(other)
    assert dumps_totals(totals) == before


def test_each_seat_is_a_player_of_its_own_whatever_it_is_called():
    game = played(new_game(("", "red", "Mia", "MIA", "Mia No. 2")))
    totals = totals_of(game)
    players = [key[1] for key in totals if key[0] == "seat"]
    assert [totals["points", player] for player in players] == list(game.scores)
    assert len(set(players)) == 5 and sum(key[0] == "ahead" for key in totals) == 10
    assert loads_totals(dumps_totals(totals)) == +totals


def test_namesakes_stay_themselves_when_they_change_seats():
    seats = Seat("Mia", "red", "expert"), Seat("Mia", "green"), Seat("mia", "blue")
    assert (
        name_ids(seats)
        == name_ids(seats[::-1])[::-1]
        == ["rival:mia", "name:mia No. 2", "name:mia"]
    )


def test_the_game_of_the_day_counts_no_dice_and_practice_no_result():
    def kinds(**meta):
        totals = totals_of(played(new_game(bots=["steady"], meta=meta)))
        assert loads_totals(dumps_totals(totals)) == +totals
        return {subject[0] for subject in totals} & {"face", "duel", "daily"}

    assert kinds() == {"face", "duel"}
    assert kinds(daily="2026-12-25") == {"duel", "daily"}
    assert kinds(daily="2026-12-25", practice=True) == set()


@pytest.mark.parametrize("counts", ["[[]]", '[["wins", 1]]', '[["games", "many"]]', "7"])
def test_damaged_totals_are_refused(counts):
    with pytest.raises(wette.RecordError):
        loads_totals(dumps_totals(Counter()).replace("[]", counts))
