"""Which screen the model is on, and the scene for it. Here the game becomes a view."""

from wette.engine.game import Game
from wette.engine.view import Phase, View
from wette.ui.match import match_games
from wette.ui.model import Model
from wette.ui.notes import coached, end_screen, has_real_dice
from wette.ui.scene import Scene
from wette.ui.turn import Turn


def scene_of(model: Model) -> Scene | None:
    """None on the set-up screen."""
    game = model.game
    if game is None:
        return None
    public = game.view(None)
    screen = _screen(game, public, model.turn)
    if screen == "setup":
        return None
    chooser = _chooser(public)
    decider = {"hand": chooser, "steer": public.active}.get(screen)
    return Scene(
        screen=screen,
        view=game.view(chooser) if screen == "hand" else public,
        turn=model.turn,
        chooser=chooser,
        coached=decider in coached(game),
        real_dice=has_real_dice(game),
        match=match_games(game) if screen == "final" else (),
    )


def _screen(game: Game, view: View, turn: Turn) -> str:
    seats = game.table.seats
    match view.phase:
        case Phase.THROW | Phase.STEER if turn.throwing and has_real_dice(game):
            return "enter"
        case Phase.THROW:
            return "result" if view.settled else "throw"
        case Phase.BET if _chooser(view) is None:
            return "watch"
        case Phase.BET:
            alone = sum(seat.bot is None for seat in seats) == 1
            return "hand" if turn.opened or alone else "curtain"
        case Phase.RETHROW if has_real_dice(game):
            return "enter"
        case Phase.STEER | Phase.RETHROW:
            return "steer" if seats[view.active].bot is None else "watch"
        case Phase.OVER:
            return end_screen(game)


def _chooser(view: View) -> int | None:
    """The device goes round to the right and reaches the active player last."""
    seats = view.table.seats
    order = ((view.active - step) % len(seats) for step in range(1, len(seats) + 1))
    return next((seat for seat in order if seat in view.waiting and seats[seat].bot is None), None)
