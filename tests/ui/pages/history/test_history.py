"""The history page: its list of games, its statistics, and backups."""

import json
from collections import Counter
from dataclasses import replace

import pytest

import wette
from tests.formats.samples import DECK, dumps_backup, loads_backup
from tests.tables import NAMES, new_game, played, stored
from tests.ui.tab import Tab
from wette.browser.history.database import Refused
from wette.engine.cards import Deck
from wette.engine.view import Phase
from wette.formats import backups
from wette.formats.decks import loads_deck
from wette.formats.identity import with_id
from wette.formats.own_decks import dumps_decks
from wette.formats.settings import Settings, dumps_settings
from wette.ui.pages.history.statistics import from_totals, is_unusual
from wette.ui.pages.shared.history_jobs import GameList, ListGames
from wette.ui.state.messages import Back, Done, Input

GAMES = [
    played(new_game(NAMES[:3], meta={"started": f"2026-01-{seed + 10}"}), seed=seed, level="random")
    for seed in range(15)
]
KITCHEN = loads_deck(DECK)


def history(games=GAMES, storage=None):
    return Tab(storage, games).go_to("history")


def restoring(tab, text):
    return tab.go_to("history").tap("tab", "backup").choose_file(text)


def test_an_empty_history_says_so_on_each_tab():
    tab = history(())
    for name in ("games", "players"):
        assert "No games yet" in tab.tap("tab", name).text


def test_games_come_a_few_at_a_time_and_once_each():
    tab = history()
    first = tab.model.pages[-1].entries
    assert len(first) == 12
    tab.tap("more-games").send(Done(ListGames(12, "en"), GameList(first, True)))
    assert [entry.game for entry in tab.model.pages[-1].entries] == GAMES[::-1]
    assert not tab.values("more-games")


def test_a_game_is_exported_shared_and_reviewed_and_back_finds_the_list():
    tab = history()
    newest = tab.values("game")[0]
    tab.tap("game", newest).tap("share-game").tap("save-file")
    assert wette.loads(tab.download.text) == GAMES[-1]
    assert tab.send(Back()).tap("game", newest).tap("review-game").screen == "review"
    assert tab.send(Back()).values("game")[0] == newest
    assert tab.send(Back()).screen == "setup"


def test_each_deleted_game_can_be_brought_back():
    tab = history()
    keys = tab.values("game")[:2]
    for key in keys:
        tab.tap("game", key).tap("delete-game")
    assert list(tab.games.values()) == GAMES[:-2] and tab.text.count("Game deleted") == 2
    tab.tap("game", keys[0])
    assert list(tab.games.values()) == [*GAMES[:-2], GAMES[-1]]
    assert tab.text.count("Game deleted") == 1


def test_an_undo_that_is_refused_stays_on_offer():
    tab = history()
    key = tab.values("game")[0]
    tab.tap("game", key).tap("delete-game").database.error = Refused
    assert "Undo" in tab.tap("game", key).text


def test_a_record_that_cannot_be_read_can_be_exported_as_it_is():
    tab = Tab()
    tab.database.put("k", "", "{broken")
    tab.go_to("history")
    assert "cannot be read" in tab.text
    assert tab.tap("game", "k").tap("save-file").download.text == "{broken"


def test_a_players_record_is_what_the_games_say_however_the_name_was_typed():
    spellings = ("Mia", "mia ", "MIA", "Mia")
    games = [played(new_game((name, "Bo")), seed=n) for n, name in enumerate(spellings)]
    tab = history(games).tap("tab", "players")
    assert sorted(tab.values("player")) == ["name:bo", "name:mia"]
    wins = sum(game.winner == 0 for game in games)
    average = sum(game.scores[0] for game in games) / 4
    outcomes = [o for game in games for past in game.settled for o in past.outcomes]
    fours = sum(o.scorer == o.seat == 0 for o in outcomes if o.card.id == "four")
    text = tab.tap("player", "name:mia").text
    assert text.startswith(f"Mia 4 Games {wins} Wins {average:.1f} Average")
    assert f"Bo won {wins}, lost {4 - wins}" in text and f"Four of a kind {fours} of 4" in text


def test_the_dice_counts_lie_a_level_below_the_players():
    tab = history().tap("tab", "players")
    players = tab.frame
    assert history().values("tab") == ["games", "players", "backup"]
    assert "Thrown by people" in tab.tap("tab", "dice").text
    assert tab.tap("back").frame == players


def test_each_die_counts_when_it_is_thrown_and_real_dice_count_apart():
    real = replace(GAMES[1], meta={"dice": "real"})
    model = history([GAMES[0], real]).tap("tab", "players").tap("tab", "dice").model
    faces = from_totals(model.pages[-1].totals, model.people).faces
    for source, game in (("person", GAMES[0]), ("real", real)):
        thrown = Counter(face for move in game.moves for face in getattr(move, "faces", ()))
        assert faces[source] == tuple(thrown[face] for face in range(1, 7))


def test_only_very_uneven_dice_are_called_unusual():
    assert not is_unusual((110, 90, 105, 95, 112, 88))
    assert is_unusual((85, 90, 95, 90, 100, 140))


