"""What the menu, the settings and the notices do."""

from dataclasses import replace
from typing import Any

from wette.formats.matches import restarted
from wette.formats.meta import Copy, copy_for
from wette.formats.records import dumps
from wette.ui.state.actions import MenuAction
from wette.ui.state.dialogs import FixedDialog
from wette.ui.state.effects import Download, Print, SetAside
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Step
from wette.ui.state.saving import GAME


def update(model: Model, tap: Tap) -> Step:
    settings = model.settings
    match MenuAction(tap.action):
        case MenuAction.MENU:
            return Step(replace(model, dialog=FixedDialog.MENU))
        case MenuAction.RULES:
            return Step(replace(model, dialog=FixedDialog.RULES))
        case MenuAction.PRINT:
            return Step(model, (Print(),))
        case MenuAction.DISMISS:
            return Step(replace(model, notice=None))
        case MenuAction.LANGUAGE:
            return _set(model, language=tap.value_as(str))
        case MenuAction.THEME:
            return _set(model, theme=tap.value_as(str))
        case MenuAction.SOUND:
            return _set(model, sound=not settings.sound)
        case MenuAction.QUICK_PASS:
            return _set(model, quick_pass=not settings.quick_pass)
        case MenuAction.SHORTCUTS:
            return _set(model, shortcuts=not settings.shortcuts)
        case MenuAction.EXPORT:
            return _export(model)
        case MenuAction.EXPORT_UNREADABLE:
            files = enumerate(model.unreadable, 1)
            return Step(model, tuple(Download(f"wette-save-{n}.json", text) for n, text in files))
        case MenuAction.SAVE_READY:
            file = model.notice and model.notice.file
            return Step(replace(model, notice=None), (Download(*file),) if file else ())
        case MenuAction.ASK_ABANDON:
            return Step(replace(model, dialog=FixedDialog.ABANDON))
        case MenuAction.ABANDON:
            keep = (SetAside(GAME),) if model.crashed else ()
            return Step(replace(model.with_game(None), crashed=False), keep)
        case MenuAction.ABANDON_GAME:
            return Step(model.with_game(model.game and restarted(model.game, tap.time)))
        case MenuAction.RECOVER:
            return Step(replace(model, crashed=False))


def _set(model: Model, **changes: Any) -> Step:
    return Step(replace(model, settings=replace(model.settings, **changes)))


def _export(model: Model) -> Step:
    """A phone shows a file at a tap, so it holds no face-down card unless it is a rescue."""
    if (game := model.game) is None:
        return Step(model)
    rescue = model.crashed or GAME in model.unsaved
    record = dumps(game if rescue else copy_for(Copy.FILE, game))
    return Step(model, (Download("wette-game.json", record),))
