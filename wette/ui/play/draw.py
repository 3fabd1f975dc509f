"""Draws a scene, and the dialogs that open over it."""

from wette.ui.play.announcements import announcement
from wette.ui.play.screens import curtain, enter, final, hand, lookup, result, show, steer, throw
from wette.ui.state.dialogs import CardDialog, LogDialog, PlayDialog, PlayerDialog
from wette.ui.state.frame import Frame
from wette.ui.state.scene import Scene
from wette.ui.state.screens import PlayScreen


def draw(scene: Scene) -> Frame:
    moment = f"{scene.round} {len(scene.view.rolls)} {len(scene.turned)}"
    said = announcement(scene)
    return Frame(scene.screen, _screen(scene), moment, scene.chooser, announcement=said)


def _screen(scene: Scene) -> str:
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


def draw_dialog(scene: Scene, dialog: PlayDialog) -> str:
    match dialog:
        case LogDialog():
            return lookup.draw_log(scene)
        case PlayerDialog(seat):
            return lookup.draw_player(scene, seat)
        case CardDialog(seat, card):
            return lookup.draw_card(scene.table, seat, card)
