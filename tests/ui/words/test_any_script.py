"""Names in any script are kept whole, and keep their place in every text that the app shows."""

import random
import re
from dataclasses import replace
from unicodedata import bidirectional

import pytest

from tests.tables import new_game, played, stored
from tests.ui.monkey import offers
from tests.ui.tab import Parsed, Tab
from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.formats.decks import shipped_deck
from wette.formats.hands import Hand, hand_fragment
from wette.formats.links import deck_fragment, game_fragment
from wette.formats.meta import with_meta
from wette.formats.own_decks import dumps_decks, free_name
from wette.ui.i18n import plural, tr, tr_phrase
from wette.ui.pages.shared.widgets import file_name
from wette.ui.state.controls import PageName
from wette.ui.state.messages import Input

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
NAMES = ("דנה", "\u2069\u202eليلى", "Bo\u202e")
CARDS = tuple(
    replace(card, name=f"{NAMES[number % 3]} {number}")
    for number, card in enumerate(shipped_deck("easy").cards)
)
DECK = Deck(NAMES[1], CARDS)
GAME = new_game(NAMES, deck=CARDS, meta={"coach": [0, 1, 2]})
OVER = played(GAME, level="random")
LINKS = {
    "deck link": deck_fragment(DECK),
    "game link": game_fragment(OVER),
    "hand link": hand_fragment(Hand(NAMES[1], "red", CARDS, GAME.table.rules, len(CARDS))),
}
ISOLATED = re.compile("\u2068[^\u202a-\u202e\u2066-\u2069]*\u2069")
REORDERING = {"R", "AL", "AN", "RLO", "RLE", "RLI", "FSI", "PDI"}


def test_every_kind_of_sentence_isolates_its_values():
    inner = Phrase("{a} {b}", a="א", b="ב")
    expected = "\u2068א\u2069 \u2068ב\u2069"
    assert tr("{a} {b}", a="א", b="ב") == plural("{a} {b}", "", 1, a="א", b="ב") == expected
    assert tr_phrase(Phrase("{inner}", inner=inner)) == expected
    assert str(inner) == "א ב"


def loose_names(frame):
    """Returns the frame's texts and labels in which something could reorder its neighbours."""
    page = Parsed(frame.html + frame.dialog)
    labels = (each.get(key) or "" for each in page.elements for key in ("aria-label", "title"))
    return [
        text
        for text in (page.text, frame.announcement, *labels)
        if REORDERING & set(map(bidirectional, set(ISOLATED.sub("", text))))
    ]


@pytest.mark.parametrize("own_cards", [[], [0, 1]])
def test_no_moment_of_a_game_shows_a_name_that_is_not_isolated(own_cards):
    tab = Tab(stored(with_meta(GAME, own_cards=own_cards)))
    while tab.screen != "final":
        assert loose_names(tab.step().frame) == []


@pytest.mark.parametrize("start", [*PageName, *LINKS, "setup"])
def test_no_page_shows_a_name_that_is_not_isolated(start):
    chance, game = random.Random(1), with_meta(GAME, own_cards=[0, 1]) if start == "deal" else OVER
    storage = {"wette:decks": dumps_decks([DECK])} | ({} if start == "setup" else stored(game))
    for _ in range(3):
        tab = Tab(dict(storage), [OVER])
        if start in LINKS:
            tab.follow(LINKS[start])
        elif start == "deal":
            tab.tap("deal")
        elif start != "setup":
            (tab if tab.offers("page", start) else tab.tap("menu")).send(Input("page", start))
        for _ in range(12):
            assert loose_names(tab.frame) == []
            controls = offers(tab.frame.dialog or tab.frame.html)
            action = chance.choice([a for a in controls if a != "back"] or ["back"])
            tab.send(Input(action, chance.choice(controls.get(action, [""])), chance.choice(NAMES)))


@pytest.mark.parametrize("last", [FAMILY, "🇩🇪", "e\u0301"])
def test_a_typed_name_keeps_forty_whole_characters_through_a_reload(last):
    kept = "x" * 39 + last
    tab = Tab().type("name", kept + last, 0).reload()
    assert tab.model.lineup.seats[0].name == kept
    assert [field["value"] for field in tab.page.having("data-full")] == [kept]
    assert tab.tap("start").reload().game.table.seats[0].name == kept


def test_a_copy_of_a_deck_is_stored_without_direction_marks():
    tab = Tab({"wette:decks": dumps_decks([Deck("דנה", CARDS)])}).go_to("decks")
    tab.tap("open-deck", "own:דנה").tap("copy-deck")
    assert [deck.name for deck in tab.model.decks] == ["דנה", "Copy of דנה"]


def test_a_numbered_name_and_a_file_name_keep_their_characters_whole():
    assert free_name(FAMILY * 57, [Deck(FAMILY * 57, ())]) == FAMILY * 55 + " 2"
    assert file_name("deck", "हिन्दी Cafe\u0301!") == "wette-deck-हिन्दी-cafe\u0301.json"
    assert len(file_name("deck", "𠮷\ufe00" * 200).encode()) <= 255
