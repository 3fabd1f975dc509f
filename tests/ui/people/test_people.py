"""Results follow the person, whatever they are called and wherever they sit."""

import json

import pytest

from tests.formats.samples import dumps_backup
from tests.tables import new_game, played, stored
from tests.ui.family import Device, with_meta
from wette.formats.identity import player_ids
from wette.formats.people import MAX_PERSON_ID, loads_people


def seat_names(tab):
    return [seat.name for seat in tab.game.table.seats]


def test_a_person_and_a_rival_of_one_name_have_a_row_each():
    tab = Device().play("Bruno", "Mia", winner=1)
    tab.go_to("rivals").choose("person", "Mia").tap("rival", "steady").tap("play-rival", "steady")
    assert tab.finish(1).rows() == [("Bruno", 0, 1), ("Bruno (computer)", 1, 1), ("Mia", 1, 2)]


def test_a_colour_has_one_guest_in_every_language():
    tab = Device().play().home().tap("menu").type("language", "de").tap("back").play(winner=1)
    assert seat_names(tab) == ["Rot", "Blau"]
    assert tab.rows() == [("Blue", 1, 2), ("Red", 1, 2)]


@pytest.mark.parametrize("names", [("D'Arcy", "D’Arcy"), ("Mia", "MIA"), ("Jo-Jo", "Jo\u2011Jo")])
def test_names_that_look_alike_are_one_person(names):
    assert Device().play(names[0], "Bo").play(names[1]).rows() == [("Bo", 0, 2), (names[0], 2, 2)]
    old = [played(new_game([name, "Bo"]), seed=seed) for seed, name in enumerate(names)]
    assert [games for *_, games in Device(games=old).rows()] == [2, 2]


def test_a_guest_who_gives_a_name_in_the_game_has_its_result():
    tab = Device().alone().tap("player", 0).keystrokes("rename", "Mia", 0).tap("back").finish(0)
    assert tab.ladder() == {"Pip": "1 : 0"} and "Mia" in tab.options("person")
    assert tab.names == ["Mia"]


def test_one_tap_claims_a_guests_results_and_one_undoes_it():
    tab = Device().alone().finish(0).seat("Mia")
    assert tab.ladder() == {} and "A guest played 1 game" in tab.text
    assert "Pip 1 : 0" in tab.tap("claim-guest", *tab.values("claim-guest")).text
    assert "Pip 1 : 0" not in tab.tap("undo").text
    assert tab.tap("claim-guest", *tab.values("claim-guest")).reload().ladder() == {"Pip": "1 : 0"}


def test_playing_alone_says_who_plays_and_another_can_be_chosen():
    tab = Device().seat("", "Papa").go_to("rivals")
    assert list(tab.options("person")) == ["Papa", "Guest"]
    assert [option["value"] for option in tab.page.having("selected")] == ["0"]
    tab.tap("coach").choose("person", "Guest").tap("play-rival", "random")
    assert "coach" not in tab.game.meta
    tab.finish().go_to("rivals").choose("person", "Papa").tap("play-rival", "random")
    assert (seat_names(tab)[0], tab.game.meta["coach"]) == ("Papa", [0])


def test_a_rival_who_played_part_of_a_game_is_not_beaten_and_the_seat_has_its_name():
    tab = Device().seat("Mia").alone().advance(8).tap("player", 1).type("reseat", "expert", 1)
    assert seat_names(tab) == ["Mia", "Minerva"]
    assert tab.tap("back").finish(0).ladder() == {} and tab.rows() == [("Mia", 1, 1)]
    assert tab.home().go_to("history").tap("back").alone("expert").finish(0).ladder() == {
        "Minerva": "1 : 0"
    }


def test_a_hand_over_that_is_taken_back_at_once_leaves_no_trace():
    tab = Device().seat("Mia").alone().advance(3)
    before = tab.game
    tab.tap("player", 1).type("reseat", "expert", 1).type("reseat", "random", 1).tap("back")
    assert tab.tap("player", 0).type("reseat", "hasty", 0).type("reseat", "", 0).game == before


def test_a_days_result_says_whose_it_is_and_each_person_has_a_first_try():
    tab = Device().seat("Mia", "Papa").today().tap("play-daily").finish(0)
    score = "Mia: {} to {} against Pip".format(*tab.game.scores)
    assert score in tab.today().text and "You won" in tab.text and "1 day in a row" in tab.text
    assert score in tab.choose("person", "Papa").text
    assert "You won" not in tab.text and "in a row" not in tab.text
    assert "practice" not in tab.tap("play-daily").game.meta


