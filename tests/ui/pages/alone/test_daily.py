"""The game of the day: its fixed dice, its first try, the streak and the shared result."""

import random
from collections import Counter
from datetime import date, timedelta

import pytest

import wette
from tests.formats.samples import fixture
from tests.tables import new_game, next_move, played, stored
from tests.ui.tab import ADDRESS, Tab
from wette.engine.game import Game
from wette.engine.moves import Throw
from wette.engine.view import Phase
from wette.formats.daily import daily_throw
from wette.formats.links import game_fragment, read_file_or_link
from wette.formats.meta import daily_date
from wette.formats.totals import totals_of
from wette.ui.state.messages import Input

DAY = "2026-12-21"  # a Monday


class Dated(Tab):
    """A tab whose taps are made late on `day` in Los Angeles, when it is the next day in UTC."""

    def tap(self, action, value=""):
        assert (action, str(value)) in self.controls, (action, value, self.screen)
        return self.send(Input(action, str(value), time=f"{self.day}T23:00:00.000-08:00"))

    def today(self, day=None):
        """Opens the page of the game of the day, on this date if one is given."""
        return self.wake(day or self.day).go_to("rivals").tap("daily")

    def wake(self, day):
        """Sets the clock to this date, and lets the browser report that."""
        self.day = day
        return self.send()


def daily(day=DAY, **meta):
    return new_game(bots=["random"], meta={"daily": day, **meta})


def finished(day=DAY, seed=1, **meta):
    """Returns that day's game, played to its end with its fixed dice and random moves."""
    game, chance = daily(day, **meta), random.Random(seed)
    while game.phase is not Phase.OVER:
        due = game.phase in (Phase.THROW, Phase.RETHROW)
        game = game.play(
            daily_throw(daily_date(game), game.view(None))
            if due
            else next_move(game, chance, "random")
        )
    return game


def faces(game):
    """Returns the face of each die that was thrown, by round, throw and position."""
    return {
        (number, throw, position): dice[position]
        for number, past in enumerate(game.settled)
        for throw, dice in enumerate(past.rolls)
        for position in (past.rerolls[throw - 1] if throw else range(5))
    }


def test_every_release_throws_the_same_dice_on_a_date():
    record = wette.loads(fixture("game-1-daily.json"))
    game = Game(record.table, record.meta)
    for move in record.moves:
        game = game.play(
            daily_throw(daily_date(game), game.view(None)) if isinstance(move, Throw) else move
        )
    assert game == record and daily_date(game) == date(2026, 12, 21)


def test_no_choice_changes_a_die_and_another_day_does():
    one, other, tomorrow = faces(finished()), faces(finished(seed=2)), faces(finished("2026-12-22"))
    common = one.keys() & other.keys()
    assert len(common) > 55 and one.keys() != other.keys()
    assert all(one[die] == other[die] for die in common)
    assert sum(one[die] != tomorrow.get(die, one[die]) for die in one) > 30


def test_over_the_years_no_face_is_favoured():
    days = (str(date(2026, 1, 1) + timedelta(number)) for number in range(1200))
    game = daily()
    counts = Counter(
        f for day in days for f in daily_throw(date.fromisoformat(day), game.view(None)).faces
    )
    assert sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5  # p = 0.001


@pytest.mark.parametrize("value", [None, 7, "", "2026-13-45", [DAY], {"day": DAY}])
def test_a_malformed_date_in_the_meta_makes_an_ordinary_game(value):
    assert daily_date(daily(value)) is None


def test_two_devices_meet_the_same_dice_and_the_same_rival_whatever_their_house_rules():
    plain, housed = Dated(seed=1), Dated(seed=2).type("name", "Mia", 0)
    housed.tap("house").type("deck", "easy").tap("real-dice").tap("rule", "sets").tap("match")
    housed.tap("back").tap("all-own-cards")
    for tab in (plain, housed):
        tab.today().tap("play-daily")
        while tab.screen != "final":
            # The person plays alike on both, and the seeds that the browser draws differ.
            tab.chance.seed(len(tab.game.moves) + (tab is plain and bool(tab.running)))
            tab.step()
    assert plain.game.moves == housed.game.moves and plain.game.meta["daily"] == DAY
    assert [past.rolls[0] for past in plain.game.settled] == [
        p.rolls[0] for p in finished().settled
    ]
    assert daily_date(plain.tap("rematch").game) is None


