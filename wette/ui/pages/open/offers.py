"""The pages that offer an opened game or deck. Nothing is stored until it is accepted."""

from collections import Counter
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.engine.game import Game, with_forced_bets
from wette.engine.text import isolate
from wette.engine.view import Phase
from wette.formats.daily import has_day_result, is_first_try
from wette.formats.identity import (
    STRANGER,
    game_key,
    is_someone_elses,
    people_in,
    person_ids,
)
from wette.formats.matches import match_games, match_goes_on, rematch
from wette.formats.meta import with_meta
from wette.formats.own_decks import find_copy, merge_decks
from wette.formats.people import People
from wette.ui.art.cards import card_face
from wette.ui.i18n import tr
from wette.ui.pages.shared import widgets
from wette.ui.pages.shared.claims import Claim, ClaimAction, apply_claim, claim_choices
from wette.ui.pages.shared.history_jobs import AddGame, FindGame
from wette.ui.pages.shared.own_decks import with_decks
from wette.ui.seating import with_current_names
from wette.ui.state.controls import Action, Control, Go, PageName
from wette.ui.state.deck_choice import deck_key
from wette.ui.state.effects import PersistStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import ReadTotals
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.outcomes import card_label


class GameOfferAction(Action):
    """The actions that review, store or play on an offered game, or turn it down."""

    REVIEW = "review-game"
    ADD = "keep-game"
    PLAY_ON = "play-on"
    REPLACE = "replace-game"
    DECLINE = "keep-playing"


class DeckOfferAction(Action):
    ADD = "keep-deck"


