"""Walks through every state of the history, the people, the decks and the links."""

from dataclasses import replace
from functools import cache

import wette
from tests.apart import turns
from tests.browser.playing import on_screen, open_link, play_until, put, seat_by_face, tap
from tests.formats.samples import DECK, dumps_backup
from tests.tables import NAMES, new_game, played
from wette.formats.decks import loads_deck
from wette.formats.links import deck_fragment, game_fragment
from wette.formats.matches import rematch
from wette.formats.turns import turn_fragment

KITCHEN = loads_deck(DECK)
AWKWARD = ("Bob 🐺", "<b>x</b>", "{name} %s", "ليلى", "W" * 40)


@cache
def kept_games(count):
    """Returns finished games, a day apart and oldest first, among people and a computer player."""

    def game(number):
        names = AWKWARD if number == count - 3 else NAMES[number % 2 : 3 + number % 3]
        meta = {"started": f"2025-03-{number + 1:02}T17:30:00.000Z"}
        table = new_game(names, ["steady"] * ("Noor" in names), meta=meta)
        return played(table, seed=number, level="random")

    return tuple(map(game, range(count)))


def go_to(page, name):
    tap(page, "menu")
    page.wait_for_selector('dialog[open] [data-action="more"]')
    if not page.query_selector(f'dialog [data-action="page"][data-value="{name}"]'):
        tap(page, "more")
    tap(page, "page", name)
    on_screen(page, name)


def choose_file(page, text):
    with page.expect_file_chooser() as chooser:
        tap(page, "pick-file")
    file = {"name": "file.json", "mimeType": "application/json", "buffer": text.encode()}
    chooser.value.set_files(file)


def downloaded(page, action):
    with page.expect_download() as download:
        tap(page, action)
    return download.value.path().read_text("utf-8")


def follow(page, fragment):
    open_link(page, fragment)
    on_screen(page, "open")


def leave(page):
    while page.query_selector(".page"):
        tap(page, "back")


def tour(page):
    """Yields the name of each state once it shows."""
    for part in (_history, _people, _alone, _decks, _links, _by_link, _match):
        yield from part(page)
        leave(page)


def wins(page):
    """Returns each row of the history's players as its name and its wins, such as "2 wins"."""
    go_to(page, "history")
    tap(page, "tab", "players")
    page.wait_for_selector(".gauge")
    texts = page.locator(".row-head b").all_text_contents()
    leave(page)
    names = (name.strip("\u2068\u2069") for name in texts[::2])
    return sorted(zip(names, texts[1::2], strict=True))


def _history(page):
    go_to(page, "history")
    page.wait_for_selector(".fox-says")
    yield "history-empty"
    tap(page, "tab", "backup")
    yield "backup"
    choose_file(page, dumps_backup(kept_games(14), [KITCHEN], {}))
    page.wait_for_selector("[data-action=restore]")
    yield "restore"
    tap(page, "restore")
    page.wait_for_selector("[data-value=history]")
    yield "restored"
    tap(page, "page", "history")
    tap(page, "game")
    yield "history-game"
    tap(page, "delete-game")
    page.wait_for_selector(".undo")
    yield "history-games"
    tap(page, "tab", "players")
    page.wait_for_selector(".gauge")
    yield "history-players"
    tap(page, "player")
    yield "history-player"
    tap(page, "back")
    tap(page, "tab", "dice")
    yield "history-dice"


def _people(page):
    """Needs the people of the games that `_history` has restored."""
    seat_by_face(page, "Mia")
    # At the end of the screen, Start covers no part of a button that axe would call too small.
    page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    yield "faces"
    tap(page, "seat", 0)
    yield "seat-of-a-person"
    tap(page, "back")
    tap(page, "page", "people")
    on_screen(page, "people")
    yield "people"
    tap(page, "person")
    page.select_option('[data-field="same-as"]', label="Theo")
    yield "person"
    tap(page, "merge")
    yield "person-merged"
    tap(page, "separate")
    tap(page, "back")  # The merge switched the dialog to Theo, whose row did not open it.
    tap(page, "person")
    tap(page, "forget")
    page.wait_for_selector(".undo:focus")
    yield "person-forgotten"


