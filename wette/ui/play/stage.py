"""Which screen the model is on, and the scene for it. Here the game becomes a view."""

from wette.engine.view import Phase, View
from wette.formats.matches import match_games
from wette.ui.state.meta import coached, has_real_dice
from wette.ui.state.model import Model
from wette.ui.state.scene import Scene
from wette.ui.state.screens import PlayScreen


def scene_of(model: Model) -> Scene | None:
    """None on the set-up screen."""
    game = model.game
    if game is None or (game.phase is Phase.OVER and model.ending == "setup"):
        return None
    public, real_dice = game.view(None), has_real_dice(game)
    screen, chooser = _screen(model, public, real_dice), _chooser(public)
    return Scene(
        screen=screen,
        view=game.view(chooser) if screen is PlayScreen.HAND else public,
        selection=model.selection,
        chooser=chooser,
        coached=tuple(coached(game)),
        real_dice=real_dice,
        match=match_games(game) if screen is PlayScreen.FINAL else (),
    )


def close_hand(model: Model) -> Model:
    """With the hand goes all that could tell of a selection."""
    scene = scene_of(model)
    return model.with_game(model.game) if scene and scene.screen is PlayScreen.HAND else model


def _screen(model: Model, view: View, real_dice: bool) -> PlayScreen:
    seats, selection = view.table.seats, model.selection
    match view.phase:
        case Phase.THROW | Phase.STEER if selection.throwing and real_dice:
            return PlayScreen.ENTER
        case Phase.THROW:
            return PlayScreen.RESULT if view.settled else PlayScreen.THROW
        case Phase.BET if _chooser(view) is None:
            return PlayScreen.WATCH
        case Phase.BET:
            alone = sum(seat.bot is None for seat in seats) == 1
            return PlayScreen.HAND if selection.opened or alone else PlayScreen.CURTAIN
        case Phase.RETHROW if real_dice:
            return PlayScreen.ENTER
        case Phase.STEER | Phase.RETHROW:
            return PlayScreen.STEER if seats[view.active].bot is None else PlayScreen.WATCH
        case Phase.OVER:
            return PlayScreen(model.ending)


def _chooser(view: View) -> int | None:
    """The device goes round to the right and reaches the active player last."""
    seats = view.table.seats
    order = ((view.active - step) % len(seats) for step in range(1, len(seats) + 1))
    return next((seat for seat in order if seat in view.waiting and seats[seat].bot is None), None)