def test_a_name_corrected_in_a_game_is_the_next_games_too():
    tab = Device().play("Mai", "Bo").home().tap("start")
    tab.tap("player", 0).keystrokes("rename", "Mia", 0).tap("back").finish(0).home()
    assert [seat.name for seat in tab.model.lineup.seats] == ["Mia", "Bo"]
    assert tab.rows() == [("Bo", 0, 2), ("Mia", 2, 2)]


@pytest.mark.parametrize("name", ["Lila", "Violet", "Purple"])
def test_a_typed_name_stays_even_if_it_is_the_seats_colour(name):
    tab = Device().seat(name).tap("seat", 0).tap("colour", "purple").tap("back").tap("start")
    assert name in Device(dict(tab.storage), language="fr").text and name in tab.text
    assert name in Device(language="de").follow(tab.link()).text
    assert (name, 1, 1) in tab.home().finish(0).rows()


def test_choosing_a_face_never_seats_a_computer_and_a_computer_never_takes_a_persons_name():
    tab = Device().seat("Mia").tap("seat", 0)
    assert len(tab.values("face")) == 12 and tab.values("level") == ["steady"]
    tab.tap("face", "braids").tap("back").tap("start")
    assert (tab.game.table.seats[0].bot, tab.game.meta["faces"]) == (None, ["braids", None])
    tab.finish().home().tap("seat", 0).tap("level", "steady")
    assert not tab.values("face") and seat_names(tab.tap("back").tap("start"))[0] == "Bruno"


def test_a_computer_that_was_seated_by_a_slip_gives_the_seat_back_with_its_name():
    tab = Device().seat("Mia").tap("seat", 0).tap("level", "steady").tap("level", "expert")
    assert seat_names(tab.tap("level").tap("back").tap("start")) == ["Mia", "Blue"]


def test_a_family_is_seated_by_its_faces_and_results_follow_to_any_seat():
    tab = Device().play("Mia", "Bo").play("Ada", "Theo").home()
    for name in ("Ada", "Theo", "Bo", "Mia", "Ada"):
        tab.tap("seat-person", tab.id_of(name))
    assert seat_names(tab.tap("start")) == ["Bo", "Mia", "Ada"]
    assert tab.finish(1).rows() == [("Ada", 1, 2), ("Bo", 0, 2), ("Mia", 2, 2), ("Theo", 0, 1)]


def test_typing_through_other_peoples_names_changes_only_the_one_who_is_renamed():
    tab = Device().play("Jo", "Joe").play("Mia", "Joel").home().tap("start")
    mia = tab.id_of("Mia")
    tab.tap("player", 0).keystrokes("rename", "Joelle", 0).tap("back")
    assert tab.names == ["Jo", "Joe", "Joel", "Joelle"] and player_ids(tab.game)[0] == mia
    assert [seat.name for seat in tab.reload().model.lineup.seats] == ["Joelle", "Joel"]


def test_a_seat_can_go_to_a_known_person_or_a_new_one_without_renaming_anybody():
    tab = Device().play("Ada", "Bo").play("Mia").home().tap("start")
    tab.tap("player", 0).keystrokes("rename", "ada", 0).tap("back")
    tab.tap("player", 1).keystrokes("rename", "Theo", 1).tap("someone-else").tap("back")
    assert tab.finish(1).rows() == [("Ada", 1, 2), ("Bo", 0, 2), ("Mia", 1, 1), ("Theo", 1, 1)]


@pytest.mark.parametrize("blank", ["", " ", "\u200b"])
def test_nobody_is_renamed_to_nothing(blank):
    tab = Device().play("Mia", "Bo").open_person("Bo").type("person-name", "B")
    tab.type("person-name", blank).home().tap("start").tap("player", 0).type("rename", blank, 0)
    assert tab.names == ["Bo", "Mia"] and seat_names(tab) == ["Red", "Bo"]


def test_two_people_of_one_name_keep_their_own_results_when_they_change_seats():
    tab = Device().play("Mia", "Mia").home().tap("seat", 0).tap("move-seat", 1).tap("back")
    assert tab.tap("start").finish(1).rows() == [("Mia", 0, 2), ("Mia", 2, 2)]
    assert len({person.face for person in tab.model.people.named}) == 2


def test_two_who_played_each_other_can_be_merged_and_separated_after_a_reload():
    tab = Device().play("Mama", "Ada").play("Ada", "Bo")
    before, mama = tab.rows(), tab.id_of("Mama")
    assert tab.merge("Mama", "Ada").rows() == [("Ada", 2, 2), ("Bo", 0, 1)]
    assert "Ada won" not in tab.tap("player", tab.id_of("Ada")).text
    assert tab.reload().open_person("Ada").tap("separate", mama).rows() == before


