"""Controls that work on any screen: dialogs, settings, exports and the way to other pages."""

from dataclasses import replace
from importlib import import_module

from wette.engine.view import Phase
from wette.formats.records import dumps
from wette.formats.settings import THEMES, Settings
from wette.ui.effects import Download, Print, SetAside
from wette.ui.flow.values import number_in
from wette.ui.i18n import LANGUAGES
from wette.ui.messages import Input
from wette.ui.model import Dialog, Model, Step
from wette.ui.notes import coached, noted
from wette.ui.saving import GAME
from wette.ui.turn import Turn

PAGES = ("tutorial", "review", "history", "decks", "share", "open")


def anywhere(model: Model, tap: Input) -> Step | None:
    """None if the control is not one of these."""
    game = model.game
    match tap.action:
        case "dialog":
            name, _, subject = tap.value.partition(" ")
            return Step(replace(model, dialog=Dialog(name, subject)))
        case "page" if (name := tap.value.partition(" ")[0]) in PAGES:
            argument = tap.value.partition(" ")[2] or tap.text
            page = import_module(f"wette.ui.pages.{name}")
            entered: Step = page.enter(replace(model, dialog=None), argument)
            return entered
        case "dismiss":
            return Step(replace(model, notice=None))
        case "setting":
            return Step(replace(model, settings=_set(model.settings, tap.value, tap.text)))
        case "coach" if game and game.phase is not Phase.OVER and not model.page:
            seat = number_in(tap.value, range(len(game.table.seats)))
            seats = set(coached(game)) ^ ({seat} if seat is not None else set())
            return Step(replace(model, game=noted(game, coach=sorted(seats) or None)))
        case "print":
            return Step(model, (Print(),))
        case "export" if game:
            # A phone shows a file at a tap, so it holds no face-down card unless it is a rescue.
            record = dumps(game if model.crashed or model.unsaved else game.before_this_round())
            return Step(model, (Download("wette-game.json", record),))
        case "export-unreadable":
            files = enumerate(model.unreadable, 1)
            return Step(model, tuple(Download(f"wette-save-{n}.json", text) for n, text in files))
        case "abandon" if model.crashed or model.dialog == Dialog("abandon"):
            keep = (SetAside(GAME),) if model.crashed else ()
            return Step(replace(model, game=None, turn=Turn(), dialog=None, crashed=False), keep)
    return None


def _set(settings: Settings, name: str, choice: str) -> Settings:
    match name:
        case "language" if choice in LANGUAGES:
            return replace(settings, language=choice)
        case "theme" if choice in THEMES:
            return replace(settings, theme=choice)
        case "sound":
            return replace(settings, sound=not settings.sound)
        case "quick-pass":
            return replace(settings, quick_pass=not settings.quick_pass)
        case "shortcuts":
            return replace(settings, shortcuts=not settings.shortcuts)
    return settings
