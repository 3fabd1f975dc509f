from tests.ui.tab import Tab


def holders(tab):
    return tab.tap("start").game.meta.get("own_cards")


def chosen_way(tab):
    pressed = (one for one in tab.page.having("aria-pressed") if one["aria-pressed"] == "true")
    return [one["data-action"] for one in pressed]


def test_how_people_play_is_one_choice_and_the_first_is_chosen():
    tab = Tab()
    assert chosen_way(tab) == ["one-device"] and not tab.offers("hands")
    assert chosen_way(tab.tap("all-own-cards").tap("all-own-cards")) == ["all-own-cards"]
    assert holders(Tab(dict(tab.storage))) == [0, 1]
    assert chosen_way(tab.tap("one-device")) == ["one-device"] and holders(tab) is None


def test_some_may_hold_their_cards_while_others_choose_on_the_device():
    tab = Tab().tap("all-own-cards").tap("hands").tap("own-cards", 0).tap("back")
    assert chosen_way(tab) == ["all-own-cards"] and holders(tab) == [1]
    assert holders(Tab().tap("seat", 0).tap("own-cards", 0).tap("back")) == [0]


def test_a_computer_holds_no_cards():
    tab = Tab().tap("add-seat", "steady").tap("add-seat").tap("all-own-cards").tap("hands")
    assert tab.values("own-cards") == ["0", "1", "3"]
    assert holders(tab.tap("back").tap("seat", 0).tap("level", "steady").tap("back")) == [1, 3]


def test_a_newcomer_does_as_everyone_else():
    assert holders(Tab().tap("all-own-cards").tap("add-seat")) == [0, 1, 2]


def test_the_cards_go_with_a_seat_that_moves():
    assert holders(Tab().tap("seat", 0).tap("own-cards", 0).tap("move-seat", 1).tap("back")) == [1]


def test_looking_at_the_boxed_game_or_a_phones_hand_changes_nothing():
    tab = Tab().tap("seat", 0).tap("own-cards", 0).tap("back")
    lineup, (box, hand) = tab.model.lineup, tab.tap("hands").values("page")
    assert "We play with the boxed game" in tab.text and hand == "hand"
    assert tab.tap("page", box).tap("back").model.lineup == lineup
    assert tab.tap("hands").tap("page", hand).tap("back").model.lineup == lineup
