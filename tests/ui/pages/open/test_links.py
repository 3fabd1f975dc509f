"""Sharing a game or a deck, and opening a link or a file."""

from dataclasses import replace

import pytest

import wette
from tests.formats.samples import BACKUP, DECK, STRANGE_FILES, fixture
from tests.tables import NAMES, new_game, played, stored
from tests.ui.tab import ADDRESS, Tab
from wette.engine.view import Phase
from wette.formats.decks import loads_deck
from wette.formats.identity import with_id
from wette.formats.links import deck_fragment, game_fragment
from wette.ui.pages.shared.exchange import CopyText, ShareText
from wette.ui.state.messages import Back, Input

MINE = played(new_game(), 2, Phase.STEER)
THEIRS = played(new_game(NAMES), 4)
LINK = f"{ADDRESS}#{game_fragment(THEIRS)}"


def arrived(game):
    """Returns the game as its receiver stores it: with nobody known, and an id if it goes on."""
    return replace(game, meta={**with_id(game).meta, "people": [""] * len(game.table.seats)})


def test_a_shared_game_goes_on_elsewhere_from_its_last_settled_round():
    copied = Tab(stored(MINE)).go_to("share").tap("copy-link").running[-1]
    assert isinstance(copied, CopyText) and copied.text.startswith(f"{ADDRESS}#game=")
    other = Tab().follow(copied.text).tap("play-on").reload()
    assert other.game == arrived(MINE.before_this_round())


def test_no_page_tells_which_card_lies_face_down():
    betting = played(new_game(), 2, Phase.BET)

    def seen(card):
        game = betting.play(f"bet 1 {card.id}")
        tab = Tab(stored(game)).go_to("share").tap("save-file")
        return tab.frame, tab.download, tab.go_to("open").choose_file(wette.dumps(game)).frame

    assert len(set(map(seen, betting.view(None).hand(1)))) == 1


def test_the_share_sheet_is_offered_only_where_there_is_one_and_a_failure_is_told():
    assert not Tab(stored(MINE)).go_to("share").values("send-link")
    tab = Tab(stored(THEIRS), can_share=True).go_to("share")
    (sharing,) = tab.tap("send-link").running
    assert isinstance(sharing, ShareText) and sharing.text == LINK
    assert "copy it yourself" in tab.answer(False).frame.announcement


def test_a_share_sheet_that_was_closed_sent_nothing():
    tab = Tab(stored(THEIRS), can_share=True).go_to("share").tap("copy-link").answer(True)
    assert tab.tap("send-link").answer(None).frame.announcement == "Nothing was sent."
    assert "copied" not in tab.text
    assert tab.tap("send-link").answer(True).frame.announcement == ""


def test_a_chooser_or_a_clipboard_that_never_answers_blocks_nothing():
    tab = Tab(can_paste=True).go_to("open").tap("paste").tap("pick-file").tap("pick-file")
    assert len(tab.running) == 3
    assert tab.type("link", LINK).tap("open-link").tap("play-on").game == arrived(THEIRS)


def test_a_hands_link_opens_from_a_file_too():
    assert Tab().go_to("open").choose_file(fixture("hand-link-2.txt")).screen == "own-hand"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *((file, "this is neither a link nor a Wette file") for file in STRANGE_FILES.values()),
        (BACKUP[:-200].encode(), "this backup was cut short; its end is missing"),
        ('{"format": "wette-deck", "name": "Kości"}'.encode("cp1250"), "save the file as UTF-8"),
    ],
    ids=[*STRANGE_FILES, "cut backup", "Windows-1250"],
)
def test_a_file_that_does_not_open_is_told_in_plain_words(content, cause):
    assert f"{cause}." in Tab().go_to("open").tap("pick-file").answer(content).wait().text


def test_from_a_file_on_disk_the_link_is_one_to_paste():
    tab = Tab(stored(THEIRS), address="").go_to("share")
    assert "no web address" in tab.text
    text = tab.tap("copy-link").running[-1].text
    assert Tab().go_to("open").type("link", text).tap("open-link").tap("play-on").game == arrived(
        THEIRS
    )


@pytest.mark.parametrize("mine", [MINE, replace(played(new_game()), meta={"match": []})])
def test_a_game_or_a_match_in_progress_is_replaced_only_on_request(mine):
    tab = Tab(stored(mine)).follow(LINK).send(Input("play-on"))
    kind = "match" if "match" in mine.meta else "game"
    assert f"Replace the {kind} you are playing?" in tab.text
    assert tab.tap("keep-playing").follow(LINK).send(Back()).reload().game == mine
    assert tab.follow(LINK).tap("replace-game").reload().game == arrived(THEIRS)


def test_a_finished_game_is_reviewed_and_stored_without_touching_the_table():
    finished = played(THEIRS)
    tab = Tab(stored(MINE)).follow(game_fragment(finished)).send(Input("replace-game"))
    assert tab.tap("review-game").screen == "review"
    assert "It is in your history." in tab.send(Back()).tap("keep-game").text
    assert (list(tab.games.values()), tab.game) == ([arrived(finished)], MINE)


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        (f"Look! ({LINK}?utm_source=chat).", "play-on"),
        (f"[12/01/2027, 20:15:03] Me: {LINK}", "play-on"),
        (wette.dumps(replace(THEIRS, meta={"from": "https://example.org/#game="})), "play-on"),
        (DECK, "keep-deck"),
    ],
    ids=["link", "chat", "record", "deck"],
)
def test_a_link_or_a_file_opens_whichever_way_it_comes(text, offer):
    assert Tab().go_to("open").choose_file(text).values(offer)
    pasting = Tab(can_paste=True).go_to("open").tap("paste")
    assert pasting.answer(text).values(offer)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK[:-30], "this link was cut short"),
        (ADDRESS, "this link holds no game and no deck"),
        ("", "it is empty"),
        ("Dear Mia", "this is neither a link nor a Wette file"),
        ('{"format": "wette-game", "version": 2}', "version 2 needs a newer Wette"),
        (wette.dumps(THEIRS).replace('"bet 4', '"bet 9', 1), "move 2: there is no seat 9"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_input_names_its_cause_and_changes_nothing(text, cause):
    tab = Tab(stored(MINE)).go_to("open").choose_file(text)
    assert cause in tab.text and cause in tab.frame.announcement
    assert tab.storage == stored(MINE)


@pytest.mark.parametrize(
    ("link", "taking"),
    [
        (LINK, "play-on"),
        (game_fragment(played(THEIRS)), "keep-game"),
        (deck_fragment(loads_deck(DECK)), "keep-deck"),
    ],
    ids=["game", "finished", "deck"],
)
def test_a_link_is_on_offer_until_it_is_taken_or_declined(link, taking):
    tab = Tab().tap("start").follow(link)
    assert tab.model.on_offer == link and tab.send(Back()).model.on_offer == ""
    assert tab.follow(link).tap(taking).model.on_offer == ""
