"""The deck editor, driven by taps."""

from dataclasses import replace

import pytest

from tests.formats.samples import DECK
from tests.tables import new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.cards import Deck
from wette.engine.goals import Groups, Only, Run, Show, Total
from wette.formats.decks import loads_deck, shipped_deck
from wette.formats.own_decks import dumps_decks
from wette.ui.state.deck_choice import deck_key
from wette.ui.state.messages import Back, Input, StorageChanged
from wette.ui.state.notices import NO_ROOM

KITCHEN = loads_deck(DECK)
OWN = "own:Küchentisch"


def kitchen(storage=None):
    decks = {"wette:decks": dumps_decks([KITCHEN])}
    return Tab(decks | (storage or {})).go_to("decks").tap("open-deck", OWN)


def first_card():
    return Tab().go_to("decks").tap("new-deck").tap("add-card")


def tapped(tab, taps):
    for tap in filter(None, taps.split(", ")):
        tab.tap(*tap.split())
    return tab


def cards(tab):
    return tab.model.decks[-1].cards


def test_the_ten_standard_cards_are_entered_in_a_few_taps_each():
    ways = ["kind joker", "", "kind total", "kind total", "groups 4", "groups 1", "kind run"]
    ways += ["groups 5", "groups 2", "kind run, run 5"]
    tab = Tab().go_to("decks").tap("new-deck")
    for index, way in enumerate(ways):
        tapped(tab.tap("add-card"), way)
        if index == 2:
            tab.type("lowest", "5").type("highest", "14")
    made = [(card.goal, card.points) for card in cards(tab)]
    assert made == [(card.goal, card.points) for card in shipped_deck("standard").cards]
    assert tab.tap("back").tap("play-deck").tap("start").game.table.deck == cards(tab)


@pytest.mark.parametrize(
    ("taps", "goal"),
    [
        ("groups 4, distinct", Groups((2, 2), distinct=True)),
        ("groups 6", Groups((1, 1, 1, 1, 1), distinct=True)),
        ("kind run, run 3, kind run", Run(3)),
        ("kind total, highest 29, lowest 22", Total(22, 29)),
        ("kind only, allow 1, allow 6", Only((1, 2, 4))),
        ("kind only, allow 2, allow 4, allow 6", Only((6,))),
        ("kind show, add-die 1, add-die 1, remove-die 6", Show((1, 1))),
    ],
)
def test_each_kind_of_goal_is_built_by_tapping_and_survives_a_reload(taps, goal):
    assert cards(tapped(first_card(), taps).reload())[0].goal == goal


def test_an_end_of_a_total_that_passes_the_other_opens_the_range():
    tab = first_card().tap("kind", "total")
    assert cards(tab.type("highest", "12"))[0].goal == Total(5, 12)
    assert cards(tab.type("lowest", "17"))[0].goal == Total(17, 30)
    assert cards(tab.type("highest", "17"))[0].goal == Total(17, 17)


def test_a_card_shows_its_exact_odds():
    text = first_card().tap("groups", 5).text
    assert "36.61% with two re-rolls 3.94% in one throw 306 of 7776" in text
    assert "Suggested: 7 points" in text


def test_points_follow_the_goal_only_until_they_are_set():
    tab = first_card().tap("groups", 2)
    assert cards(tab)[0].points == 8
    assert cards(tab.tap("points", 3).tap("groups", 3))[0].points == 3
    assert cards(tapped(kitchen(), "edit-card 1, next-card, run 5"))[2].points == 3


def test_a_goal_that_cannot_be_met_is_warned_of_on_the_card_and_in_the_deck():
    tab = tapped(first_card(), "kind show" + ", add-die 6" * 5)
    assert "Five dice can never do this." in tab.text and "Suggested" not in tab.text
    assert "Nobody can ever make “6 sixes”" in tab.send(Back()).text


def test_changes_to_a_card_can_be_undone_and_so_can_deleting_it():
    tab = kitchen().tap("edit-card", 1).tap("kind", "joker").type("card-name", " <b>Mine ")
    assert cards(tab)[1].name == "<b>Mine" and "<b>Mine" not in tab.frame.html
    assert cards(tab.tap("undo")) == KITCHEN.cards
    tab.tap("delete-card").tap("edit-card", 3).tap("delete-card")
    assert len(cards(tab)) == 4
    assert cards(tab.tap("undo").tap("undo")) == KITCHEN.cards


