"""Handles the taps in the menu, on a notice and on the crash screen."""

from dataclasses import replace

from wette.formats.matches import restart
from wette.formats.meta import Copy, copy_for
from wette.formats.records import dumps_readable
from wette.ui.state.controls import MenuAction
from wette.ui.state.dialogs import FixedDialog
from wette.ui.state.effects import Download, Print, SetAside
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Step
from wette.ui.state.saving import GAME


def update(model: Model, tap: Tap) -> Step:
    """Handles a tap in the menu, on a notice or on the crash screen.

    Returns the next UI state with the effects to perform. Abandoning a game after a crash first
    copies its saved text to a backup key, so that it is not lost.
    """
    settings = model.settings
    match MenuAction(tap.action):
        case MenuAction.MENU:
            return Step(replace(model, dialog=FixedDialog.MENU))
        case MenuAction.MORE:
            return Step(replace(model, dialog=FixedDialog.MORE))
        case MenuAction.RULES:
            return Step(replace(model, dialog=FixedDialog.RULES))
        case MenuAction.PRINT:
            return Step(model, (Print(),))
        case MenuAction.DISMISS:
            return Step(replace(model, notice=None))
        case MenuAction.LANGUAGE:
            return Step(model.with_settings(language=tap.value_as(str)))
        case MenuAction.THEME:
            return Step(model.with_settings(theme=tap.value_as(str)))
        case MenuAction.SOUND:
            return Step(model.with_settings(sound=not settings.sound))
        case MenuAction.QUICK_PASS:
            return Step(model.with_settings(quick_pass=not settings.quick_pass))
        case MenuAction.SHORTCUTS:
            return Step(model.with_settings(shortcuts=not settings.shortcuts))
        case MenuAction.EXPORT:
            return _export(model)
        case MenuAction.EXPORT_UNREADABLE:
            files = enumerate(model.unreadable, 1)
            return Step(model, tuple(Download(f"wette-save-{n}.json", text) for n, text in files))
        case MenuAction.ASK_ABANDON:
            return Step(replace(model, dialog=FixedDialog.ABANDON))
        case MenuAction.ABANDON:
            effects = (SetAside(GAME),) if model.crashed else ()
            return Step(replace(model.with_game(None), crashed=False), effects)
        case MenuAction.ABANDON_GAME:
            return Step(model.with_game(model.game and restart(model.game, tap.time)))
        case MenuAction.RECOVER:
            return Step(replace(model, crashed=False))


def _export(model: Model) -> Step:
    """Returns the unchanged model with an effect that downloads the current game as JSON.

    The file ends with the last scored round: a phone shows a file at one tap, so face-down cards
    are left out. They are included only to rescue a game that has crashed or cannot be saved.
    """
    if (game := model.game) is None:
        return Step(model)
    is_rescue = model.crashed or GAME in model.unsaved
    record = dumps_readable(game if is_rescue else copy_for(Copy.FILE, game))
    return Step(model, (Download("wette-game.json", record),))
