"""Decides which screen a game is on, and builds the scene for it.

This is where the game, with its face-down cards, is reduced to a view.
"""

from collections import deque
from dataclasses import replace

from wette.engine.cards import Cards
from wette.engine.game import Game
from wette.engine.view import Phase, View
from wette.formats.matches import match_games
from wette.formats.meta import (
    card_holders,
    coached_seats,
    daily_date,
    handed_over_seats,
    has_real_dice,
    is_practice,
)
from wette.ui.play.quick_pass import offers_quick_pass
from wette.ui.seating import faces_in
from wette.ui.state.frame import PlayScreen
from wette.ui.state.live_game import LiveGame, live
from wette.ui.state.model import Model
from wette.ui.state.own_cards import awaits_own_cards
from wette.ui.state.par import known_par
from wette.ui.state.scene import Scene
from wette.ui.state.selection import Correcting, Entering, Picking

# The last models and their scenes, which the jobs, the drawing and the next tap all ask for.
# There is room for the one on the screen, and for those of two likely taps.
_latest: deque[tuple[Model, Scene | None]] = deque(maxlen=3)


def scene_of(model: Model) -> Scene | None:
    """Returns the scene to draw for the model's game, or None on the set-up screen."""
    for known, scene in _latest:
        if known is model:
            return scene
    _latest.appendleft((model, _build_scene(model)))
    return _latest[0][1]


def _build_scene(model: Model) -> Scene | None:
    """Reduces the model's game and selection to a scene, or returns None if no game is showing."""
    game = model.game
    if game is None or (game.phase is Phase.OVER and model.ending == "setup"):
        return None
    playing = live(game).as_shown
    if isinstance(model.selection, Correcting):
        screen, chooser, view = PlayScreen.ENTER, None, playing.before_last_throw()[0]
    else:
        view = playing.view()
        screen, chooser = _choose_screen(model, playing, view)
    scene = Scene(
        screen=screen,
        view=playing.view(chooser) if screen is PlayScreen.HAND else view,
        selection=model.selection,
        animation=model.animation,
        faces=faces_in(game, model.people),
        chooser=chooser,
        revealed=playing.revealed if screen in (PlayScreen.SHOW, PlayScreen.RESULT) else None,
        lone_bet=_lone_bet(game) if screen is PlayScreen.WATCH and not model.is_first_frame else (),
        coached=coached_seats(game),
        real_dice=has_real_dice(game),
        can_correct_dice=_offers_correction(model, screen, view) and playing.can_correct_dice,
        card_holders=card_holders(game),
        turned_cards=() if chooser is None else playing.turned_cards(chooser),
        turned_seats=playing.turned_seats,
        has_fixed_seats=playing.has_fixed_seats,
        is_daily=daily_date(game) is not None,
        is_practice=is_practice(game),
        par=known_par(model, daily_date(game)) if screen is PlayScreen.FINAL else None,
        match_games=match_games(playing.game),
        quick_pass=model.settings.quick_pass if offers_quick_pass(model) else None,
    )
    return replace(scene, coaching=model.coaching) if scene.has_coach else scene


def _lone_bet(game: Game) -> Cards:
    """Returns the bet of a person who has nobody to hide it from, once the steering has begun.

    After a seat has changed hands, the card could be someone else's, so it stays face down.
    """
    people = [seat for seat, player in enumerate(game.table.seats) if not player.bot]
    if len(people) != 1 or card_holders(game) or handed_over_seats(game):
        return ()
    view = game.view(people[0])
    return view.own if view.shown else ()


def _offers_correction(model: Model, screen: PlayScreen, view: View) -> bool:
    """Tells whether the screen has the pencil. The keypad has it only where it has no way back."""
    is_due = view.phase is Phase.RETHROW and not isinstance(model.selection, Correcting)
    return screen is not PlayScreen.ENTER or is_due


def close_hand(model: Model) -> Model:
    """Returns to the curtain if a hand is open, and clears all that could betray a picked card."""
    scene = scene_of(model)
    return model.with_game(model.game) if scene and scene.screen is PlayScreen.HAND else model


def turns_up_a_card(before: Model, after: Model) -> bool:
    """Tells whether `after` shows a card that the person with the device did not know `before`."""
    old, new = scene_of(before), scene_of(after)
    if old is None or new is None:
        return False
    if new.revealed:
        return new.revealed != old.revealed
    is_own = old.chooser == new.thrower and old.screen is not PlayScreen.CURTAIN
    return new.view.shown not in ((), old.view.shown) and not is_own


def _choose_screen(model: Model, playing: LiveGame, view: View) -> tuple[PlayScreen, int | None]:
    """Returns the screen, and the seat whose hand, curtain or own card it asks for."""
    game, seats, selection = playing.game, view.table.seats, model.selection
    match view.phase:
        case Phase.THROW | Phase.STEER if isinstance(selection, Entering):
            return PlayScreen.ENTER, None
        case Phase.THROW:
            return PlayScreen.RESULT if view.settled else PlayScreen.THROW, None
        case Phase.BET if playing.seat_to_turn is not None:
            return PlayScreen.SHOW, playing.seat_to_turn
        case Phase.BET if awaits_own_cards(game):
            # The thrower's card stays face down until people say that they have laid their own.
            return PlayScreen.CURTAIN, view.active
        case Phase.BET:
            if (chooser := next_chooser(game)) is None:
                return PlayScreen.WATCH, None
            is_open = isinstance(selection, Picking) and selection.seat == chooser
            is_alone = sum(seat.bot is None for seat in seats) == 1
            return PlayScreen.HAND if is_open or is_alone else PlayScreen.CURTAIN, chooser
        case Phase.RETHROW if has_real_dice(game):
            return PlayScreen.ENTER, None
        case Phase.STEER | Phase.RETHROW:
            return PlayScreen.WATCH if seats[view.active].bot else PlayScreen.STEER, None
        case Phase.OVER:
            return PlayScreen(model.ending), None


def next_chooser(game: Game) -> int | None:
    """Returns the next person to bet on the device, or None if all of them have.

    The device is passed to the right, against the playing order, so that it reaches the thrower
    last.
    """
    seats, view, holders = game.table.seats, game.view(None), card_holders(game)
    order = ((view.active - step) % len(seats) for step in range(1, len(seats) + 1))
    waiting = (seat for seat in order if seat in view.waiting and seat not in holders)
    return next((seat for seat in waiting if seats[seat].bot is None), None)
