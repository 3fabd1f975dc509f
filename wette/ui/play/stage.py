"""Which screen the model is on, and the scene for it. Here the game becomes a view."""

from wette.engine.game import Game
from wette.engine.view import Phase, View
from wette.formats.matches import match_games
from wette.formats.meta import card_holders, coached_seats, daily_date, has_real_dice
from wette.ui.play import mending
from wette.ui.state import own_cards
from wette.ui.state.model import Model
from wette.ui.state.scene import Scene
from wette.ui.state.screens import PlayScreen


def scene_of(model: Model) -> Scene | None:
    """None on the set-up screen."""
    game, selection = model.game, model.selection
    if game is None or (game.phase is Phase.OVER and model.ending == "setup"):
        return None
    noted, holders = own_cards.note(game), card_holders(game)
    if selection.mending:
        screen, chooser, view = (
            PlayScreen.ENTER,
            None,
            mending.before_last_throw(game)[0].view(None),
        )
    elif (chooser := own_cards.to_turn(game)) is not None:
        screen, view = PlayScreen.SHOW, game.view(None)
    else:
        view = own_cards.in_play(game).view(None)
        screen, chooser = _screen(model, game, view)
    looks_back = screen in (PlayScreen.SHOW, PlayScreen.RESULT)
    return Scene(
        screen=screen,
        view=game.view(chooser) if screen is PlayScreen.HAND else view,
        selection=selection,
        chooser=chooser,
        past=own_cards.turned_up(game) if looks_back else None,
        coached=coached_seats(game),
        real_dice=has_real_dice(game),
        can_mend=screen is not PlayScreen.ENTER and mending.can_mend(game),
        holders=holders,
        turned=noted.of(chooser) if noted and chooser is not None else (),
        last_turned=own_cards.last_turned(game),
        daily=daily_date(game) is not None,
        match=match_games(game),
    )


def close_hand(model: Model) -> Model:
    """With the hand goes all that could tell of a selection."""
    scene = scene_of(model)
    return model.with_game(model.game) if scene and scene.screen is PlayScreen.HAND else model


def turns_up_a_card(before: Model, after: Model) -> bool:
    """Whether this step shows a card that whoever has the device did not know."""
    was, now = scene_of(before), scene_of(after)
    if was is None or now is None:
        return False
    if now.past:
        return now.past != was.past
    is_own = now.screen is PlayScreen.STEER and was.chooser == now.active
    return now.view.shown not in ((), was.view.shown) and not is_own


def _screen(model: Model, game: Game, view: View) -> tuple[PlayScreen, int | None]:
    """The screen, and whose hand or curtain it is."""
    seats, selection, real_dice = view.table.seats, model.selection, has_real_dice(game)
    match view.phase:
        case Phase.THROW | Phase.STEER if selection.throwing and real_dice:
            return PlayScreen.ENTER, None
        case Phase.THROW:
            return PlayScreen.RESULT if view.settled else PlayScreen.THROW, None
        case Phase.BET if own_cards.are_due(game):  # A computer's card waits for people's.
            return PlayScreen.CURTAIN, view.active
        case Phase.BET:
            if (chooser := _chooser(view, card_holders(game))) is None:
                return PlayScreen.WATCH, None
            alone = sum(seat.bot is None for seat in seats) == 1
            return PlayScreen.HAND if selection.opened or alone else PlayScreen.CURTAIN, chooser
        case Phase.RETHROW if real_dice:
            return PlayScreen.ENTER, None
        case Phase.STEER | Phase.RETHROW:
            return PlayScreen.WATCH if seats[view.active].bot else PlayScreen.STEER, None
        case Phase.OVER:
            return PlayScreen(model.ending), None


def _chooser(view: View, holders: tuple[int, ...]) -> int | None:
    """The device goes round to the right and reaches the active player last."""
    seats = view.table.seats
    order = ((view.active - step) % len(seats) for step in range(1, len(seats) + 1))
    waiting = (seat for seat in order if seat in view.waiting and seat not in holders)
    return next((seat for seat in waiting if seats[seat].bot is None), None)
