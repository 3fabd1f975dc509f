"""The page that deals own cards. Its QR codes are scanned in tests/browser/own_cards."""

from dataclasses import replace

import pytest

import wette
from tests.tables import NAMES, long_deck, new_game, played, stored
from tests.ui.tab import ADDRESS, Tab
from wette.formats.hands import hand_of, read_hand_link
from wette.formats.own_decks import dumps_decks
from wette.ui.pages.shared.exchange import CopyText

GAME = new_game(NAMES[:4], meta={"own_cards": [0, 2, 3]})


def dealing(game=GAME, **device):
    return Tab(stored(game), **device).tap("deal")


def links(tab):
    return {int(link["data-hand"]): link["href"] for link in tab.page.having("data-hand")}


def test_each_seat_with_own_cards_gets_its_link_and_its_code():
    tab = dealing()
    hands = {seat: read_hand_link(link) for seat, link in links(tab).items()}
    assert hands == {seat: hand_of(GAME, seat) for seat in (0, 2, 3)}
    assert all(link.startswith(f"{ADDRESS}#hand=2.") for link in links(tab).values())
    assert tab.frame.html.count("qr-code") == 3
    assert "Cards for Mia" in tab.text and "cannot reach" not in tab.text


def test_a_tap_singles_one_code_out_and_leaves_the_table_alone():
    tab = dealing()
    link, saved = links(tab)[2], dict(tab.storage)
    tab.tap("single-out", 2)
    assert tab.frame.dialog.count("qr-code") == 1
    job = tab.tap("copy-link", 2).running[-1]
    assert isinstance(job, CopyText) and job.text == link
    assert "copied" in tab.answer(True).text
    assert tab.tap("back").tap("back").screen == "throw" and tab.storage == saved


def test_a_deck_that_is_too_large_to_scan_is_offered_as_a_link():
    game = new_game(deck=long_deck(200), meta={"own_cards": [1]})
    tab = dealing(game, can_share=True)
    assert "qr-code" not in tab.frame.html and "too large" in tab.text
    assert read_hand_link(links(tab)[1]) == hand_of(game, 1)
    assert tab.tap("single-out", 1).tap("send-link", 1).running[-1].text.startswith(ADDRESS)


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("", "is a file"),
        ("http://localhost:8765/", "wette serve --host"),
        ("http://127.0.0.1/wette/", "wette serve --host"),
        ("http://[::1]:8765/", "wette serve --host"),
        ("http://0.0.0.0:8765/", "wette serve --host"),
        ("http://192.168.1.7:8765/", None),
        ("https://localhost.example.org/a.localhost/", None),
    ],
)
def test_an_address_that_other_phones_cannot_reach_comes_with_advice(address, advice):
    text = dealing(address=address).text
    assert advice in text if advice else "cannot reach" not in text


@pytest.mark.parametrize("address", ["", ADDRESS])
def test_the_advice_names_the_way_to_a_hand_on_a_phone_that_has_none(address):
    text = dealing(address=address).text
    assert text.count("“This phone as a hand”") == text.count("in its menu, under “More”") > 0
    assert "This phone as a hand" in Tab().tap("menu").tap("more").text


def test_the_cards_of_those_seats_can_be_printed():
    tab = dealing().tap("print-cards")
    chosen = [
        c["data-value"] for c in tab.page.having("aria-pressed") if c["aria-pressed"] == "true"
    ]
    assert (tab.screen, chosen) == ("print", ["red", "green", "yellow"])
    assert tab.tap("back").screen == "deal"


def test_the_strategic_variant_prints_each_card_twice():
    tab = dealing(new_game(sets=2, meta={"own_cards": [0, 1]})).tap("print-cards")
    assert "5 sheets" in tab.text and "3 sheets" in tab.tap("rule", "sets").text


def main_action(tab):
    (main,) = (one for one in tab.page.having("data-action") if "main" in one["class"].split())
    return main["data-action"]


@pytest.mark.parametrize("way_out", ["dealt", "back"])
def test_dealing_is_the_main_button_until_it_is_done(way_out):
    assert Tab(stored(GAME)).tap("throw").game.moves
    tab = Tab(stored(GAME))
    assert main_action(tab) == "deal"
    assert main_action(tab.tap("deal").tap(way_out)) == main_action(tab.reload()) == "throw"
    assert main_action(tab.tap("player", 1).type("reseat", "own-cards", 1).tap("back")) == "deal"


@pytest.mark.parametrize("points", [1, 50])
def test_a_rematch_asks_to_scan_again_only_if_the_deck_was_edited(points):
    deck = replace(wette.load_deck("easy"), name="Ours")
    game = played(new_game(deck=deck.cards, meta={"deck": "own:Ours", "own_cards": [0]}))
    edited = replace(deck, cards=(replace(deck.cards[0], points=points), *deck.cards[1:]))
    tab = Tab(stored(game) | {"wette:decks": dumps_decks([edited])}).tap("rematch").reload()
    asks = points == 50
    assert ("scan again" in tab.text, main_action(tab) == "deal") == (asks, asks)
    assert "scan again" not in tab.tap("deal").tap("dealt").text