def test_a_backup_carries_everything_to_another_device():
    playing = played(new_game(), 3, Phase.STEER)
    storage = stored(playing) | {
        "wette:decks": dumps_decks([KITCHEN, replace(KITCHEN, name="Begun", cards=())]),
        "wette:settings": dumps_settings(Settings(theme="dark", sound=False)),
    }
    old = history(storage=storage).tap("tab", "backup").tap("back-up")
    new = Tab({"wette:settings": dumps_settings(Settings(theme="light"))})
    restoring(new, old.download.text).tap("restore")
    assert "15 games and 2 decks" in new.text
    assert "One step is left" in new.text and "All restored" not in new.text
    new.tap("unfinished").tap("play-on").reload()
    assert (new.games, new.model.decks) == (old.games, old.model.decks)
    assert new.model.settings == Settings(theme="light", sound=False)
    assert new.game == with_id(playing.before_this_round())
    assert "All restored!" in restoring(new, old.download.text).tap("restore").text


def test_restoring_twice_adds_nothing_and_overwrites_no_deck():
    mine = replace(KITCHEN, cards=KITCHEN.cards[:5])
    tab = Tab({"wette:decks": dumps_decks([mine])}, GAMES[:2])
    backup = dumps_backup(GAMES[1:4], [KITCHEN], {})
    assert "2 games and 1 deck" in restoring(tab, backup).tap("restore").text
    assert "0 games and 0 decks" in restoring(tab, backup).tap("restore").text
    assert tab.model.decks == (mine, replace(KITCHEN, name="Küchentisch 2"))


@pytest.mark.parametrize(
    ("backup", "cause"),
    [
        (dumps_backup(GAMES[:3], [KITCHEN], {})[:-40], "this backup was cut short"),
        (dumps_backup(GAMES[:1], [], {"theme": "pink"}), "settings: “theme” must be"),
        (dumps_backup([new_game(), new_game(NAMES)], [], {}), "only one unfinished game"),
    ],
    ids=["cut", "settings", "unfinished"],
)
def test_a_bad_backup_changes_nothing_and_names_its_fault(backup, cause):
    tab = restoring(Tab(), backup)
    assert cause in tab.text and not tab.values("restore")
    assert (tab.games, tab.storage) == ({}, {})


def test_without_a_history_a_backup_still_saves_the_rest_and_says_so():
    tab = Tab(stored(GAMES[0]) | {"wette:decks": dumps_decks([KITCHEN])})
    tab.database.error = Refused
    assert "The history cannot be read" in tab.go_to("history").text
    assert "without the history" in tab.tap("tab", "backup").tap("back-up").text
    backup = loads_backup(tab.download.text)
    assert (backup.games, backup.decks) == ((GAMES[0],), (KITCHEN,))


def test_neither_a_backup_nor_an_export_holds_a_face_down_card():
    game = played(new_game(), 0, Phase.STEER)
    tab = history((), stored(game)).tap("tab", "backup").tap("back-up")
    assert json.loads(tab.download.text.splitlines()[-1])["moves"] == []
    tab.go_to("share").tap("save-file")
    assert json.loads(tab.download.text)["moves"] == []


def test_namesakes_are_two_players_and_one_win_is_singular():
    tab = history([played(new_game(("Mia", "Mia")))]).tap("tab", "players")
    winner, _ = tab.values("player")
    assert "1 Game 1 Win " in tab.tap("player", winner).text


def test_a_backup_is_named_for_the_local_day():
    tab = history().tap("tab", "backup").send(Input("back-up", time="2026-03-01T18:00:00-08:00"))
    assert tab.download.name == "wette-backup-2026-03-01.json"


def test_a_history_too_large_for_one_file_is_backed_up_in_parts(monkeypatch):
    monkeypatch.setattr(backups, "MAX_ENTRIES", 15)
    playing = played(new_game(), 3)
    old, new = history(storage=stored(playing)).tap("tab", "backup").tap("back-up"), Tab()
    assert old.values("save-part") == ["0", "1"]
    for part in (0, 1):
        assert old.tap("save-part", part).download.name.endswith(f"part-{part + 1}.json")
        restoring(new, old.download.text).tap("restore")
    assert (new.games, new.tap("unfinished").tap("play-on").game) == (old.games, with_id(playing))


def test_a_number_that_a_person_typed_is_part_of_a_decks_name():
    tab = Tab({"wette:decks": dumps_decks([replace(KITCHEN, name="Game 2023")])})
    restoring(tab, dumps_backup([], [replace(KITCHEN, name="Game 2024")], {})).tap("restore")
    assert [deck.name for deck in tab.model.decks] == ["Game 2023", "Game 2024"]


def test_a_backup_with_more_decks_than_fit_names_the_limit():
    long = tuple(replace(KITCHEN.cards[0], id=str(n), name="🎲" * 400) for n in range(20))
    backup = dumps_backup(GAMES[:1], [Deck("Same", long)] * 33, {})
    tab = restoring(Tab(), backup).tap("restore")
    assert "at most 1 MB" in tab.text and (tab.games, tab.storage) == ({}, {})


def test_a_game_that_can_still_be_corrected_waits_for_who_wins_but_is_in_a_backup():
    tab = Tab(stored(played(new_game(meta={"dice": "real"}), 9))).play_until("result")
    while tab.game.winner is None:
        tab.step()
    tab.wait().go_to("history").tap("tab", "backup").tap("back-up")
    assert not tab.games and loads_backup(tab.download.text).games == (tab.game,)
    assert list(tab.send(Back()).wait().tap("finish").games.values()) == [tab.game]


def test_a_backup_claims_no_saved_file_and_says_in_its_name_if_it_lacks_the_history():
    tab = history().tap("tab", "backup").tap("back-up")
    whole = tab.download
    assert "is made" not in tab.text and tab.tap("save-part", 0).effects[-2:] == [whole] * 2
    tab.database.error = Refused
    assert tab.tap("back-up").download.name == "wette-backup-incomplete.json" != whole.name