@dataclass(frozen=True)
class GameOfferPage(Page):
    """The page that offers to play a game on, or to review and store it if it is finished."""

    game: Game
    claims: tuple[Claim, ...] = ()  # who the player says played, in the order of their choices
    stored: Game | None = None  # the finished copy of this game that the history has
    is_played: bool = False  # The history has the game that playing on would start.

    @staticmethod
    def create(game: Game) -> "GameOfferPage":
        """Returns the page, which first asks the history whether it has this game already."""
        page = GameOfferPage(game).with_job(FindGame(game))
        if is_first_try(game) and game.winner is None:  # It is from a backup.
            return page.with_job(ReadTotals())
        is_between_games = game.winner is not None and match_goes_on(game)
        return page.with_job(FindGame(rematch(game, ""))) if is_between_games else page

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Remembers who sat in a seat, or does what was asked with the game as it is claimed."""
        if isinstance(tap.action, ClaimAction):
            claim = tap.value_as(Claim)
            others = (other for other in self.claims if other.seat != claim.seat)
            return replace(self, claims=(*others, claim))
        game, people = self._claimed(model, tap.nonce)
        match GameOfferAction(tap.action):
            case GameOfferAction.REVIEW:
                from wette.ui.pages.review import ReviewPage  # It imports the whole strategy.

                return Step(model.with_page(ReviewPage.create(game, people)))
            case GameOfferAction.ADD:
                adding = replace(self, game=game, claims=()).with_job(AddGame(game))
                return Step(
                    replace(model.swap_page(self, adding), people=people), (PersistStorage(),)
                )
            case GameOfferAction.PLAY_ON | GameOfferAction.REPLACE:
                model = model.with_game(with_current_names(_game_to_play(game, tap.time), people))
                return Step(
                    replace(model, people=people, pages=(), ending="result"), (PersistStorage(),)
                )
            case GameOfferAction.DECLINE:
                return Step(replace(model, pages=()))

    def on_done(self, model: Model, done: Done) -> Page:
        """Records that the game was stored, or that the history has it or its match's next game.

        A backup's unfinished first try becomes practice if its day has a result here already.
        """
        match done.job, done.result:
            case ReadTotals(), Counter() as totals if has_day_result(
                self.game, totals, model.people
            ):
                return replace(self, game=with_meta(self.game, practice=True))
            case AddGame(game), True:
                link = self.on_offer if match_goes_on(game) else ""
                return replace(self, stored=game, on_offer=link)
            case FindGame(asked), Game() as found if game_key(asked) == game_key(self.game):
                return replace(self, stored=found, is_played=self.is_played or asked.winner is None)
            case FindGame(), Game():
                return replace(self, is_played=True)
        return self

    def draw(self, model: Model) -> Frame:
        """Draws the game's summary, the choice of who played, and what can still be done with
        it.
        """
        is_over, table = self.game.phase is Phase.OVER, model.game
        is_on_table = bool(
            table and table.winner is not None and game_key(table) == game_key(self.game)
        )
        is_played = self.is_played or (not is_over and is_on_table)
        can_play = (not is_over or match_goes_on(self.game)) and not is_played
        # Someone else's game can be added again, so that its seats can still be claimed.
        can_add = self.stored is None or (is_someone_elses(self.stored) and bool(self.claims))
        if is_played:
            announcement = (
                tr("The match has been played on here.")
                if is_over
                else tr("This game is finished here already.")
            )
        else:
            announcement = tr("It is in your history.") if self.stored else ""
        claims = h.div(".panel.stack")[
            claim_choices(
                self._claimed(model, "")[0], model.people.including(people_in(self.game))
            ),
            widgets.tip(tr("The game counts only for the people that you choose here.")),
        ]
        is_claimable = can_play or (
            is_over and (self.stored is None or is_someone_elses(self.stored))
        )
        review, add = Control(GameOfferAction.REVIEW), Control(GameOfferAction.ADD, enabled=can_add)
        history = Control(Go.PAGE, PageName.HISTORY)
        rest = h.div(".panel.stack")[
            is_over
            and button(tr("Replay and review"), review, "play", "plain" if can_play else "main"),
            is_over and button(tr("Add to my history"), add, "plus"),
            widgets.success_tip(announcement),
            not is_over and button(tr("Go to the history"), history, "chart", "main"),
        ]
        has_people = not all(player.bot for player in self.game.table.seats)
        html = page_layout(
            "open",
            tr("A finished game") if is_over or is_played else tr("A game to play on"),
            h.div(".parcel.panel")[widgets.game_summary(self.game)],
            is_claimable and has_people and STRANGER in person_ids(self.game) and claims,
            can_play and h.div(".panel.stack")[_play_on_controls(model, self.game)],
            (is_over or is_played) and rest,
        )
        return Frame(Screen.OPEN, html, moment="game", announcement=announcement)

    def _claimed(self, model: Model, nonce: str) -> tuple[Game, People]:
        """Returns the game and the people as they will be stored once the offer is accepted."""
        game, people = self.game, model.people.including(people_in(self.game))
        for claim in self.claims:
            game, people = apply_claim(game, people, claim, nonce)
        return game, people


def _game_to_play(offered: Game, now: str) -> Game:
    """Returns what accepting an offer puts on the table: that game, or the next of its match."""
    return rematch(offered, now) if offered.phase is Phase.OVER else with_forced_bets(offered)


def _play_on_controls(model: Model, offered: Game) -> Node:
    """Draws the button that plays the offered game on, or a question if that would end another."""
    mine = model.game if model.is_playing else None
    # A game without moves is no loss: Start may have been tapped while the link was loading.
    if not (mine and (mine.moves or is_first_try(mine) or len(match_games(mine)) > 1)):
        is_over = offered.phase is Phase.OVER
        label = tr("Play the match’s next game") if is_over else tr("Play on from here")
        return button(label, Control(GameOfferAction.PLAY_ON), "play", "main")
    confirm, cancel = Control(GameOfferAction.REPLACE), Control(GameOfferAction.DECLINE)
    new = _game_to_play(offered, "")
    title, warning, buttons = widgets.replace_question(mine, new, confirm, cancel)
    return h.h2[title], warning, buttons[::-1]


@dataclass(frozen=True)
class DeckOfferPage(Page):
    """The page that shows a deck's cards, and offers to add it to the player's own decks."""

    deck: Deck

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Adds the deck to the own decks, unless they have a copy of it or no room."""
        match DeckOfferAction(tap.action):
            case DeckOfferAction.ADD:
                model = with_decks(model, merge_decks(model.decks, [self.deck]))
                if find_copy(self.deck, model.decks):  # There was room for it.
                    model = model.swap_page(self, replace(self, on_offer=""))
                return Step(model, (PersistStorage(),))

    def draw(self, model: Model) -> Frame:
        """Draws the deck's cards, and a button that adds it or leads to the copy that is here."""
        deck, copy = self.deck, find_copy(self.deck, model.decks)
        announcement = tr("It is with your decks.") if copy else ""
        cards = (
            h.li[h.span(role="img", aria_label=card_label(card))[card_face(card, "blue")]]
            for card in deck.cards
        )
        html = page_layout(
            "offer",
            tr("A deck for you"),
            h.h2(".heading")[isolate(deck.name), " ", h.small[widgets.card_count_text(deck.cards)]],
            h.ol(".spread-cards")[cards],
            widgets.success_tip(announcement),
            h.div(".bar")[
                button(tr("Go to the deck"), Control(Go.DECK, deck_key(copy)), "cards", "main")
                if copy
                else button(tr("Add to my decks"), Control(DeckOfferAction.ADD), "plus", "main")
            ],
        )
        return Frame(Screen.OPEN, html, moment=f"deck {bool(copy)}", announcement=announcement)
