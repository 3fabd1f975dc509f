"""Opens a turn's link: it greets a newcomer, or sets the link against the game that is known here.

Nothing that this device knows is taken back or overwritten unless the player says so.
"""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.errors import RecordError
from wette.formats.identity import STRANGER, given_name, is_someone_elses, person_ids, with_names
from wette.formats.link_games import LinkGame, find_game, with_first
from wette.formats.meta import game_id, is_by_link, with_meta
from wette.formats.settings import cut_name
from wette.formats.turns import continues, read_turn_link, rematch_id, seat_due, turn_fragment
from wette.ui.i18n import tr
from wette.ui.pages.by_link.keeping import as_received, keep, leave, take_seat
from wette.ui.pages.by_link.screens import TurnAction, i_am
from wette.ui.pages.by_link.turn import OLDER_LINK, TurnPage
from wette.ui.pages.shared.history_jobs import FindGame
from wette.ui.pages.shared.widgets import fox_panel, game_summary, scoreboard
from wette.ui.state.controls import Action, Control, Go, PageName
from wette.ui.state.effects import PersistStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button, labelled, language_choice, name_input, sr_only
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.seats import colour_name, seat_name


class GreetingAction(Action):
    NAME = "my-name"


class ConflictAction(Action):
    KEEP = "keep-mine"
    TAKE = "take-link"


def open_turn(model: Model, game: Game) -> Model:
    """Opens the page for the game in a turn's link."""
    known, model = find_game(model.link_games, game_id(game)), model.without_notice(OLDER_LINK)
    if known and continues(known.game, game):
        if known.game.moves != game.moves:
            model = replace(model, notice=OLDER_LINK)
        return model.with_page(TurnPage.create(known))
    if known and not continues(game, known.game):
        return model.with_page(ConflictPage(known, game, on_offer=f"#{turn_fragment(game)}"))
    before = (one for one in model.link_games if rematch_id(one.game) == game_id(game))
    known = known or next(before, None)
    # Someone who opened their own link in another browser was taken for the other player there.
    if known and (known.has_moved or known.seat == seat_due(game)):
        return _play_on(model, game, known)
    return model.with_page(GreetingPage.create(game).with_job(FindGame(game)))


def _play_on(model: Model, game: Game, known: LinkGame) -> Model:
    link_game = as_received(model, game, known)
    return keep(model, link_game).with_page(TurnPage.create(link_game))


