"""The rivals' page, and the remarks that rivals make during a game."""

import pytest

import wette
from tests.tables import after, new_game, played, stored
from tests.ui.tab import Tab
from wette.browser.history.database import Refused
from wette.engine.view import Phase
from wette.ui.art.marks import rival_face
from wette.ui.state.messages import Input
from wette.ui.words.rivals import habit, remark, rival_name


def duel(name, level, won):
    games = (played(new_game([name, "X"], [level]), seed=seed) for seed in range(50))
    return next(game for game in games if (game.winner == 0) == won)


def rivals_page(games=(), *names):
    tab = Tab(games=games)
    for seat, name in enumerate(names):
        tab.type("name", name, seat)
    return tab.tap("page", "rivals")


@pytest.mark.parametrize("trait", [rival_face, habit, rival_name])
def test_each_rival_is_a_character_of_its_own(trait):
    assert len(set(map(trait, wette.LEVELS))) == len(wette.LEVELS)
    assert trait("mine:player") == trait("expert")


@pytest.mark.parametrize("level", wette.LEVELS)
def test_no_rival_is_locked_here_or_at_a_seat(level):
    tab = rivals_page((), "Mia", "Papa")
    lineup = tab.model.lineup
    seats = tab.tap("rival", level).tap("play-rival", level).game.table.seats
    assert [(seat.name, seat.bot) for seat in seats] == [("Mia", None), (rival_name(level), level)]
    assert (tab.screen, tab.model.lineup) == ("throw", lineup)
    assert habit(level) in Tab().tap("seat", 1).tap("level", "steady").tap("level", level).text


def test_the_results_are_one_persons_and_suggest_the_level_above_the_highest_beaten():
    games = [duel("MIA", "hasty", True), duel("Mia", "hasty", False), duel("Mia", "expert", False)]
    games += [duel("Papa", "expert", True), played(new_game(["Mia", "Bo", "X"], ["hasty"]))]
    tab = rivals_page(games, "Mia", "Papa")
    assert tab.values("play-rival") == ["steady"]
    assert "Turbo 1 : 1" in tab.text and "Minerva 0 : 1" in tab.text
    assert tab.type("person", "1").values("play-rival") == ["expert"]
    assert "Minerva 1 : 0" in tab.text and "Turbo You have not met" in tab.text
    assert tab.type("person", "7").values("play-rival") == ["expert"]


def test_a_player_without_a_name_keeps_their_results_in_any_language():
    assert rivals_page().values("play-rival") == ["random"]
    assert rivals_page([duel("Rot", "random", True)]).values("play-rival") == ["dreamer"]


def test_a_game_counts_as_it_ends_and_its_player_stays_chosen():
    tab = (
        rivals_page((), "Mia", "Papa").type("person", "1").tap("play-rival", "random").play_until()
    )
    score = "1 : 0" if tab.game.winner == 0 else "0 : 1"
    assert f"Pip {score}" in tab.tap("page", "rivals").text


def test_the_house_rules_hold_and_are_named():
    tab = Tab().tap("house").type("deck", "easy").tap("real-dice").tap("back").tap("page", "rivals")
    assert "Short and easy, Real dice" in tab.text
    game = tab.tap("play-rival", "random").game
    assert (len(game.table.deck), game.meta["dice"]) == (6, "real")


def test_the_coach_is_switched_on_beside_the_rivals_for_the_one_who_plays():
    tab = rivals_page((), "Mia", "Papa").type("person", "1").tap("coach")
    assert [(one.name, one.coach) for one in tab.model.people.named] == [("Papa", True)]
    assert "Coach" not in tab.tap("back").type("name", "", 1).text
    assert "Coach" in tab.type("name", "Papa", 1).text
    tab.go_to("rivals").type("person", "1")
    assert tab.tap("play-rival", "random").play_until("hand").values("hint")


def test_the_familys_own_cards_do_not_follow_a_player_who_plays_alone():
    tab = Tab().tap("seat", 0).tap("own-cards", 0).tap("back").tap("page", "rivals")
    assert tab.tap("play-rival", "random").tap("throw").wait().screen == "hand"
    assert tab.model.lineup.seats[0].own_cards


def test_it_plays_without_a_history():
    tab = Tab()
    tab.database.error = Refused
    assert tab.tap("page", "rivals").tap("play-rival", "random").screen == "throw"


def test_a_game_in_progress_is_not_replaced_unasked():
    playing = played(new_game(), 2)
    tab = Tab(stored(playing)).go_to("rivals").tap("play-rival", "random")
    assert tab.tap("back").send(Input("replace-game")).game == playing
    assert tab.tap("play-rival", "random").tap("replace-game").game.moves == ()


@pytest.mark.parametrize(
    ("first", "moves", "words"),
    [
        (0, "throw 1 2 3 4 5, bet 0 joker, bet 1 large_straight, stand", "What a haul!"),
        (0, "throw 2 2 3 4 6, bet 0 joker, bet 1 pair, reroll 0, throw 1, stand", "my trick"),
        (1, "throw 2 2 3 4 6, bet 0 pair, bet 1 joker, reroll 0, throw 1, stand", "need that?"),
        (1, "throw 2 2 3 4 6, bet 0 joker, bet 1 four, stand", "Slippery paws"),
        (0, "throw 1 2 3 4 5, bet 0 large_straight, bet 1 four, stand", "wanted to spoil"),
    ],
)
def test_a_remark_fits_what_happened(first, moves, words):
    view = after(new_game(bots=["meddler"], first=first), moves).view(None)
    assert words in remark(view, 1) and remark(view, 0) == ""


def test_a_dull_round_passes_in_silence():
    game = new_game(bots=["meddler"])
    assert remark(game.view(None), 1) == ""
    assert (
        remark(after(game, "throw 2 2 3 4 6, bet 0 joker, bet 1 pair, stand").view(None), 1) == ""
    )


@pytest.mark.parametrize("seed", range(4))
def test_one_speaks_at_a_time_never_twice_the_same_and_of_nothing_hidden(seed):
    game = new_game(["Ada", "B", "C", "D", "E"], [*wette.LEVELS][seed : seed + 4])
    said = []
    for rounds in range(1, 10):
        game = played(game, rounds, Phase.STEER, seed)
        now = [remark(game.view(seat), seat) for seat in range(5)]
        bare = game.before_this_round().view(None)
        assert now == [remark(bare, seat) for seat in range(5)]
        spoken = [words for words in now if words]
        assert len(spoken) <= 1
        said += spoken
    assert len(set(said)) == len(said) > 2


@pytest.mark.parametrize("page", ["rivals", "daily"])
@pytest.mark.parametrize("error", [None, Refused], ids=["counting", "refused"])
def test_results_that_are_not_known_are_not_shown_as_none(page, error):
    class Counting(Tab):
        def start(self, job, send):
            return super().start(job, send) if error else lambda: None

    tab = Counting()
    tab.database.error = error
    text = (tab.go_to("rivals").tap("daily") if page == "daily" else tab.go_to("rivals")).text
    assert ("cannot be read" if error else "One moment") in text
    assert not any(claim in text for claim in ("not met", "Try me", "This week"))


def test_it_shows_how_hard_each_rival_is():
    tab = Tab().go_to("rivals")
    meters = [one["aria-label"] for one in tab.page.elements if one.get("class") == "meter"]
    assert meters[1:] == [f"Strength {number} of 7" for number in range(1, 8)]
    assert "Very easy" in tab.text and "Very hard" in tab.tap("rival", "expert").text