def test_the_rival_gets_harder_through_the_week():
    games = [Dated().today(f"2026-12-{day}").tap("play-daily").game for day in range(21, 28)]
    assert [game.table.seats[1].bot for game in games] == list(wette.LEVELS)


def test_the_page_says_that_the_dice_are_fixed_and_they_are_not_counted():
    assert "The dice are fixed" in Dated().today().text
    assert not [subject for subject in totals_of(finished()) if subject[0] == "face"]


def test_a_history_of_such_games_alone_says_why_it_has_no_dice():
    text = Tab(games=[finished()]).go_to("history").tap("tab", "players").tap("tab", "dice").text
    assert "fixed dice" in text and "No games yet" not in text


@pytest.mark.parametrize("practice", [False, True])
def test_whoever_would_end_a_first_try_is_told_of_the_streak(practice):
    tab = Tab(stored(daily(practice=practice)))
    assert ("streak" in tab.tap("menu").tap("ask-abandon").text) is not practice
    assert ("streak" in tab.go_to("rivals").tap("play-rival", "random").text) is not practice
    assert ("streak" in tab.follow(game_fragment(new_game())).text) is not practice


def test_giving_up_spends_the_first_try():
    tab = Dated().today().tap("play-daily")
    assert "practice" not in tab.game.meta
    assert tab.today().tap("keep-playing").screen == "throw"
    tab.tap("menu").tap("ask-abandon").tap("abandon").reload()
    assert tab.today().tap("play-daily").game.meta["practice"] is True
    assert not tab.play_until().today().values("share-daily")
    assert "practice" not in tab.today("2026-12-22").tap("play-daily").game.meta


def test_a_try_from_a_backup_counts_and_one_from_a_friends_link_does_not():
    assert Dated(games=[finished()]).today().tap("play-daily").game.meta["practice"] is True
    tab = Dated(games=[read_file_or_link(game_fragment(finished()))]).today()
    assert "practice" not in tab.tap("play-daily").game.meta


@pytest.mark.parametrize(
    ("days", "words"),
    [((18, 19, 20), "3 days in"), ((18, 20, 21), "2 days in"), ((18, 19), "This week")],
)
def test_a_streak_stands_until_a_day_is_missed(days, words):
    assert words in Dated(games=[finished(f"2026-12-{day}") for day in days]).today().text


def test_the_line_to_share_is_of_the_earliest_try_and_names_no_die_or_card():
    first, later = finished(started=f"{DAY}T08:00"), finished(seed=2, started=f"{DAY}T09:00")
    tab = Dated(games=[later, first]).today().tap("share-daily")
    day, score, marks, run, address = tab.running[-1].text.split(" · ")
    assert (day, run, address) == (f"Wette {DAY}", "1 day in a row", ADDRESS)
    assert score == "{} to {} against Pip".format(*first.scores) + " 🏆" * (first.winner == 0)
    own = [each for past in first.settled for each in past.outcomes if each.seat == 0]
    assert marks == "".join("🟩" if each.scorer == 0 else "⬜" for each in own)
    assert marks in tab.answer(False).text and "copied" in tab.tap("share-daily").answer(True).text


def test_a_share_sheet_that_was_closed_neither_sent_nor_copied_the_line():
    tab = Dated(games=[finished()], can_share=True).today().tap("share-daily").answer(None)
    assert "Nothing was sent." in tab.text and "copied" not in tab.text


def test_midnight_loses_no_result_and_starts_no_stale_game():
    tab = Dated(stored(finished())).today("2026-12-22")
    assert "Yesterday" in tab.text and DAY in tab.tap("share-daily").running[-1].text
    tab.day = "2026-12-23"
    assert "Today: Turbo" in tab.tap("play-daily").text  # The tap was meant for Luna.
    assert tab.tap("play-daily").game.meta["daily"] == "2026-12-23"


def test_it_asks_before_it_replaces_a_game_and_asking_spends_no_try():
    playing = played(new_game(), 2)
    tab = Dated(stored(playing)).today().tap("play-daily").tap("back")
    assert tab.reload().game == playing
    assert "practice" not in tab.today().tap("play-daily").tap("replace-game").game.meta
