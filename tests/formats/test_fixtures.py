"""What a release once stored must open for ever. Add fixtures; never change one."""

import wette
from tests.formats.samples import BACKUP, DECK, RECORD, fixture
from wette.engine.cards import Card, Deck
from wette.engine.goals import Groups, Joker, Only, Run, Show, Total
from wette.engine.table import Rules, Seat, Table
from wette.formats.backups import Backup, dumps_backup, loads_backup
from wette.formats.decks import dumps_deck, loads_deck
from wette.formats.links import read_link
from wette.formats.settings import Lineup, Place, Settings, loads_settings
from wette.formats.shelf import dumps_decks, loads_decks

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
    places = (Place("Ada", "green", coach=True), Place("Björn", "purple", "expert"))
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
