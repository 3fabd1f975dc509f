"""What a release stored opens with the same results, even if the upgrade is interrupted.

device-9ef0a80.json was recorded from that release: its storage, its history, and what it showed.
"""

import json
from collections import Counter
from itertools import count

import pytest

import wette
from tests.formats.samples import FIXTURES, fixture
from tests.tables import new_game, played
from tests.ui.database import MemoryDatabase, run
from tests.ui.family import Device
from wette.browser.history import ledger
from wette.formats.identity import game_key
from wette.formats.meta import start_time
from wette.formats.totals import totals_of

OLD = json.loads(fixture("device-9ef0a80.json"))


class Killed(BaseException):
    """The browser was closed. No handler in the app catches this."""


def old_device(storage=OLD["storage"], games=OLD["games"], totals=OLD["totals"]):
    """Returns a device with this content, on which the next `reload` is the upgrade."""
    tab = Device()
    tab.storage.update(storage)
    tab.database.texts["totals"] = totals
    for key, record in games.items():
        tab.database.put(key, start_time(wette.loads(record)), record)
    return tab


def assert_shows_what_the_release_did(tab):
    rows = [[name.removesuffix(" (computer)"), *counts] for name, *counts in tab.rows()]
    assert rows == OLD["shown"]["players"] and tab.names == ["Mia", "Oma", "Papa"]
    for name, ladder in OLD["shown"]["ladders"].items():
        assert tab.ladder(name) == ladder and OLD["shown"]["streak"] in tab.text
    assert [person.name for person in tab.model.people.named if person.coach] == ["Papa"]
    assert {row.key: row.record for row in tab.database.in_order()} == OLD["games"]


def test_an_upgrade_shows_the_same_wins_ladders_and_streak_and_rewrites_no_game():
    tab = old_device().reload()
    assert len(tab.values("seat-person")) == 3
    assert_shows_what_the_release_did(tab)
    assert tab.storage["wette:game"] == OLD["storage"]["wette:game"]


def test_old_games_follow_a_rename_and_a_streak_goes_on_for_each_person():
    tab = old_device().reload().open_person("Papa").type("person-name", "Tom").home()
    assert ("Tom", 1, 2) in tab.rows()
    tab.day = "2026-12-22"
    tab.go_to("rivals").choose("person", "Tom").tap("daily").tap("play-daily").finish()
    assert "4 days in a row" in tab.today().text
    assert "3 days in a row" in tab.choose("person", "Mia").text


@pytest.mark.parametrize("release", ["828ce6b", "9ef0a80"])
def test_a_browser_of_each_release_keeps_its_people_games_and_decks(release):
    saved = json.loads((FIXTURES.parent / f"site/browsers/{release}.json").read_text("utf-8"))
    (origin,) = saved["origins"]
    stores = {
        store["name"]: {row["key"]: row["value"] for row in store["records"]}
        for database in origin["indexedDB"]
        for store in database["stores"]
    }
    storage = {item["name"]: item["value"] for item in origin["localStorage"]}
    storage = {key: storage[key] for key in ("wette:settings", "wette:game", "wette:decks")}
    games = {key: value["record"] for key, value in stores["games"].items()}
    tab = old_device(storage, games, stores["notes"]["totals"]).reload()
    assert tab.rows() == [("Blue", 0, 1), ("Zoé", 1, 1)]
    assert tab.game == wette.loads(storage["wette:game"]) and tab.model.decks[0].name == "Our box"
    assert tab.home().finish(0).play().rows() == [("Blue", 0, 3), ("Zoé", 3, 3)]


def test_a_kill_at_any_write_of_the_upgrade_loses_nothing(monkeypatch):
    monkeypatch.setattr(ledger, "COUNT_STEP", 3)
    for survived in count():
        tab, writes = old_device(), count()

        def killing(write, writes=writes, survived=survived):
            def write_or_die(*arguments):
                if next(writes) == survived:
                    raise Killed
                return write(*arguments)

            return write_or_die

        with monkeypatch.context() as patch:
            patch.setattr(tab.disk, "write", killing(tab.disk.write))
            patch.setattr(tab.database, "set_text", killing(tab.database.set_text))
            try:
                tab.reload()
                break
            except Killed:
                pass
        assert_shows_what_the_release_did(tab.reload())
    assert survived >= 7  # people and settings twice each, and three steps of the recount


@pytest.mark.parametrize("steps", range(4))
def test_games_that_come_and_go_during_a_recount_count_once(steps, monkeypatch):
    monkeypatch.setattr(ledger, "COUNT_STEP", 2)
    games = [
        played(new_game(meta={"started": f"2026-01-1{day}"}), seed=day, level="random")
        for day in range(9)
    ]
    database = MemoryDatabase()
    for game in games[1::2] + games[4:5]:
        database.put(game_key(game), start_time(game), wette.dumps(game))

    def transact(work, *arguments):
        return run(database.transact("readwrite", lambda db: work(db, *arguments)))

    for _ in range(steps):
        transact(ledger.count_step)
    transact(ledger.remove, game_key(games[7]))
    transact(ledger.remove, game_key(games[1]))
    transact(ledger.add, [games[0], games[3], games[5], games[8]])
    while (result := transact(ledger.count_step)).pending:
        pass
    assert result.totals == sum((totals_of(games[day]) for day in (0, 3, 4, 5, 8)), Counter())


def test_a_backup_of_an_upgraded_device_restores_onto_its_twin_without_doubling():
    tab = old_device().reload()
    assert_shows_what_the_release_did(tab.restore(old_device().reload().backup()))
    assert_shows_what_the_release_did(Device().restore(tab.backup()))
