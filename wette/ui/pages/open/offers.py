"""The pages that offer an opened game, deck or backup. Nothing is stored until it is accepted."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.engine.game import Game, with_forced_bets
from wette.engine.view import Phase
from wette.formats.backups import game_key, read_backup
from wette.formats.daily import is_first_try
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import Fields
from wette.formats.matches import match_games, match_goes_on, rematch
from wette.formats.meta import with_meta
from wette.formats.own_decks import dumps_decks, find_copy, merge_decks
from wette.formats.settings import settings_from
from wette.formats.text import Source
from wette.ui.art.cards import card_face
from wette.ui.i18n import plural, tr, tr_phrase
from wette.ui.pages.shared import widgets
from wette.ui.pages.shared.history_jobs import AddGame, RestoreBackup, RestoreCounts
from wette.ui.pages.shared.own_decks import with_decks
from wette.ui.state.controls import Action, Control, Go, PageName
from wette.ui.state.deck_choice import deck_key
from wette.ui.state.effects import PersistStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Computation, Job
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.outcomes import card_label


class GameOfferAction(Action):
    REVIEW = "review-game"
    ADD = "keep-game"
    PLAY_ON = "play-on"
    REPLACE = "replace-game"
    DECLINE = "keep-playing"


class DeckOfferAction(Action):
    ADD = "keep-deck"


class BackupOfferAction(Action):
    RESTORE = "restore"  # Its value is the `RestoreBackup` job.
    OPEN_UNFINISHED = "unfinished"  # Its value is the game.


@dataclass(frozen=True)
class GameOfferPage(Page):
    """The page that offers to play a game on, or to review and store it if it is finished."""

    game: Game
    is_added: bool = False  # The player has added the game to the history.

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match GameOfferAction(tap.action):
            case GameOfferAction.REVIEW:
                from wette.ui.pages.review import ReviewPage  # It imports the whole strategy.

                return Step(model.with_page(ReviewPage.create(self.game)))
            case GameOfferAction.ADD:
                adding = self.with_job(AddGame(with_meta(self.game, screen=None)))
                return Step(model.swap_page(self, adding), (PersistStorage(),))
            case GameOfferAction.PLAY_ON | GameOfferAction.REPLACE:
                is_over = self.game.phase is Phase.OVER  # Then its match has another game to play.
                game = rematch(self.game, tap.time) if is_over else with_forced_bets(self.game)
                playing = replace(model.with_game(game), pages=(), ending="result")
                return Step(playing, (PersistStorage(),))
            case GameOfferAction.DECLINE:
                return Step(replace(model, pages=()))

    def on_done(self, model: Model, done: Done) -> Page:
        is_used_up = done.result and not match_goes_on(self.game)
        return replace(
            self, is_added=bool(done.result), offered_link="" if is_used_up else self.offered_link
        )

    def draw(self, model: Model) -> Frame:
        is_over = self.game.phase is Phase.OVER
        can_play = not is_over or match_goes_on(self.game)
        announcement = tr("It is in your history.") if self.is_added else ""
        review = Control(GameOfferAction.REVIEW)
        add = Control(GameOfferAction.ADD, enabled=not self.is_added)
        for_finished_game = h.div(".panel.stack")[
            button(tr("Replay and review"), review, "play", "plain" if can_play else "main"),
            button(tr("Add to my history"), add, "plus"),
            widgets.success_tip(announcement),
        ]
        html = page_layout(
            "open",
            tr("A finished game") if is_over else tr("A game to play on"),
            h.div(".parcel.panel")[widgets.game_summary(self.game)],
            can_play and h.div(".panel.stack")[_play_on_controls(model, is_over)],
            is_over and for_finished_game,
        )
        return Frame(Screen.OPEN, html, moment="game", announcement=announcement)


def _play_on_controls(model: Model, is_over: bool) -> Node:
    """Draws the button that plays the offered game on, or a question if that would end another."""
    mine = model.game if model.is_playing else None
    in_match = mine is not None and len(match_games(mine)) > (mine.winner is None)
    # A game without moves is no loss: Start may have been tapped while the link was loading.
    if not (in_match or is_first_try(mine) or (mine and mine.moves)):
        label = tr("Play the match’s next game") if is_over else tr("Play on from here")
        return button(label, Control(GameOfferAction.PLAY_ON), "play", "main")
    confirm, cancel = Control(GameOfferAction.REPLACE), Control(GameOfferAction.DECLINE)
    title, warning, buttons = widgets.replace_question(
        confirm, cancel, is_first_try(mine), in_match
    )
    return h.h2[title], warning, buttons[::-1]


@dataclass(frozen=True)
class DeckOfferPage(Page):
    """The page that shows a deck's cards, and offers to add it to the player's own decks."""

    deck: Deck

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match DeckOfferAction(tap.action):
            case DeckOfferAction.ADD:
                model = with_decks(model, merge_decks(model.decks, [self.deck]))
                if find_copy(self.deck, model.decks):  # There was room for it.
                    model = model.swap_page(self, replace(self, offered_link=""))
                return Step(model, (PersistStorage(),))

    def draw(self, model: Model) -> Frame:
        deck, copy = self.deck, find_copy(self.deck, model.decks)
        announcement = tr("It is with your decks.") if copy else ""
        cards = (
            h.li[h.span(role="img", aria_label=card_label(card))[card_face(card, "blue")]]
            for card in deck.cards
        )
        html = page_layout(
            "offer",
            tr("A deck for you"),
            h.h2(".heading")[h.bdi[deck.name], " ", h.small[widgets.card_count_text(deck.cards)]],
            h.ol(".spread-cards")[cards],
            widgets.success_tip(announcement),
            h.div(".bar")[
                button(tr("Go to the deck"), Control(Go.DECK, deck_key(copy)), "cards", "main")
                if copy
                else button(tr("Add to my decks"), Control(DeckOfferAction.ADD), "plus", "main")
            ],
        )
        return Frame(Screen.OPEN, html, moment=f"deck {bool(copy)}", announcement=announcement)


@dataclass(frozen=True)
class ValidBackup:
    """What a backup holds, once all of it has been read without a fault."""

    restore: RestoreBackup  # the job that adds its finished games, decks and settings
    unfinished: Game | None  # offered separately, as it would replace the game on the table


@dataclass(frozen=True, eq=False)
class CheckBackup(Computation):
    """A job that reads a backup and replays its games. Its result is the content or the fault."""

    source: Source

    def work(self, seed: int) -> Generator[None, None, ValidBackup | Phrase]:
        try:
            backup = yield from read_backup(self.source)
            with prefix_errors(Phrase("settings")):
                settings = settings_from(Fields(dict(backup.settings)))
        except RecordError as error:
            return error.phrase
        finished = tuple(game for game in backup.games if game.phase is Phase.OVER)
        unfinished = [game for game in backup.games if game.phase is not Phase.OVER]
        if len(unfinished) > 1:
            return Phrase("a backup holds only one unfinished game")
        restore = RestoreBackup(finished, backup.decks, settings)
        return ValidBackup(restore, next(iter(unfinished), None))


@dataclass(frozen=True)
class BackupOfferPage(Page):
    """The page that checks a whole backup, asks the player, and then restores all of it."""

    backup: CheckBackup | ValidBackup | Phrase  # the running check, and then its result
    added: RestoreCounts | None = None  # set once the backup is restored

    def jobs(self, model: Model) -> tuple[Job, ...]:
        return (self.backup,) if isinstance(self.backup, CheckBackup) else self.pending_jobs

    def on_done(self, model: Model, done: Done) -> Page:
        if isinstance(done.result, ValidBackup | Phrase):
            return replace(self, backup=done.result)
        return replace(self, added=done.result) if isinstance(done.result, RestoreCounts) else self

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match BackupOfferAction(tap.action):
            case BackupOfferAction.RESTORE:
                restore = tap.value_as(RestoreBackup)
                try:  # The job would only say that it failed, and not that the decks are too large.
                    dumps_decks(merge_decks(model.decks, restore.decks))
                except RecordError as error:
                    return replace(self, backup=error.phrase)
                return Step(model.swap_page(self, self.with_job(restore)), (PersistStorage(),))
            case BackupOfferAction.OPEN_UNFINISHED:
                return Step(model.with_page(GameOfferPage(tap.value_as(Game))))

    def draw(self, model: Model) -> Frame:
        mood, title, body = self._content(model)
        html = page_layout("open", tr("Restore a backup"), widgets.fox_panel(mood, title, body))
        return Frame(Screen.OPEN, html, moment=title, announcement=title)

    def _content(self, model: Model) -> tuple[str, str, Node]:
        """Returns the fox's mood, the title and the body for how far the restoring has come."""
        backup = self.backup
        busy = widgets.busy_line(tr("With many games this takes a little while."))
        if isinstance(backup, CheckBackup):
            return "think", tr("Checking the backup…"), busy
        if isinstance(backup, Phrase):
            fault = tr("That did not open: {cause}.", cause=tr_phrase(backup))
            return "think", tr("Nothing was changed"), widgets.failure_tip(fault)
        if self.pending_jobs:
            return "think", tr("Restoring…"), busy
        if not self.added:
            return "sly", tr("The backup is fine"), _backup_offer(backup)
        if backup.unfinished and not _is_on_the_table(backup.unfinished, model):
            return "sly", tr("One step is left"), _restore_report(self.added, backup.unfinished)
        return "cheer", tr("All restored!"), _restore_report(self.added, None)