def test_a_forgotten_person_leaves_the_lists_but_no_game_and_comes_back_after_a_reload():
    tab = Device().play("Mia", "Bo")
    before, games, mia = tab.rows(), tab.games, tab.id_of("Mia")
    assert "Mia" not in tab.open_person("Mia").tap("forget").home().text
    assert tab.rows() == [("Bo", 0, 1)] and tab.games == games
    assert tab.reload().home().tap("page", "people").tap("person", mia).rows() == before


def test_the_last_person_who_was_forgotten_can_be_brought_back_too():
    tab = Device().play("Mia")
    mia = tab.id_of("Mia")
    tab.open_person("Mia").tap("forget").reload().home()
    assert tab.tap("page", "people").tap("person", mia).names == ["Mia"]


def test_nobody_gets_two_seats_by_a_merge_or_a_hand_over():
    tab = Device().play("Mia", "Mimi").merge("Mimi", "Mia").home().tap("start")
    assert seat_names(tab) == ["Mia", "Blue"]
    tab.tap("player", 0).type("reseat", "random", 0).tap("back")
    tab.tap("player", 1).type("rename", "Mia", 1).tap("back").tap("player", 0).type("reseat", "", 0)
    assert seat_names(tab) == ["Red", "Mia"] and len(set(player_ids(tab.game))) == 2


def test_a_rematch_of_two_who_were_merged_makes_no_twin():
    tab = Device().play("Mia", "Mimi").go_to("history").tap("tab", "players")
    tab.tap("player", tab.id_of("Mimi")).tap("edit-person", tab.id_of("Mimi"))
    tab.choose("same-as", "Mia").tap("merge").go_to("history").tap("back").tap("rematch")
    assert (seat_names(tab), tab.names) == (["Mia", "Blue"], ["Mia"])


def test_a_game_with_own_cards_counts_for_its_people():
    tab = Device().seat("Mia", "Bo").tap("all-own-cards").tap("start")
    tab.home().tap("player", 0).keystrokes("rename", "Ada", 0).tap("back")
    assert tab.game.meta["own_cards"] == [0, 1]
    assert tab.finish(0).rows() == [("Ada", 1, 1), ("Bo", 0, 1)]


HOSTILE = [7, [], ["a"], ["a", "a"], [None, None], ["", None], [{}, []], ["<b x>", "\0"]]
HOSTILE += [["\ud83c", "\ud83d"], ["rival:pip", "guest:red"], ["a" * (MAX_PERSON_ID + 1), " b"]]


@pytest.mark.parametrize("value", HOSTILE, ids=range(len(HOSTILE)))
def test_no_people_or_faces_in_a_record_break_a_screen_or_what_is_stored(value):
    game = with_meta(new_game(), people=value, faces=value, handed_over=value)
    tab = Device(stored(played(game, 2))).tap("player", 0).type("rename", "Mia", 0).tap("back")
    tab.restore(dumps_backup([played(game, seed=2)], [], {})).home().finish().ladder()
    for player in tab.players():
        assert "<b x" not in tab.tap("player", player).frame.dialog
        tab.tap("back")
    for key in tab.go_to("history").values("game"):
        tab.tap("game", key).tap("back")
    assert loads_people(tab.storage["wette:people"]) == tab.model.people
    assert Device().restore(tab.backup()).rows() == tab.rows()
    assert tab.reload().model.notice is None


@pytest.mark.parametrize(
    "entry", [7, {}, {"id": "", "name": "X"}, {"id": "rival:pip", "name": "X"}]
)
def test_damaged_people_are_set_aside_or_refused_and_the_games_still_count(entry):
    tab = Device().play("Mia", "Bo")
    before = tab.everything
    assert "person 1" in tab.open_file(dumps_backup([], [], {"people": [entry]})).text
    assert tab.everything == before
    text = json.dumps({"format": "wette-people", "version": 1, "people": [entry]})
    tab.storage["wette:people"] = text
    assert text in tab.reload().model.unreadable and tab.rows() == [("Bo", 0, 1), ("Mia", 1, 1)]


def test_merges_that_run_in_a_long_circle_give_one_person():
    circle = [
        {"id": f"p{n}", "name": "Mia", "merged_into": f"p{(n + 1) % 2000}"} for n in range(2000)
    ]
    tab = Device().restore(dumps_backup([], [], {"people": circle}))
    assert tab.open_person("Mia").play("Mia").rows() == [("Blue", 0, 1), ("Mia", 1, 1)]
