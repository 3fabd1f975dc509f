from tests.ui.tab import Tab


def holders(tab):
    return tab.tap("back").tap("start").game.meta.get("own_cards")


def test_all_choose_on_the_device_unless_they_say_otherwise():
    assert holders(Tab().tap("hands")) is None
    assert holders(Tab().tap("hands").tap("own-cards", 1)) == [1]
    assert holders(Tab().tap("seat", 0).tap("own-cards", 0)) == [0]


def test_one_switch_is_for_everyone_and_a_computer_holds_no_cards():
    tab = Tab().tap("add-seat", "steady").tap("add-seat").tap("hands").tap("all-own-cards")
    assert tab.values("own-cards") == ["0", "1", "3"]
    assert holders(Tab(dict(tab.storage)).tap("hands").tap("all-own-cards")) is None
    assert holders(tab.tap("back").tap("seat", 0).tap("level", "steady")) == [1, 3]


def test_a_newcomer_does_as_everyone_else():
    tab = Tab().tap("hands").tap("all-own-cards").tap("back").tap("add-seat")
    assert holders(tab.tap("hands")) == [0, 1, 2]


def test_the_cards_go_with_a_seat_that_moves():
    assert holders(Tab().tap("seat", 0).tap("own-cards", 0).tap("move-seat", 1)) == [1]


def test_owners_of_the_box_get_to_their_own_deck_cards_and_dice():
    tab = Tab().tap("hands").tap("box").tap("page", "decks")
    game = tab.tap("open-deck", "easy").tap("copy-deck").tap("play-deck").tap("start").game
    assert game.table.deck == tab.model.decks[0].cards
    assert game.meta["deck"] == tab.model.lineup.deck
    assert (game.meta["own_cards"], game.meta["dice"]) == ([0, 1], "real")