def _backup_offer(backup: ValidBackup) -> Node:
    games, decks = len(backup.restore.games) + bool(backup.unfinished), len(backup.restore.decks)
    restore = Control(BackupOfferAction.RESTORE, backup.restore, name="")
    return [
        h.p[tr("It holds {games} and {decks}.", **_count_texts(games, decks))],
        button(tr("Restore"), restore, "upload", "main"),
        widgets.tip(tr("Nothing here is lost, and nothing comes twice."), "lock"),
    ]


def _is_on_the_table(game: Game, model: Model) -> bool:
    """Tells whether this is the game in progress, leaving aside the round that is being played."""
    playing = model.game and game_key(model.game.before_this_round())
    return game_key(game.before_this_round()) == playing


def _restore_report(added: RestoreCounts, unfinished: Game | None) -> Node:
    """Draws what was restored, and offers the `unfinished` game if that is still to be opened."""
    history = Control(Go.PAGE, PageName.HISTORY)
    opening = Control(BackupOfferAction.OPEN_UNFINISHED, unfinished, name="")
    open_button = button(tr("Open its unfinished game"), opening, "play", "main")
    reminder = h.p[tr("Its unfinished game is not restored until you open it and play on.")]
    return [
        h.p[tr("New here: {games} and {decks}.", **_count_texts(added.games, added.decks))],
        [reminder, open_button] if unfinished else None,
        button(tr("Go to the history"), history, "chart", "plain" if unfinished else "main"),
    ]


def _count_texts(games: int, decks: int) -> dict[str, str]:
    return {
        "games": widgets.game_count_text(games),
        "decks": plural("{count} deck", "{count} decks", decks),
    }