def _alone(page):
    against_pip = played(new_game(("Red", "Pip"), ["random"]))
    put(page, against_pip)
    tap(page, "new-game")
    tap(page, "page", "rivals")
    page.select_option(".playing select", label="Mia")
    page.wait_for_selector("[data-action=claim-guest]")
    yield "alone-claim"
    tap(page, "claim-guest")
    yield "alone-claimed"
    tap(page, "daily")
    yield "daily"


def _decks(page):
    go_to(page, "decks")
    tap(page, "page", "box")
    tap(page, "tick-card", "pair")
    page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")  # As for the faces.
    yield "box"
    tap(page, "tick-card", "pair")
    tap(page, "back")
    tap(page, "open-deck", "standard")
    yield "deck-standard"
    tap(page, "edit-card", 7)
    yield "deck-card-help"
    tap(page, "back")
    tap(page, "back")
    tap(page, "new-deck")
    yield "deck-empty"
    tap(page, "add-card")
    tap(page, "groups", 5)
    yield "card-groups"
    for kind in ("joker", "run", "total", "only", "show"):
        tap(page, "add-card")
        tap(page, "kind", kind)
        for face in range(1, 6) if kind == "show" else ():
            tap(page, "add-die", face)
        yield f"card-{kind}"
    tap(page, "add-card")
    tap(page, "delete-card")
    yield "deck-own"
    tap(page, "print-deck")
    yield "print"
    tap(page, "back")
    tap(page, "share-deck")
    yield "share-deck"
    tap(page, "back")
    tap(page, "delete-deck")
    yield "decks"


def _links(page):
    go_to(page, "open")
    page.fill("#link", game_fragment(kept_games(14)[0])[:60])
    tap(page, "open-link")
    yield "open-fault"
    follow(page, deck_fragment(replace(KITCHEN, name="Holiday")))
    page.wait_for_selector("[data-action=keep-deck]")
    yield "open-deck"
    follow(page, game_fragment(kept_games(14)[11]))
    page.wait_for_selector("[data-action=keep-game]")
    yield "open-finished"
    follow(page, game_fragment(played(new_game(AWKWARD), seed=99, level="random")))
    page.wait_for_selector("[data-field=claim]")
    yield "open-claims"
    tap(page, "keep-game")
    page.wait_for_selector(".tip.good")
    leave(page)
    go_to(page, "history")
    page.wait_for_selector(".of-match")
    yield "history-marks"
    leave(page)
    put(page, played(new_game(), 1))
    go_to(page, "open")
    choose_file(page, wette.dumps(played(new_game(NAMES), 4)))
    page.wait_for_selector("[data-action=replace-game]")
    yield "open-replace"
    tap(page, "replace-game")
    go_to(page, "share")
    tap(page, "copy-link")
    page.wait_for_selector(".tip.good")
    yield "share-game"


def _by_link(page):
    games = turns(AWKWARD[3:], seed=3)
    open_link(page, turn_fragment(games[0]))
    yield "invitation"
    open_link(page, turn_fragment(games[3]))
    yield "greeting"
    play_until(page, "curtain")
    tap(page, "menu")
    yield "menu-by-link"
    tap(page, "ask-abandon")
    yield "give-up"
    tap(page, "back")
    open_link(page, turn_fragment(replace(turns(AWKWARD[3:], sets=2)[0], meta=games[0].meta)))
    yield "conflict"
    tap(page, "keep-mine")
    go_to(page, "link-games")
    tap(page, "by-link")
    page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")  # As for the faces.
    yield "set-up-by-link"
    tap(page, "start")
    go_to(page, "link-games")
    yield "link-games"


def _match(page):
    first = played(new_game(AWKWARD, meta={"match": []}), level="random")
    follow(page, game_fragment(first))
    page.wait_for_selector(".standings")
    yield "open-match"
    leave(page)
    put(page, rematch(first, ""))
    tap(page, "menu")
    tap(page, "ask-abandon")
    yield "abandon-match"
    tap(page, "back")