def test_a_deck_with_too_few_cards_is_stored_but_cannot_be_played():
    tab = kitchen().tap("play-deck").go_to("decks").tap("open-deck", OWN)
    tapped(tab, "edit-card 0, delete-card, edit-card 0, delete-card")
    assert "needs 1 more card" in tab.text
    assert not {"play-deck", "share-deck"} & dict(tab.controls).keys()
    assert len(cards(tab.reload())) == 4
    assert tab.tap("start").game.table.deck == shipped_deck("standard").cards


def test_a_deck_holds_twenty_cards_at_most():
    tab = first_card()
    for _ in range(25):
        tab.send(Input("add-card"))
    assert len(cards(tab.reload())) == 20


def test_a_renamed_deck_stays_chosen_and_never_takes_another_ones_name():
    tab = kitchen().tap("copy-deck").tap("play-deck")
    tab.go_to("decks").tap("open-deck", deck_key(tab.model.decks[1]))
    tab.type("deck-name", "").type("deck-name", "Küchentisch ").reload()
    assert [deck.name for deck in tab.model.decks] == ["Küchentisch", "Küchentisch 2"]
    assert tab.model.lineup.deck == deck_key(tab.model.decks[1]) != OWN


def test_shipped_decks_are_changed_only_as_copies():
    tab = Tab().go_to("decks").tap("open-deck", "hard")
    assert "in one throw" in tab.tap("edit-card", 1).text
    tab.send(Back()).send(Input("add-card")).send(Input("delete-deck"))
    assert tab.model.decks == ()
    assert tab.tap("copy-deck").model.decks == (Deck("Copy of Hard", shipped_deck("hard").cards),)


def test_a_deleted_deck_comes_back_with_undo():
    tab = kitchen().tap("delete-deck")
    assert tab.model.decks == ()
    assert tab.tap("undo", 0).reload().model.decks == (KITCHEN,)


def test_an_exported_deck_is_imported_elsewhere_once():
    file = kitchen().tap("share-deck").tap("save-file").download
    assert file.name == "wette-deck-küchentisch.json"
    tab = Tab().go_to("decks").choose_file(file.text).tap("keep-deck").send(Input("keep-deck"))
    assert tab.model.decks == (KITCHEN,)
    assert tab.tap("open-own-deck", deck_key(tab.model.decks[0])).screen == "deck"


def test_choosing_a_deck_leaves_a_game_in_progress_alone():
    game = played(new_game(), 2)
    tab = kitchen(stored(game)).tap("play-deck")
    assert tab.game == game and "next new game" in tab.text
    assert kitchen(stored(played(game))).tap("play-deck").screen == "setup"


def test_a_deck_deleted_in_another_tab_is_not_written_back():
    tab = kitchen().tap("edit-card", 0).send(StorageChanged({"wette:decks": dumps_decks([])}))
    assert "another tab" in tab.send(Input("points", "5")).text
    assert tab.model.decks == ()


def test_a_notice_says_that_the_decks_are_full_until_there_is_room():
    long = tuple(replace(KITCHEN.cards[0], id=str(n), name="🎲" * 400) for n in range(20))
    decks = [Deck(str(number), long) for number in range(31)]
    tab = (
        Tab({"wette:decks": dumps_decks(decks)})
        .go_to("decks")
        .tap("open-deck", "own:0")
        .tap("copy-deck")
    )
    assert (tab.model.notice, len(tab.model.decks)) == (NO_ROOM, 31)
    assert tab.tap("open-deck", "own:0").tap("delete-deck").model.notice is None


def test_printing_gives_each_colour_every_card_and_each_front_a_back():
    tab = kitchen().tap("print-deck").tap("colour", "green")
    assert "2 sheets of paper" in tab.text
    fronts, backs = tab.frame.html.split('class="paper"')[2].split('class="paper backs"')
    for side in (fronts, backs):
        assert (side.count('data-colour="blue"'), side.count('data-colour="green"')) == (3, 6)
