"""Renders the model as a frame, by dispatching to the feature whose screen is showing."""

from dataclasses import replace

from wette.ui.i18n import in_language
from wette.ui.menu import draw as menu
from wette.ui.menu.dialogs import draw_dialog
from wette.ui.play import draw as play
from wette.ui.play.scene_builder import scene_of
from wette.ui.setup import screen
from wette.ui.setup.waiting import daily_row, waiting_rows
from wette.ui.state.controls import render
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.model import Model
from wette.ui.widgets.layouts import notice_banner


def draw(model: Model) -> Frame:
    """Returns the frame for a model: the crash screen, the top page, the game or the set-up."""
    with in_language(model.language):
        if model.crashed:
            return Frame(Screen.CRASH, menu.draw_crash(model.game is not None))
        frame = model.pages[-1].draw(model) if model.pages else _table_frame(model)
        if model.notice:
            frame = replace(frame, html=render(notice_banner(model.notice), frame.html))
        return frame


def _table_frame(model: Model) -> Frame:
    """Draws the game, or the set-up screen if there is none, with any open dialog."""
    scene = scene_of(model)
    dialog = draw_dialog(model, scene)
    if scene:
        return replace(play.draw(scene), dialog=dialog)
    waiting = [waiting_rows(model), daily_row(model)]
    setup = screen.draw(model.lineup, model.people, model.decks, waiting)
    return Frame(Screen.SETUP, setup, dialog=dialog)
