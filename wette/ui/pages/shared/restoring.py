"""Restores a backup in full or not at all, although its parts go into two stores.

The games go into the history's database, and the rest into localStorage. No transaction spans
both, so a restore has three steps, and the second decides:

1. All but the games is stored as the model's `restoring`, a journal that changes nothing yet.
2. One transaction adds the games, and records the journal's id.
3. The journal is merged into the people, decks and settings, and removed.

A visit that finds a journal asks the history for that id, and then does step 3 or drops it.
"""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.formats.backups import backup_parts, device_data, read_backup
from wette.formats.decks import SHIPPED
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import Fields
from wette.formats.identity import people_in
from wette.formats.link_games import LinkGames, join_games, link_games_data, link_games_from
from wette.formats.own_decks import dumps_decks, find_copy, merge_decks, with_ids
from wette.formats.people import People, Person, dumps_people, people_data, people_from
from wette.formats.settings import PREFERENCES, Lineup, Settings, latest_tries, settings_from
from wette.formats.text import MAX_BYTES, Source, check_size
from wette.strategy.slicing import finish
from wette.ui.pages.shared.own_decks import with_decks
from wette.ui.seating import learn, learn_lineup, with_people
from wette.ui.state import notices
from wette.ui.state.deck_choice import deck_key
from wette.ui.state.lineup_people import with_current_people
from wette.ui.state.model import Model


@dataclass(frozen=True)
class Contents:
    """What a backup holds, once all of it has been read without a fault."""

    games: tuple[Game, ...]  # the finished ones
    unfinished: Game | None  # offered separately, as it would replace the game on the table
    decks: tuple[Deck, ...]
    settings: Settings
    people: People
    mentioned: tuple[Person, ...]  # In a journal: the people whom only the backup's games name.
    link_games: LinkGames

    def local_deck_key(self, key: str, own: tuple[Deck, ...]) -> str:
        """Returns the key that a deck of this backup has among the own decks, or else ""."""
        theirs = next((deck for deck in self.decks if deck_key(deck) == key), None)
        copy = theirs and find_copy(theirs, own)
        return key if key in SHIPPED else deck_key(copy) if copy else ""


def read_contents(source: Source) -> Generator[None, None, Contents]:
    """Parses a backup or a journal, as a sliced computation. Raises RecordError."""
    backup = yield from read_backup(source)
    with prefix_errors(Phrase("settings")):
        header = Fields(dict(backup.settings))
        settings, people = settings_from(header), people_from(header.optional("people", []))
        decks = with_ids(backup.decks, header.optional("deck_ids", {}))
        mentioned = people_from(header.optional("mentioned", [])).entries
    link_games = link_games_from(header.optional("turns", []))
    finished = tuple(game for game in backup.games if game.winner is not None)
    unfinished = [game for game in backup.games if game.winner is None]
    if len(unfinished) > 1:
        raise RecordError("a backup holds only one unfinished game")
    if "people" not in header:  # An earlier release wrote it.
        people = learn_lineup(Model(settings=settings)).people
    game = next(iter(unfinished), None)
    return Contents(finished, game, decks, settings, people, mentioned, link_games)


def journal_for(model: Model, contents: Contents, nonce: str) -> str:
    """Returns the journal of a restore: a backup without games, which `nonce` makes unique.

    Raises RecordError if this device has no room for the backup's decks or people.
    """
    dumps_decks(merge_decks(model.decks, contents.decks))
    known = model.people.join(contents.people)
    people = learn(known, chain.from_iterable(map(people_in, contents.games)))
    check_size(dumps_people(people), MAX_BYTES)
    mentioned = people_data(People(people.entries[len(known.entries) :]))
    header = device_data(contents.settings, contents.people, contents.decks)
    header["turns"] = link_games_data(contents.link_games)
    return backup_parts((), contents.decks, header | {"mentioned": mentioned, "nonce": nonce})[0]


def complete_restore(model: Model) -> Model:
    """Merges the journal into the model and removes it, now that its games are in the history."""
    journal, model = model.restoring or "", replace(model, restoring=None)
    with suppress(RecordError):  # Its id is a hash, so only a newer release's can be unreadable.
        contents = finish(read_contents(journal))
        people = learn(model.people.join(contents.people), contents.mentioned)
        model = with_people(with_decks(model, merge_decks(model.decks, contents.decks)), people)
        model = replace(model, settings=_merged_settings(model, contents))
        if contents.link_games:
            model = replace(model, link_games=join_games(model.link_games, contents.link_games))
    return model


def settle_interrupted(model: Model, has_games: bool) -> Model:
    """Completes or drops a journal that no page waits for, and tells the player which."""
    if has_games:
        return complete_restore(replace(model, notice=notices.RESTORE_COMPLETED))
    return replace(model, restoring=None, notice=notices.RESTORE_DROPPED)


def _merged_settings(model: Model, contents: Contents) -> Settings:
    """Returns the device's settings, with the backup's in place of those that are untouched."""
    ours, theirs = model.settings, contents.settings
    untouched = replace(Settings(), lineup=Lineup(deck=ours.site.deck or Lineup.deck))
    adopted = {
        name: getattr(theirs, name)
        for name in PREFERENCES
        if name not in ours.changed and getattr(ours, name) == getattr(untouched, name)
    }
    if "lineup" in adopted:
        chosen = contents.local_deck_key(theirs.lineup.deck, model.decks)
        lineup = with_current_people(theirs.lineup, contents.people, model.people)
        was_chosen = theirs.lineup.deck != (theirs.site.deck or Lineup.deck)
        deck = chosen if chosen and (was_chosen or not ours.site.deck) else ours.lineup.deck
        adopted["lineup"] = replace(lineup, deck=deck)
    tries = latest_tries(sorted(ours.first_tries + theirs.first_tries))
    return replace(ours, first_tries=tries, **adopted)
