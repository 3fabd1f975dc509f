"""Draws a scene, and the dialogs that open over it."""

from wette.ui.play.announcements import announcement
from wette.ui.play.screens import curtain, enter, final, hand, lookup, result, show, steer, throw
from wette.ui.state.controls import Html
from wette.ui.state.dialogs import CardDialog, Dialog, FixedDialog, PlayerDialog
from wette.ui.state.frame import Frame, PlayScreen
from wette.ui.state.scene import Scene


def draw(scene: Scene) -> Frame:
    moment = f"{scene.round} {len(scene.view.rolls)} {len(scene.turned)}"
    said = announcement(scene)
    return Frame(scene.screen, _screen(scene), moment, scene.chooser, announcement=said)


def _screen(scene: Scene) -> Html:
    match scene.screen:
        case PlayScreen.THROW:
            return throw.draw(scene)
        case PlayScreen.ENTER:
            return enter.draw(scene)
        case PlayScreen.CURTAIN:
            return curtain.draw(scene)
        case PlayScreen.HAND:
            return hand.draw(scene)
        case PlayScreen.SHOW:
            return show.draw(scene)
        case PlayScreen.STEER:
            return steer.draw(scene)
        case PlayScreen.WATCH:
            return steer.draw_watching(scene)
        case PlayScreen.RESULT:
            return result.draw(scene)
        case PlayScreen.FINAL:
            return final.draw(scene)


def draw_dialog(scene: Scene, dialog: Dialog | None) -> Html:
    """Draws a dialog that looks something up in the game, and nothing for any other."""
    match dialog:
        case FixedDialog.LOG:
            return lookup.draw_log(scene)
        case PlayerDialog(seat):
            return lookup.draw_player(scene, seat)
        case CardDialog(seat, card):
            return lookup.draw_card(scene.table, seat, card)
    return Html()
