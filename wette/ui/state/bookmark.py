"""What the whole table could see and no record holds, so that a reload finds it again."""

from dataclasses import replace
from typing import get_args

from wette.engine.dice import DICE, FACES, POSITIONS
from wette.engine.view import Phase
from wette.formats.documents import VERSION, as_json, read_document
from wette.formats.errors import RecordError
from wette.formats.meta import has_real_dice, last_screen
from wette.ui.state.live_game import live
from wette.ui.state.model import Ending, Model
from wette.ui.state.selection import Correcting, Entering, Holding, held_dice

FORMAT = "wette-bookmark"


def bookmark(model: Model) -> str | None:
    """Returns the model's bookmark as JSON, or None if the record says it all."""
    selection = model.selection
    if model.game is None:
        return None
    if isinstance(selection, Correcting):
        selection = selection.interrupted
    marks: dict[str, object] = {}
    if model.game.phase is Phase.OVER:
        marks["ending"] = model.ending
    if isinstance(selection, Holding | Entering):
        if selection.held != held_dice(None, live(model.game).view()):
            marks["held"] = sorted(selection.held)
        if isinstance(selection, Entering):
            marks["faces"] = selection.faces
    if not marks:
        return None
    return as_json({"format": FORMAT, "version": VERSION, "at": live(model.game).moment, **marks})


def at_bookmark(model: Model, text: str | None) -> Model:
    """Applies a stored bookmark. One that is damaged, or is of another moment, is ignored."""
    if (game := model.game) is None:
        return model
    view, screen = live(game).view(), last_screen(game)
    model = replace(model, ending=next((end for end in get_args(Ending) if end == screen), "final"))
    try:
        marks = read_document(text or "", FORMAT)
        if marks["at"].text() != live(game).moment:
            return model
        positions = marks.get("held", sorted(held_dice(None, view))).entries(0, DICE)
        held = frozenset(position.integer(0, max(POSITIONS)) for position in positions)
        faces = tuple(face.integer(0, max(FACES)) for face in marks.get("faces", []).entries())
        model = replace(model, ending=marks.get("ending", model.ending).choice(get_args(Ending)))
    except RecordError:
        return model
    if view.phase is not Phase.STEER:
        held = held_dice(None, view)
    if len(faces) not in (0, DICE - len(held)):
        return model
    if "faces" in marks and has_real_dice(game) and view.phase not in (Phase.BET, Phase.OVER):
        entry = Entering(held, faces, faces.index(0) if 0 in faces else 0)
        return replace(model, selection=entry if faces else Entering.blank(held))
    return replace(model, selection=Holding(held)) if view.phase is Phase.STEER else model