@dataclass(frozen=True)
class GreetingPage(Page):
    """The page for a game that is new to this device. It says who invites whom to what."""

    game: Game
    name: str  # the player's name, as the link has it or as they have typed it since
    overrules: LinkGame | None = None  # the game that the player has agreed to replace

    @staticmethod
    def create(game: Game, overrules: LinkGame | None = None) -> "GreetingPage":
        name = given_name(game, seat_due(game))
        return GreetingPage(game, name, overrules, on_offer=f"#{turn_fragment(game)}")

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Goes on as the link's receiver or as its sender, or takes the name that is typed."""
        seat, model = seat_due(self.game), model.without_page()
        if tap.action is TurnAction.GO_ON:
            return self._accept(model, seat, self.name, tap.nonce)
        if tap.action is TurnAction.OTHER_SEAT:
            return self._accept(model, 1 - seat, given_name(self.game, 1 - seat), tap.nonce)
        return replace(self, name=cut_name(tap.text))

    def on_done(self, model: Model, done: Done) -> Page | Step:
        """Shows the game's ending instead, if it is in the history and no longer listed."""
        ended = done.result
        if not (isinstance(ended, Game) and _was_played_here(ended)):
            return self
        people: list[str | None] = [one or STRANGER for one in person_ids(ended)]
        game = with_meta(read_turn_link(turn_fragment(ended)), people=people)
        known = LinkGame(game, seat_due(self.game), has_moved=True, is_sent=True)
        model = replace(model, pages=(), link_games=with_first(model.link_games, known))
        return Step(open_turn(model, self.game))

    def draw(self, model: Model) -> Frame:
        """Draws who has sent the link, how the game stands, and the way to the turn."""
        view, seat = with_names(self.game).view(None), seat_due(self.game)
        sender = seat_name(view.table, 1 - seat, whole=True)
        if view.phase is Phase.OVER:
            title, standing = tr("{name} has sent you the result", name=sender), None
        elif view.settled or seat == view.active == 0:
            title, standing = tr("{name} has played. Your turn!", name=sender), self._standing()
        else:
            title = tr("{name} invites you to a game", name=sender)
            standing = h.p[
                tr(
                    "Wette is a dice and bluffing game. You play a short turn, and send a link "
                    "back. There is nothing to install."
                )
            ]
        name = name_input(
            Control(GreetingAction.NAME, id="my-name"),
            self.name,
            placeholder=colour_name(view.table.seats[seat].colour),
            autocapitalize="words",
            enterkeyhint="next",
        )
        panel = fox_panel(
            "cheer",
            title,
            standing,
            labelled(tr("You are"), name),
            button(tr("Go on"), Control(TurnAction.GO_ON), "play", "main"),
            button(tr("Learn to play"), Control(Go.PAGE, PageName.LESSON), "bulb"),
            button(i_am(view.table, 1 - seat), Control(TurnAction.OTHER_SEAT), "person", "quiet"),
        )
        language = h.label[sr_only(tr("Language")), language_choice()]
        return Frame(Screen.GREETING, page_layout("greeting", "Wette", panel, tools=language))

    def _standing(self) -> Node:
        """Draws the round that the player is about to watch, with the scores before it."""
        view = with_names(self.game).view(None)
        number, count = max(len(view.settled), 1), view.table.rounds
        return [
            h.p[tr("Round {number} of {count}", number=number, count=count)],
            scoreboard(replace(view, settled=view.settled[:-1])),
        ]

    def _accept(self, model: Model, seat: int, name: str, nonce: str) -> Step:
        """Gives a seat to the person with this name, and opens the game."""
        known = find_game(model.link_games, game_id(self.game))
        is_news = known != self.overrules
        if known and is_news and (known.has_moved or not continues(self.game, known.game)):
            return Step(open_turn(model, self.game))  # Another tab has played it meanwhile.
        model, link_game = take_seat(model, self.game, seat, name, nonce)
        return Step(model.with_page(TurnPage.create(link_game)), (PersistStorage(),))


def _was_played_here(ended: Game) -> bool:
    """Tells whether a game from the history is a true game by link of somebody on this device."""
    try:
        is_sound = is_by_link(ended) and read_turn_link(turn_fragment(ended)).moves == ended.moves
    except RecordError:
        return False
    return is_sound and not is_someone_elses(ended)


@dataclass(frozen=True)
class ConflictPage(Page):
    """The page that asks which game counts, when a link does not continue the known one."""

    known: LinkGame
    game: Game  # the link's

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Opens the game that the player chooses. Only the link's replaces anything."""
        known, model = find_game(model.link_games, self.known.id) or self.known, leave(model)
        match ConflictAction(tap.action):
            case ConflictAction.KEEP:
                return Step(model.with_page(TurnPage.create(known)))
            case ConflictAction.TAKE if known.seat == seat_due(self.game):
                return Step(_play_on(model, self.game, known))
            case ConflictAction.TAKE:  # This device may have played the other's seat by mistake.
                return Step(model.with_page(GreetingPage.create(self.game, known)))

    def draw(self, model: Model) -> Frame:
        """Draws both games as far as everyone may know them, each with its button."""
        title = tr("This link does not continue your game")
        why = tr(
            "A turn was played twice, in different ways. If the other player has just sent this "
            "link, they are playing the game in it."
        )
        keeping = button(tr("Keep my game"), Control(ConflictAction.KEEP), "play", "main")
        taking = button(tr("Replace my game"), Control(ConflictAction.TAKE), "flag", "danger")
        ours = h.b[tr("Your game")], game_summary(self.known.game), keeping
        theirs = h.b[tr("In the link")], game_summary(self.game), taking
        panels = (h.div(".parcel.panel")[one] for one in (ours, theirs))
        html = page_layout("open", title, h.p[why], panels)
        return Frame(Screen.OPEN, html, moment="conflict", announcement=why)
