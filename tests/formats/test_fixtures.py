"""What a release once stored must open for ever. Add fixtures; never change one."""

from dataclasses import replace

import pytest

import wette
from tests.formats.samples import BACKUP, DECK, RECORD, dumps_backup, fixture, loads_backup
from wette.engine.cards import Card, Deck
from wette.engine.goals import Groups, Joker, Only, Run, Show, Total
from wette.engine.table import Rules, Seat, Table
from wette.formats.backups import Backup
from wette.formats.decks import dumps_deck, loads_deck
from wette.formats.hands import Hand, dumps_hand, loads_hand, read_hand_link
from wette.formats.identity import game_key, player_ids
from wette.formats.links import read_file_or_link
from wette.formats.matches import match_games
from wette.formats.meta import handed_over_seats, seat_faces
from wette.formats.own_decks import dumps_decks, loads_decks, own_id
from wette.formats.people import People, Person, dumps_people, loads_people
from wette.formats.settings import Lineup, LineupSeat, Settings, loads_settings
from wette.strategy.slicing import finish
from wette.ui.pages.open.backup_offer import CheckBackup

KITCHEN = Deck(
    "Küchentisch",
    (
        Card("joker", 1, Joker()),
        Card("pairs", 4, Groups((2, 2), distinct=True)),
        Card("run", 3, Run(3)),
        Card("high", 3, Total(21, 30)),
        Card("even", 6, Only((2, 4, 6))),
        Card("sixes", 5, Show((6, 6)), "Boxcars 🎲"),
    ),
)
GAME_ID, DECK_ID = "5c1f0b7e9a3d2648", "0d4e8a61b7c3f592"
ADA = Person("9f2b6c1d4e7a8035", "Ada", "bun", coach=True, edits=2)
PEOPLE = People(
    (
        ADA,
        Person("guest:blue", colour="blue"),
        Person("name:mama", "Mama", "cap", merged_into=ADA.id, status_edits=1),
        Person("name:zoé", "Zoé", "curls", forgotten=True, status_edits=1),
    )
)
SEATS = LineupSeat("Ada", "green", person=ADA.id), LineupSeat("Noor", "red", face="braids")
SETTINGS = Settings(
    lineup=Lineup(SEATS, deck=f"own:{DECK_ID}"), first_tries=(("2026-12-21", ADA.id),)
)


def test_game_1():
    game = wette.loads(RECORD)
    seats = (Seat("Ada", "green"), Seat("Björn", "purple", "expert"))
    assert game.table == Table(seats, KITCHEN.cards, Rules(1, "owner", "equal"), first=1)
    assert (game.scores, game.winner, game.meta["dice"]) == ((18, 13), 0, "real")
    assert wette.dumps(game) == RECORD.rstrip()


def test_deck_1():
    assert loads_deck(DECK) == KITCHEN
    assert dumps_deck(KITCHEN) == DECK


def test_decks_1():
    kitchen, easy = loads_decks(fixture("decks-1.json"))
    assert (kitchen, easy.name, len(easy.cards)) == (KITCHEN, "Easy", 6)
    assert [own_id(kitchen), own_id(easy)] == ["Küchentisch", "Easy"]


def test_decks_2():
    decks = loads_decks(fixture("decks-2.json"))
    assert decks == loads_decks(fixture("decks-1.json"))
    assert list(map(own_id, decks)) == [DECK_ID, "Easy"]
    assert dumps_decks(decks) == fixture("decks-2.json").rstrip()


def test_people_1():
    people = loads_people(fixture("people-1.json"))
    assert people == PEOPLE and dumps_people(people) == fixture("people-1.json").rstrip()
    assert (people.get("name:mama"), people.named) == (ADA, (ADA,))


def test_game_1_with_people():
    game = wette.loads(fixture("game-1-people.json"))
    assert (game_key(game), player_ids(game)) == (GAME_ID, [ADA.id, ""])
    assert (seat_faces(game), handed_over_seats(game)) == (["bun", None], (1,))
    assert wette.dumps(game) == fixture("game-1-people.json").rstrip()


def test_settings_1_with_people():
    assert loads_settings(fixture("settings-1-people.json")) == SETTINGS


def test_backup_1_with_people():
    backup = loads_backup(fixture("backup-1-people.jsonl"))
    assert backup.games == (wette.loads(fixture("game-1-people.json")),)
    restore = finish(CheckBackup(fixture("backup-1-people.jsonl")).work(0))
    assert (restore.people, restore.settings, restore.decks) == (PEOPLE, SETTINGS, (KITCHEN,))
    assert own_id(restore.decks[0]) == DECK_ID


def test_link_1_with_faces():
    game = read_file_or_link(fixture("link-1-faces.txt"))
    assert (game_key(game), game.moves) == (GAME_ID, wette.loads(RECORD).moves)
    assert (seat_faces(game), handed_over_seats(game)) == (["bun", None], (1,))
    assert "people" not in game.meta


def test_settings_1():
    places = (LineupSeat("Ada", "green", coach=True), LineupSeat("Björn", "purple", "expert"))
    lineup = Lineup(places, 1, Rules(2, "owner", "equal"), "own:Küchentisch", True, True)
    assert loads_settings(fixture("settings-1.json")) == Settings(
        language="de",
        theme="dark",
        sound=False,
        quick_pass=True,
        shortcuts=False,
        lineup=lineup,
        knows_people=False,
    )


def test_backup_1():
    contents = (wette.loads(RECORD),), (KITCHEN,), {"language": "de"}
    assert loads_backup(BACKUP) == Backup(*contents)
    assert dumps_backup(*contents) == BACKUP


def test_link_1():
    assert list(map(read_file_or_link, fixture("link-1.txt").split())) == [
        wette.loads(RECORD),
        KITCHEN,
    ]


def test_link_2():
    assert list(map(read_file_or_link, fixture("link-2.txt").split())) == [
        wette.loads(RECORD),
        KITCHEN,
    ]


def test_link_1_in_a_match():
    game = read_file_or_link(fixture("link-1-match.txt"))
    assert [view.scores for view in match_games(game)] == [(18, 13), (0, 0)]


BJORN = Hand(
    "Björn", "purple", KITCHEN.cards, Rules(2, "owner", "equal"), 6, 4 * 10**9, ("pairs",) * 2
)


@pytest.mark.parametrize("name", ["hand-link-1.txt", "hand-link-2.txt"])
def test_hand_link(name):
    ada, bjorn = map(read_hand_link, fixture(name).split())
    assert bjorn == BJORN
    assert ada == Hand("Ada", "red", ada.deck, Rules(), 10, deal=7)
    # Spelt out, since the link keeps its meaning if the standard deck changes.
    assert [card.points for card in ada.deck] == [1, 2, 3, 3, 4, 4, 5, 7, 8, 9]
    assert ada.deck[-1] == Card("large_straight", 9, Run(5))


def test_hand_1():
    hand = replace(BJORN, laid=("sixes", "run"), turned=True)
    assert loads_hand(fixture("hand-1.json")) == hand
    assert dumps_hand(hand) == fixture("hand-1.json").rstrip()
