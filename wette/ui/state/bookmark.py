"""The bookmark: public screen state that a game's record omits, such as held dice.

It is stored beside the record, so that a reload comes back to the same screen.
"""

from contextlib import suppress
from dataclasses import replace
from typing import get_args

from wette.engine.dice import DICE, FACES, POSITIONS, Dice
from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.documents import VERSION, as_json, read_document
from wette.formats.errors import RecordError
from wette.formats.fields import Field, Fields
from wette.formats.meta import has_real_dice, last_screen
from wette.ui.state.live_game import live
from wette.ui.state.model import Ending, Model
from wette.ui.state.selection import (
    Correcting,
    Dealt,
    Entering,
    Holding,
    Passing,
    Selection,
    held_dice,
)

_KIND = "wette-bookmark"


def dumps_bookmark(model: Model) -> str | None:
    """Returns the model's bookmark as JSON, or None if the record says it all."""
    game, selection = model.game, model.selection
    if game is None:
        return None
    marks: dict[str, object] = {}
    if game.phase is Phase.OVER:
        marks["ending"] = model.ending
    if isinstance(selection, Correcting):
        marks |= {"correction": selection.faces, "cursor": selection.cursor}
        selection = selection.interrupted
    if isinstance(selection, Dealt):
        marks["dealt"] = not selection.outdated
    if isinstance(selection, Passing):
        marks["just_bet"] = selection.just_bet
    if isinstance(selection, Holding | Entering):
        if selection.held != held_dice(None, live(game).view()):
            marks["held"] = sorted(selection.held)
        if isinstance(selection, Entering):
            marks["faces"] = selection.faces
    if not marks:
        return None
    return as_json({"format": _KIND, "version": VERSION, "at": live(game).moment, **marks})


def apply_bookmark(model: Model, text: str | None) -> Model:
    """Applies a stored bookmark. One that is damaged, or is of another moment, is ignored."""
    if (game := model.game) is None:
        return model
    screen = last_screen(game)
    model = replace(model, ending=next((end for end in get_args(Ending) if end == screen), "final"))
    with suppress(RecordError):
        marks = read_document(text or "", _KIND)
        if marks["at"].text() == live(game).moment:
            ending = marks.get("ending", model.ending).choice(get_args(Ending))
            selection = _selection_from(marks, game)
            if "correction" in marks and live(game).can_correct_dice:
                held = held_dice(None, live(game).before_last_throw()[0])
                faces = _faces(marks["correction"], DICE - len(held), lowest=1)
                cursor = marks["cursor"].integer(0, len(faces) - 1)
                selection = Correcting(held, faces, cursor, selection)
            return replace(model, ending=ending, selection=selection)
    return model


def _selection_from(marks: Fields, game: Game) -> Selection:
    """Reads what a bookmark says of dealing, the curtain and the dice. Raises RecordError."""
    view = live(game).view()
    if "dealt" in marks and not game.moves:
        return Dealt(outdated=not marks["dealt"].flag())
    if "just_bet" in marks and view.phase is Phase.BET:
        seat = marks["just_bet"].integer(0, len(game.table.seats) - 1)
        return None if seat in view.waiting or game.table.seats[seat].bot else Passing(seat)
    held = held_dice(None, view)
    if "held" in marks and view.phase is Phase.STEER:
        held = frozenset(one.integer(0, max(POSITIONS)) for one in marks["held"].entries(0, DICE))
    if "faces" in marks and has_real_dice(game) and view.phase not in (Phase.BET, Phase.OVER):
        if not marks["faces"].entries():
            return Entering.blank(held)
        faces = _faces(marks["faces"], DICE - len(held), lowest=0)
        return Entering(held, faces, faces.index(0) if 0 in faces else len(faces) - 1)
    return Holding(held) if view.phase is Phase.STEER else None


def _faces(field: Field, count: int, lowest: int) -> Dice:
    return tuple(face.integer(lowest, max(FACES)) for face in field.entries(count, count))
