from dataclasses import replace

import pytest

from tests.tables import NAMES
from tests.ui.tab import Tab
from wette.engine.table import RULE_VALUES, Rules, Seat
from wette.ui.state.messages import Back, Input


def seated(names):
    tab = Tab()
    for seat, name in enumerate(names):
        if seat >= 2:
            tab.tap("add-seat")
        tab.type("name", name, seat)
    return tab


def test_the_untouched_form_starts_a_game_for_two():
    table = Tab().tap("start").game.table
    assert table.seats == (Seat("Red", "red"), Seat("Blue", "blue"))
    assert (table.rules, table.first, table.rounds) == (Rules(), 0, 10)


def test_a_table_seats_five_at_most():
    tab = seated(NAMES).send(Input("add-seat"))
    assert [seat.name for seat in tab.tap("start").game.table.seats] == list(NAMES)


def test_a_colour_that_is_taken_is_swapped():
    tab = seated(NAMES[:2]).tap("seat", 0).tap("colour", "blue").send(Back())
    assert tab.tap("start").game.table.seats == (Seat("Ada", "blue"), Seat("Bo", "red"))


def test_the_starter_stays_the_starter_when_seats_move_or_go():
    tab = seated(NAMES[:4]).tap("seat", 2).tap("first").send(Back())
    tab.tap("seat", 2).tap("move-seat", 0).send(Back())
    tab.tap("seat", 1).tap("remove-seat")
    table = tab.tap("start").game.table
    assert ([seat.name for seat in table.seats], table.first) == (["Mia", "Bo", "Theo"], 0)


def test_a_seat_that_gives_up_the_first_throw_hands_it_to_the_next():
    tab = seated(NAMES[:3]).tap("seat", 0).tap("first").tap("back")
    assert tab.tap("start").game.table.first == 1


def test_the_strategic_variant_is_for_two_alone():
    assert (
        Tab().tap("house").tap("rule", "sets").tap("back").tap("start").game.table.rules.sets == 2
    )
    tab = Tab().tap("house").tap("rule", "sets").tap("back").tap("add-seat").tap("house")
    assert ("rule", "sets") not in tab.controls
    assert tab.tap("back").tap("start").game.table.rules.sets == 1


@pytest.mark.parametrize(("count", "rounds"), [(2, None), (3, 9), (4, 8), (5, None)])
def test_equal_turns_are_offered_where_the_seats_are_unfair(count, rounds):
    tab = seated(NAMES[:count]).tap("house")
    assert (("rule", "rounds") in tab.controls) == bool(rounds)
    if rounds:
        assert tab.tap("rule", "rounds").tap("back").tap("start").game.table.rounds == rounds


def test_the_last_table_is_remembered():
    tab = (
        seated(NAMES[:3]).tap("seat", 2).tap("level", "steady").tap("level", "expert").send(Back())
    )
    tab.tap("house").tap("rule", "joker").type("deck", "easy").send(Back())
    table = tab.tap("start").game.table
    assert (table.rules.joker, len(table.deck), table.seats[2].bot) == ("owner", 6, "expert")
    tab.tap("menu").tap("ask-abandon").tap("abandon")
    assert tab.reload().tap("start").game.table == table


@pytest.mark.parametrize(
    "name", ["Bob 🐺", "<b>x</b>", "{name} %s", "ليلى", '"><i oops="', "W" * 40]
)
def test_a_name_stays_text_through_a_whole_game(name):
    tab = seated([name, name]).tap("start")
    while tab.screen != "final":
        assert "<b>x" not in tab.frame.html and not tab.page.having("oops")
        tab.step()
    assert name in tab.text and "(Red)" in tab.text and "(Blue)" in tab.text
    assert tab.reload().game.table.seats[0].name == name


@pytest.mark.parametrize("rule", RULE_VALUES)
def test_each_house_rule_has_its_switch_at_the_table_and_on_a_phone(rule):
    house = replace(Rules(), **{rule: RULE_VALUES[rule][1]})
    table = seated(NAMES[: 3 if rule == "rounds" else 2]).tap("house").tap("rule", rule)
    assert table.tap("back").tap("start").game.table.rules == house
    assert Tab().go_to("hand").tap("rule", rule).tap("take-hand").model.hand.rules == house
