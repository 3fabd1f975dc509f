"""The names under which players are shown."""

import re

import pytest

from tests.tables import new_game, stored
from tests.ui.tab import Tab
from wette.engine.table import COLOURS
from wette.formats.identity import with_names
from wette.ui.i18n import LANGUAGES, in_language
from wette.ui.words.seats import seat_name


def names(game, language):
    with in_language(language):
        return [seat_name(with_names(game).table, seat) for seat in range(len(game.table.seats))]


def test_a_name_left_blank_follows_the_language():
    tab = Tab().type("name", "Green", 1).tap("seat", 0).tap("colour", "purple").tap("back")
    game = tab.tap("add-seat", "steady").tap("start").game
    assert names(game, "de") == ["Lila", "Green", "Bruno"]
    assert "Purple" not in Tab(stored(game), language="de").text


@pytest.mark.parametrize("saved", ["Rot Blau Grün Gelb Lila", "Rouge Bleu Vert Jaune Violet"])
def test_the_blank_names_in_saved_games_are_still_known(saved):
    assert names(new_game(saved.split()), "en") == list(map(str.title, COLOURS))
    assert names(new_game(["Ada", f"Robo {saved.split()[1]}"], ["steady"]), "en")[1] == "Robo Blue"


def test_two_of_one_character_are_told_apart():
    game = Tab().tap("add-seat", "steady").tap("add-seat", "steady").tap("start").game
    assert names(game, "en")[2:] == ["Bruno (Green)", "Bruno (Yellow)"]


def test_only_a_long_name_is_shortened_and_it_stays_distinct():
    papa = "Papa 👨\u200d👩\u200d👧\u200d👦"
    typed = [papa, "Grandma Bettie", "Wolfgang-Maximilian", "Anna-Katharina B", "Anna-Katharina M"]
    shortened = ["Wolfgang-Maxi…", "Anna-K… (Yellow)", "Anna-K… (Purple)"]
    assert names(new_game(typed), "en") == typed[:2] + shortened


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_read_aloud_holds_what_a_button_shows(language):
    html = str(Tab(language=language).frame.html)
    buttons = re.findall(r'<button[^>]* aria-label="(.*?)".*?>(.*?)</button>', html)
    worded = [(label, text) for label, inside in buttons if (text := re.sub("<.*?>", "", inside))]
    assert len(worded) == 2 and all(text in label for label, text in worded)
