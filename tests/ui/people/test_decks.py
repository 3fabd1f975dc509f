"""An own deck stays itself through renaming, sharing and restoring, whatever others are called."""

from dataclasses import replace

from tests.ui.family import Device
from wette.formats.decks import dumps_deck, shipped_deck
from wette.ui.state.deck_choice import chosen_deck, deck_key

EASY, HARD = shipped_deck("easy"), shipped_deck("hard")


def make_deck(tab, name, shipped="easy"):
    """Copies a shipped deck under this name, and chooses it."""
    tab.go_to("decks").tap("open-deck", shipped).tap("copy-deck")
    return tab.type("deck-name", name).tap("play-deck")


def open_deck(tab, index):
    return tab.go_to("decks").tap("open-deck", deck_key(tab.model.decks[index]))


def chosen(tab):
    return chosen_deck(tab.model.lineup.deck, tab.model.decks).cards


def test_a_rematch_of_a_received_game_has_its_cards_and_not_a_namesakes():
    file = make_deck(Device(), "My deck").tap("start").advance(2).file()
    tab = make_deck(Device(), "My deck", "hard").open_file(file).tap("play-on").finish()
    assert tab.tap("rematch").game.table.deck == EASY.cards


def test_a_rematch_of_a_restored_game_has_the_card_that_was_changed():
    backup = make_deck(Device(), "Our box").tap("start").advance(2).backup()
    tab = make_deck(Device(), "Our box", "hard").restore(backup).tap("unfinished").tap("play-on")
    open_deck(tab.finish(), 1).tap("edit-card", tab.values("edit-card")[1]).type("card-name", "New")
    cards = tab.go_to("history").tap("back").tap("rematch").game.table.deck
    assert cards == tab.model.decks[1].cards and cards[1].name == "New"


def test_a_restore_chooses_no_namesake_and_a_second_one_makes_no_twin():
    backup = make_deck(Device(), "Our box").backup()
    tab = Device().open_file(dumps_deck(replace(HARD, name="Our box"))).tap("keep-deck")
    assert chosen(tab.restore(backup)) == EASY.cards
    open_deck(tab, 0).tap("delete-deck").restore(backup)
    assert [deck.cards for deck in tab.model.decks] == [chosen(tab)] == [EASY.cards]


def test_undoing_a_delete_chooses_ones_own_deck_and_not_a_friends_namesake():
    tab = open_deck(make_deck(Device(), "My deck"), 0).tap("delete-deck")
    tab.choose_file(dumps_deck(replace(HARD, name="My deck"))).tap("keep-deck").tap("back")
    assert chosen(tab.tap("undo", 0)) == EASY.cards and len(tab.model.decks) == 2


def test_a_sites_deck_stays_and_stays_chosen_through_a_restore():
    ours = replace(HARD, name="Our box")
    for sender in (Device(), make_deck(Device(), "Other")):
        tab = Device(deck=dumps_deck(ours)).seat("Mia").restore(sender.backup())
        assert chosen(tab) == chosen(tab.reload()) == ours.cards


def test_no_two_decks_look_alike_and_the_name_that_is_stored_is_shown():
    tab = make_deck(Device(), "Standard").tap("house")
    assert {"Standard", "Standard (your own)"} <= tab.options("deck").keys()
    open_deck(make_deck(tab, "Other", "hard"), 1).type("deck-name", "Standard")
    assert tab.model.decks[1].name == "Standard 2" and "this one is “Standard 2”" in tab.text
    assert chosen(tab.reload()) == HARD.cards
