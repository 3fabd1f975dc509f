"""An owner of the boxed game enters its cards on one screen."""

from random import Random

from tests.ui.tab import Tab
from wette.formats.meta import card_holders, has_real_dice
from wette.formats.own_decks import loads_decks
from wette.ui.state.messages import Back, Input

TEN = ["joker", "pair", "two_pairs", "three", "full_house", "four", "five", "even", "odd", "low"]


def box(tab=None, ticked=()):
    tab = (tab or Tab()).go_to("decks").tap("page", "box")
    for card in ticked:
        tab.tap("tick-card", card)
    return tab


def test_ten_ticks_and_their_points_are_the_next_games_cards():
    tab = box(ticked=TEN).tap("more-points", "pair").tap("fewer-points", "five")
    suggested = box(ticked=["five"]).model.decks[0].cards[0].points
    game = tab.tap("own-cards").tap("real-dice").tap("play-deck").tap("start").game
    points = {card.id: card.points for card in game.table.deck}
    assert sorted(points) == sorted(TEN) and (points["pair"], points["five"]) == (3, suggested - 1)
    assert (card_holders(game), has_real_dice(game)) == ((0, 1), True)


def test_looking_changes_nothing():
    tab = box()
    assert not tab.offers("play-deck") and tab.send(Back(), Back()).storage == {}


def test_the_deck_is_chosen_however_the_page_is_left_and_can_be_corrected_later():
    tab = box(ticked=TEN).send(Back(), Back()).reload()
    assert len(box(tab, ["low"]).model.decks) == 1
    assert {card.id for card in tab.reload().tap("start").game.table.deck} == set(TEN[:-1])


def test_a_goal_that_is_not_on_offer_is_made_in_the_editor_and_survives_a_slip():
    tab = box(ticked=TEN[:4]).tap("add-card").tap("kind", "total").tap("points", 7).tap("back")
    deck = tab.model.decks[0].cards
    assert tab.screen == "box" and len(tab.tap("tick-card", "card1").model.decks[0].cards) == 4
    assert tab.tap("tick-card", "card1").reload().tap("start").game.table.deck == deck


def test_any_taps_leave_a_deck_that_is_stored_as_shown():
    chance, tab = Random(1), box()
    for _ in range(300):
        tab = tab if tab.model.pages else box(tab)
        tab.send(Input(*chance.choice(tab.controls)))
        if tab.screen == "box":
            ticked = {
                one["data-value"]
                for one in tab.page.having("aria-pressed")
                if one["aria-pressed"] == "true"
            }
            decks = loads_decks(tab.storage["wette:decks"]) if tab.model.decks else ()
            assert not ticked or ticked in [{card.id for card in deck.cards} for deck in decks]
        elif tab.screen not in ("card", "setup"):
            box(tab)


def test_back_leads_to_the_list_of_decks_that_opened_the_page():
    assert box().send(Back()).screen == "decks"


def test_another_goal_that_is_only_looked_at_adds_no_card():
    tab = box(ticked=TEN).tap("add-card").tap("back")
    assert sorted(card.id for card in tab.model.decks[0].cards) == sorted(TEN)


def test_the_box_is_chosen_with_its_fifth_card_and_not_before():
    tab = box(Tab().tap("family"), TEN[:4]).tap("add-card").tap("back")
    assert tab.model.lineup.is_family_game
    tab = box(ticked=TEN[:3]).tap("add-card").tap("points", 7).tap("add-card").tap("points", 8)
    assert len(tab.reload().tap("start").game.table.deck) == 5


def test_the_box_is_played_by_the_printed_rules_after_the_family_game():
    tab = box(Tab().tap("add-seat").tap("family"), TEN).tap("play-deck").tap("start")
    assert tab.game.table.rounds == 10
