"""A restore is all or nothing, wherever it is interrupted, and it spares what was changed here."""

from itertools import count

import pytest

from tests.formats.samples import DECK, RECORD, dumps_backup, fixture
from tests.tables import NAMES, new_game, played
from tests.ui.tab import Tab
from wette.browser.history.database import Refused, Silent, Unconfirmed
from wette.formats.decks import loads_deck
from wette.formats.people import new_id
from wette.ui.pages.shared.history_jobs import RestoreGames
from wette.ui.state import notices
from wette.ui.state.messages import Back
from wette.ui.state.saving import RESTORING

GAMES = [played(new_game(NAMES[:3]), seed=seed, level="random") for seed in range(2)]
BACKUP = dumps_backup(GAMES, [loads_deck(DECK)], {"theme": "dark"})
NOTHING, ALL = (0, 0, 0, "auto"), (2, 1, 3, "dark")


class Killed(BaseException):
    pass


class Slow(Tab):
    """A tab whose restore does not answer by itself."""

    def start(self, job, send):
        return (lambda: None) if isinstance(job, RestoreGames) else super().start(job, send)


def offered(tab, backup=BACKUP):
    return tab.go_to("open").choose_file(backup)


def restored(tab):
    model = tab.model
    return len(tab.games), len(model.decks), len(model.people.named), model.settings.theme


def test_a_kill_before_any_write_leaves_all_or_nothing():
    outcomes = []
    for spared in count():
        tab, writes = offered(Tab()), count()

        def mortal(action, spared=spared, writes=writes):
            def act(*arguments):
                if next(writes) == spared:
                    raise Killed
                return action(*arguments)

            return act

        tab.disk.write = mortal(tab.disk.write)
        tab.database.transact = mortal(tab.database.transact)
        try:
            tab.tap("restore")
        except Killed:
            outcomes.append((restored(tab.reload()), tab.model.notice))
            assert RESTORING not in tab.storage
        else:
            break
    assert outcomes[:2] == [(NOTHING, None), (NOTHING, notices.RESTORE_DROPPED)]
    assert outcomes[2:] == [(ALL, notices.RESTORE_COMPLETED)] * 4
    assert restored(tab) == ALL and RESTORING not in tab.storage


@pytest.mark.parametrize("error", [Refused, Silent, None], ids=["refused", "silent", "full"])
def test_a_restore_that_fails_changes_nothing_and_can_be_tried_again(error):
    tab = offered(Tab())
    tab.database.error, tab.disk.full = error, error is None
    assert tab.tap("restore").model.notice == notices.NOT_RESTORED
    assert (restored(tab), tab.storage) == (NOTHING, {})
    tab.database.error, tab.disk.full = None, False
    assert restored(tab.tap("restore")) == ALL and tab.model.notice is None


@pytest.mark.parametrize("commits", [False, True])
def test_a_commit_that_is_not_confirmed_is_looked_up_later(commits):
    tab = offered(Tab())
    transact = tab.database.transact

    async def fall_silent(mode, work):
        if commits and mode == "readwrite":
            await transact(mode, work)
        raise Unconfirmed

    tab.database.transact = fall_silent
    assert tab.tap("restore").model.notice == notices.UNCONFIRMED and not tab.offers("restore")
    tab.database.transact = transact
    assert restored(tab.send(Back())) == (ALL if commits else NOTHING)


def test_another_tab_leaves_a_running_restore_alone():
    tab = Slow()
    other = Tab(tab.storage)
    offered(tab).tap("restore")
    assert other.send().model.notice is None and RESTORING in tab.storage


def test_restoring_1():
    tab = Tab()
    tab.storage[RESTORING] = journal = fixture("restoring-1.jsonl")
    tab.database.texts["restored"] = new_id(journal)
    assert restored(tab.reload()) == (0, *ALL[1:])


@pytest.mark.parametrize(
    ("theirs", "change"),
    [
        ({"theme": "dark"}, lambda tab: tab.type("theme", "auto")),
        ({"sound": False}, lambda tab: tab.tap("sound")),
        ({"quick_pass": True}, lambda tab: tab.tap("quick-pass")),
    ],
)
def test_a_setting_that_was_changed_back_here_stays(theirs, change):
    backup, (name,) = dumps_backup([], [], theirs), theirs
    tab = offered(Tab(), backup).tap("restore")
    assert getattr(tab.model.settings, name) == theirs[name]
    change(tab.tap("back").tap("menu")).reload()
    assert getattr(offered(tab, backup).tap("restore").model.settings, name) != theirs[name]


@pytest.mark.parametrize(
    ("text", "taking"), [(BACKUP, "restore"), (DECK, "keep-deck"), (RECORD, "keep-game")]
)
def test_a_file_is_on_offer_through_a_reload_until_it_is_taken(text, taking):
    tab = Tab().go_to("open").tap("pick-file").answer(text.encode("utf-16"))
    again = Tab().follow(tab.model.on_offer)
    assert again.frame == tab.frame
    assert again.tap(taking).model.on_offer == ""


def test_a_backup_stays_on_offer_until_its_unfinished_game_is_taken():
    backup = dumps_backup([played(new_game(), 3)], [], {})
    tab = offered(Tab(), backup).tap("restore")
    assert tab.model.on_offer == tab.tap("unfinished").model.on_offer == backup
    assert tab.tap("play-on").model.on_offer == ""
