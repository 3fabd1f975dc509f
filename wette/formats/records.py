"""Reads and writes game records. Reading replays the moves, so a game that loads is legal."""

from dataclasses import asdict

from wette.engine.errors import IllegalMove
from wette.engine.game import Game
from wette.engine.table import COLOURS, Seat, Table
from wette.formats.arguments import check_type
from wette.formats.decks import card_data, cards_from
from wette.formats.documents import GAME, VERSION, as_json, read_document
from wette.formats.errors import RecordError
from wette.formats.fields import Fields
from wette.formats.meta import with_smaller_meta
from wette.formats.tables import level_named, rules_from, seats_from
from wette.formats.text import MAX_BYTES, Source, check_source


def loads(text: Source) -> Game:
    """Parses a record, and returns its game. Raises RecordError.

    >>> wette.loads(wette.dumps(wette.new_game(["Ada", "Bo"])))
    <Game: Ada 0, Bo 0; round 1 of 10; Ada to throw>
    """
    check_source(text)
    return game_from(read_document(text, GAME))


def dumps(game: Game) -> str:
    """Returns the game's record, as one line of JSON.

    >>> wette.dumps(wette.new_game())[:37]
    '{"format": "wette-game", "version": 1'
    """
    return as_json(game_data(check_type("game", game, Game, "a game")))


def dumps_readable(game: Game) -> str:
    """Returns a record that is small enough for `loads`. The app writes every record with this.

    A game from elsewhere can have a `meta` that leaves no room for more moves.
    """
    excess = len((text := dumps(game)).encode()) - MAX_BYTES
    return dumps(with_smaller_meta(game, excess)) if excess > 0 else text


def is_readable(record: str) -> bool:
    """Tells whether a record is undamaged and of a known version, without replaying its moves."""
    try:
        read_document(record, GAME)
    except RecordError:
        return False
    return True


def game_from(fields: Fields) -> Game:
    """Returns the game in a record's parsed JSON, by replaying its moves. Raises RecordError."""
    fields.only("format", "version", "seats", "first", "rules", "deck", "moves", "meta")
    game = Game(_table_from(fields), fields.optional("meta", {}).opaque())
    for number, move in enumerate(fields["moves"].entries(), 1):
        try:
            game = game.play(move.text())
        except (IllegalMove, RecordError) as error:
            raise RecordError("move {number}: {cause}", number=number, cause=error.phrase) from None
    return game


def game_data(game: Game) -> dict[str, object]:
    """Returns the game's record as data for JSON.

    The keys are "format", "version", "seats", "first" (the first thrower), "rules", "deck", "moves"
    (as texts) and, if the game has extra facts, "meta".
    """
    table = game.table
    data = {
        "format": GAME,
        "version": VERSION,
        "seats": [_seat_data(seat) for seat in table.seats],
        "first": table.first,
        "rules": asdict(table.rules),
        "deck": [card_data(card) for card in table.deck],
        "moves": [str(move) for move in game.moves],
    }
    return data | {"meta": dict(game.meta)} if game.meta else data


def _table_from(fields: Fields) -> Table:
    """Reads a record's seats, rules, deck and first thrower. Raises RecordError."""
    seats = seats_from(fields["seats"], _seat_from)
    rules = rules_from(fields.optional("rules", {}).fields())
    if rules.sets == 2 and len(seats) != 2:
        raise RecordError("two sets are for two players only")
    first = fields.get("first", 0).integer(0, len(seats) - 1)
    return Table(seats, cards_from(fields["deck"]), rules, first)


def _seat_from(fields: Fields) -> Seat:
    """Reads a seat from its JSON keys "name", "colour" and "bot". Raises RecordError."""
    fields.only("name", "colour", "bot")
    bot = fields.optional("bot", "").text()
    bot = level_named(bot) or bot  # Any other name is that of a script's own player.
    return Seat(fields["name"].text(), fields["colour"].choice(COLOURS), bot or None)


def _seat_data(seat: Seat) -> dict[str, str]:
    """Returns a seat as JSON data: "name", "colour" and, for a computer player, "bot"."""
    data = {"name": seat.name, "colour": seat.colour}
    return data | {"bot": seat.bot} if seat.bot else data
