"""Who is at the table: faces, the rivals' moods, winnings, and whose place is nearest."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.tables import NAMES, after, new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.moves import Stand
from wette.engine.view import Phase
from wette.formats.meta import with_meta
from wette.formats.people import People, Person, dumps_people
from wette.formats.tables import LEVELS
from wette.ui.art.marks import FOX_FACE, player_picture, rival_face, symbol
from wette.ui.play.draw import draw
from wette.ui.state.frame import PlayScreen
from wette.ui.state.selection import Watching

MOODS = ("calm", "think", "gloat", "wince")
THROW = "throw 3 3 4 5 1"


def html(tab):
    return str(tab.frame.html)


def place(tab, seat):
    return re.search(f'data-place="{seat}".*?</button>', html(tab))[0]


def part(tab, css_class):
    """Returns the HTML from the element with this class up to the end of the first `div`."""
    return re.search(f'class="{css_class}".*?</div>', html(tab))[0]


def moods(text):
    return re.findall(r'data-mood="(\w+)"', text)


def picture(face="", level=None, mood="calm"):
    return str(player_picture(face, level, mood))


def test_a_face_is_on_its_curtain_its_place_and_the_podium():
    game = new_game(meta={"faces": ["bun", "beard"]})
    tab = Tab(stored(game.play(THROW)))
    assert picture("beard") in part(tab, "curtain")
    assert picture("bun") in place(tab, 0) and picture("beard") in place(tab, 1)
    over = played(game)
    prize = part(Tab(stored(over)), "prize")
    assert picture(game.meta["faces"][over.winner]) in prize and prize.count("<img") == 1


def test_a_record_without_faces_shows_those_that_the_device_knows():
    people = dumps_people(People((Person("p1", "Bo", "braids"),)))
    assert picture("braids") in place(Tab(stored(new_game()) | {"wette:people": people}), 1)


@pytest.mark.parametrize(("name", "face"), [("", None), ("Bo", "../sprite"), ("Bo", FOX_FACE)])
def test_a_guest_or_an_unknown_face_is_a_playing_piece_with_its_symbol(name, face):
    drawn = place(Tab(stored(new_game(("Ada", name), meta={"faces": ["bun", face]}))), 1)
    assert "#art-guest" in drawn and symbol("blue") in drawn


def test_a_seat_that_was_handed_to_a_rival_shows_the_rival():
    game = new_game(bots=["hasty"], meta={"faces": ["bun", "beard"]})
    assert picture(level="hasty") in place(Tab(stored(game)), 1)


def test_the_lesson_is_played_against_the_fox():
    assert picture(FOX_FACE, "steady") in place(Tab().tap("page", "lesson"), 1)


@pytest.mark.parametrize("level", LEVELS)
def test_each_rival_has_features_for_each_mood(level):
    images = [re.search('xml,(.*)"', picture("", level, mood))[1] for mood in MOODS]
    heads = {ElementTree.tostring(ElementTree.fromstring(image)[1]) for image in images}
    assert len(heads) == len(MOODS) and "data-mood" not in rival_face(level)


def test_a_rival_looks_the_same_whatever_it_hides_until_its_card_turns():
    def seen(card):
        bets = f"{THROW}, bet 1 {card}, bet 0 three"
        tab = Tab(stored(after(new_game(bots=["steady"]), bets)))
        return place(tab, 1), moods(place(tab.tap("stand"), 1))

    (before_winning, winning), (before_losing, losing) = seen("pair"), seen("four")
    assert before_winning == before_losing
    assert (winning, losing) == (["calm", "gloat"], ["calm", "wince"])


@pytest.mark.parametrize(("card", "mood"), [("pair", "gloat"), ("four", "wince")])
def test_a_rival_thinks_and_then_shows_how_its_own_card_fares(card, mood):
    game = after(new_game(bots=["steady"], first=1), f"{THROW}, bet 1 {card}, bet 0 three")
    scene = replace(Tab(stored(game.play("stand"))).scene, revealed=None, screen=PlayScreen.WATCH)
    scene = replace(scene, view=game.view(None))
    assert moods(str(draw(scene).html)) == ["think"]
    assert moods(str(draw(replace(scene, selection=Watching(Stand()))).html)) == [mood]


def test_won_cards_lie_face_up_and_captured_ones_face_down():
    bets = f"{THROW}, bet 0 pair, bet 1 four, bet 2 pair, stand, {THROW}"
    tab = Tab(stored(after(new_game(NAMES[:3]), bets)))
    piles = [
        re.findall(r'<i data-colour="(\w+)"(?: data-won="(\d+)")?', place(tab, seat))
        for seat in range(3)
    ]
    assert piles == [[("red", "2"), ("blue", "")], [], [("green", "2")]]


def test_a_place_says_whether_its_player_has_bet():
    def labels(game):
        tab = Tab(stored(game))
        return [re.search('"unseen">(.*?)<', place(tab, seat))[1] for seat in (0, 1)]

    game = after(new_game(), f"{THROW}, bet 1 pair")
    assert labels(new_game()) == ["Ada, 0 points, throws this round", "Bo, 0 points"]
    assert labels(game) == [
        "Ada, 0 points, throws this round, has not bet yet",
        "Bo, 0 points, has bet",
    ]
    # The device cannot know whether a card lies on the table.
    assert labels(with_meta(new_game().play(THROW), own_cards=[0, 1]))[1] == "Bo, 0 points"


def test_the_place_of_whoever_holds_the_device_is_nearest():
    def edges(tab):
        return re.findall(r'data-edge="([\w-]+)"', html(tab))

    tab = Tab(stored(new_game(NAMES[:3]).play(THROW)))
    assert (tab.frame.seat, edges(tab)) == (2, ["left", "right", "bottom"])
    tab.tap("open").tap("card", "pair").tap("confirm")
    assert (tab.frame.seat, edges(tab)) == (1, ["right", "bottom", "left"])
    alone = Tab(stored(played(new_game(bots=["steady"]), 1, Phase.STEER)))
    assert edges(alone) == ["bottom", "top"]
