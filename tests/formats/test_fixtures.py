"""What a release once stored must open for ever. Add fixtures; never change one."""

from dataclasses import replace

import wette
from tests.formats.samples import BACKUP, DECK, RECORD, dumps_backup, fixture, loads_backup
from wette.engine.cards import Card, Deck
from wette.engine.goals import Groups, Joker, Only, Run, Show, Total
from wette.engine.table import Rules, Seat, Table
from wette.formats.backups import Backup
from wette.formats.decks import dumps_deck, loads_deck
from wette.formats.hands import Hand, dumps_hand, loads_hand, read_hand_link
from wette.formats.links import read_link
from wette.formats.matches import match_games
from wette.formats.own_decks import dumps_decks, loads_decks
from wette.formats.settings import Lineup, LineupSeat, Settings, loads_settings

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
    stored = fixture("decks-1.json")
    kitchen, easy = loads_decks(stored)
    assert (kitchen, easy.name, len(easy.cards)) == (KITCHEN, "Easy", 6)
    assert dumps_decks([kitchen, easy]) == stored.rstrip()


def test_settings_1():
    places = (LineupSeat("Ada", "green", coach=True), LineupSeat("Björn", "purple", "expert"))
    lineup = Lineup(places, 1, Rules(2, "owner", "equal"), "own:Küchentisch", True, True)
    assert loads_settings(fixture("settings-1.json")) == Settings(
        language="de", theme="dark", sound=False, quick_pass=True, shortcuts=False, lineup=lineup
    )


def test_backup_1():
    contents = (wette.loads(RECORD),), (KITCHEN,), {"language": "de"}
    assert loads_backup(BACKUP) == Backup(*contents)
    assert dumps_backup(*contents) == BACKUP


def test_link_1():
    assert list(map(read_link, fixture("link-1.txt").split())) == [wette.loads(RECORD), KITCHEN]


def test_link_1_in_a_match():
    game = read_link(fixture("link-1-match.txt"))
    assert [view.scores for view in match_games(game)] == [(18, 13), (0, 0)]


BJORN = Hand(
    "Björn", "purple", KITCHEN.cards, Rules(2, "owner", "equal"), 6, 4 * 10**9, ("pairs",) * 2
)


def test_hand_link_1():
    ada, bjorn = map(read_hand_link, fixture("hand-link-1.txt").split())
    assert bjorn == BJORN
    assert ada == Hand("Ada", "red", ada.deck, Rules(), 10, deal=7)
    # Spelt out, since the link keeps its meaning if the standard deck changes.
    assert [card.points for card in ada.deck] == [1, 2, 3, 3, 4, 4, 5, 7, 8, 9]
    assert ada.deck[-1] == Card("large_straight", 9, Run(5))


def test_hand_1():
    hand = replace(BJORN, laid=("sixes", "run"), turned=True)
    assert loads_hand(fixture("hand-1.json")) == hand
    assert dumps_hand(hand) == fixture("hand-1.json").rstrip()
