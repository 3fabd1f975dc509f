"""A site that is published with a deck of its own."""

import random
from dataclasses import replace

import pytest

from tests.ui.tab import Parsed, Tab
from wette.formats.decks import dumps_deck, shipped_deck
from wette.formats.own_decks import dumps_decks
from wette.site.load import load_site

EASY = shipped_deck("easy")
OURS = replace(shipped_deck("hard"), name="Our box")


def cards_of_a_new_game(tab):
    return tab.tap("start").model.game.table.deck


@pytest.mark.parametrize("deck", [OURS, replace(OURS, name=""), EASY])
def test_a_first_visit_plays_it_and_so_does_the_next(deck):
    tab = Tab(deck=dumps_deck(deck)).type("name", "Ada", 0).reload()
    assert len(tab.model.decks) == (deck != EASY)
    assert cards_of_a_new_game(tab) == deck.cards


def test_mended_cards_reach_those_who_have_played_with_the_old_ones():
    storage = Tab(deck=dumps_deck(OURS)).type("name", "Ada", 0).storage
    mended = replace(OURS, cards=EASY.cards)
    assert cards_of_a_new_game(Tab(storage, deck=dumps_deck(mended))) == EASY.cards


def test_what_a_player_has_chosen_and_made_stays():
    tab = Tab(deck=dumps_deck(OURS)).tap("house").type("deck", "easy").reload()
    assert cards_of_a_new_game(tab) == EASY.cards
    mine = (replace(OURS, cards=EASY.cards),)
    assert Tab({"wette:decks": dumps_decks(mine)}, deck=dumps_deck(OURS)).model.decks == mine


@pytest.mark.parametrize("made", [(), (replace(EASY, name="Mine"),)])
@pytest.mark.parametrize("earlier", [None, replace(EASY, name="Our Box"), EASY])
def test_a_deck_that_is_added_or_renamed_reaches_those_who_were_here_before(earlier, made):
    storage = {"wette:decks": dumps_decks(made)} if made else {}
    Tab(storage, deck=earlier and dumps_deck(earlier)).type("name", "Ada", 0)
    tab = Tab(storage, deck=dumps_deck(OURS)).type("name", "Bo", 1).reload()
    assert tab.model.decks[: len(made)] == made
    assert cards_of_a_new_game(tab) == OURS.cards


def test_it_is_not_pressed_on_a_player_twice():
    tab = Tab(deck=dumps_deck(OURS)).tap("house").type("deck", "standard")
    tab.storage["wette:decks"] = dumps_decks(())  # As after deleting it.
    assert (tab.reload().model.decks, tab.model.lineup.deck) == ((), "standard")


def test_it_stays_deleted_after_the_very_first_visit():
    tab = Tab(deck=dumps_deck(OURS)).go_to("decks")
    tab.tap("open-deck", tab.values("open-deck")[0]).tap("delete-deck")
    assert tab.model.decks == tab.reload().model.decks == ()


def test_mended_cards_spare_only_a_deck_that_was_edited():
    mended, mine = dumps_deck(replace(OURS, cards=EASY.cards)), replace(EASY, name="Mine")
    storage = Tab({"wette:decks": dumps_decks([mine])}, deck=dumps_deck(OURS)).storage
    assert cards_of_a_new_game(Tab(dict(storage), deck=mended)) == EASY.cards
    storage["wette:decks"] = dumps_decks([replace(OURS, cards=OURS.cards[:5])])
    assert cards_of_a_new_game(Tab(storage, deck=mended)) == OURS.cards[:5]


def test_sites_that_share_an_origin_each_keep_their_own_deck():
    decks = {"/plain/": None, "/easy/": EASY, "/ours/": OURS}
    decks["/same-name/"] = replace(OURS, cards=OURS.cards[:6])
    decks["/other/"] = replace(OURS, name="Theirs", cards=OURS.cards[:7])
    for seed in range(10):
        chance, storage, tabs = random.Random(seed), {}, {}
        wanted = {path: (deck or shipped_deck("standard")).cards for path, deck in decks.items()}
        for path in chance.choices([*decks], k=15):
            if path not in tabs or chance.random() < 0.5:  # Otherwise its tab has stayed open.
                tabs[path] = Tab(storage, site=path, deck=decks[path] and dumps_deck(decks[path]))
            tab = tabs[path].send()
            if chance.random() < 0.2:
                choice = "hard" if "/plain/" in tabs else "standard"
                tab.tap("house").type("deck", choice).tap("back")
                wanted[path] = shipped_deck(choice).cards
            assert cards_of_a_new_game(tab) == wanted[path]
            tab.tap("menu").tap("ask-abandon").tap("abandon")
        assert len(tab.model.decks) <= 3


def test_a_site_under_a_new_name_keeps_the_choice_and_adds_no_second_deck():
    storage = Tab(site="/wette.html").tap("house").type("deck", "easy").storage
    assert cards_of_a_new_game(Tab(storage, site="/wette (1).html")) == EASY.cards
    storage = Tab(site="/old/", deck=dumps_deck(OURS)).storage
    assert Tab(storage, site="/new/", deck=dumps_deck(OURS)).model.decks == (OURS,)


@pytest.mark.parametrize("choice", [None, "standard"])
def test_a_restore_brings_a_choice_of_deck_but_never_another_sites_cards(choice):
    def restored(tab):
        return tab.go_to("open").choose_file(old.download.text).tap("restore").tap("back")

    old = Tab(site="/a/", deck=dumps_deck(OURS))
    old = old.tap("house").type("deck", choice) if choice else old
    old.go_to("history").tap("tab", "backup").tap("back-up")
    mended = dumps_deck(replace(OURS, cards=EASY.cards))
    wanted = shipped_deck(choice or "easy").cards
    assert cards_of_a_new_game(restored(Tab(site="/a/", deck=mended))) == wanted
    storage = restored(Tab(site="/plain/")).storage
    assert cards_of_a_new_game(Tab(storage, site="/b/", deck=mended)) == EASY.cards


def test_it_stays_away_where_a_players_decks_leave_no_room(monkeypatch):
    storage = {"wette:decks": dumps_decks([replace(EASY, name="Mine")])}
    monkeypatch.setattr("wette.formats.own_decks.MAX_BYTES", len(storage["wette:decks"]))
    tab = Tab(storage, deck=dumps_deck(OURS))
    assert (len(tab.model.decks), tab.screen) == (1, "setup")


def test_its_texts_stay_text_in_the_built_pages():
    def elements(name):
        cards = tuple(replace(card, name=name) for card in OURS.cards)
        site = load_site(replace(OURS, name=name, cards=cards))
        pages = [Parsed(site[page].decode()) for page in ("index.html", "wette.html")]
        assert all(name in page.text for page in pages)
        return [[element["tag"] for element in page.elements] for page in pages]

    awkward = '</script></template><!-- <slot name="head"> \\1 {x} build-id-to-come'
    assert elements(awkward) == elements("Our box")
