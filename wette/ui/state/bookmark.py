"""What the whole table could see and no record holds, so that a reload finds it again."""

from binascii import crc32
from dataclasses import replace
from typing import get_args

from wette.engine.dice import DICE, FACES, POSITIONS
from wette.engine.game import Game
from wette.engine.moves import Bet
from wette.engine.view import Phase
from wette.formats.documents import VERSION, as_json, read_document
from wette.formats.errors import RecordError
from wette.formats.meta import has_real_dice, last_screen
from wette.ui.state.model import Ending, Model
from wette.ui.state.own_cards import in_play
from wette.ui.state.selection import Selection, blank_selection

FORMAT = "wette-bookmark"


def bookmark(model: Model) -> str | None:
    """None where the record says it all."""
    selection = model.selection
    if model.game is None or selection.mending:
        return None
    game = in_play(model.game)
    marks: dict[str, object] = {}
    if game.phase is Phase.OVER:
        marks["ending"] = model.ending
    is_steering = game.phase is Phase.STEER and selection.plan is None
    if is_steering and selection.held != blank_selection(game.view(None)).held:
        marks["held"] = sorted(selection.held)
    if has_real_dice(game) and (selection.throwing or selection.faces):
        marks["faces"] = selection.faces
    if not marks:
        return None
    return as_json({"format": FORMAT, "version": VERSION, "at": _moment(game), **marks})


def at_bookmark(model: Model, text: str | None) -> Model:
    """A bookmark that is damaged, or is of another game or move, counts as absent."""
    if model.game is None:
        return model
    game = in_play(model.game)
    # Earlier releases noted the ending in the record.
    noted = (ending for ending in get_args(Ending) if ending == last_screen(game))
    model = replace(model, ending=next(noted, "final"))
    try:
        marks = read_document(text or "", FORMAT)
        if marks["at"].text() != _moment(game):
            return model
        held = marks.get("held", sorted(model.selection.held)).entries(0, DICE)
        kept = frozenset(die.integer(0, max(POSITIONS)) for die in held)
        faces = tuple(face.integer(0, max(FACES)) for face in marks.get("faces", []).entries())
        ending = marks.get("ending", model.ending).choice(get_args(Ending))
    except RecordError:
        return model
    if len(faces) not in (0, DICE - len(kept)):
        return model
    throwing = "faces" in marks and has_real_dice(game) and game.phase is not Phase.RETHROW
    cursor = faces.index(0) if 0 in faces else 0
    selection = Selection(held=kept, throwing=throwing, faces=faces, cursor=cursor)
    return replace(model, ending=ending, selection=selection)


def _moment(game: Game) -> str:
    public = " ".join(str(move) for move in game.moves if not isinstance(move, Bet))
    return f"{len(game.moves)}-{crc32(public.encode()):x}"
