"""Wette, a dice and bluffing game. The names in `__all__` are public; all else is internal."""

from wette.engine.errors import IllegalMove
from wette.engine.game import Game
from wette.engine.view import View
from wette.formats.errors import RecordError
from wette.formats.records import dumps, loads

__all__ = ["Game", "IllegalMove", "RecordError", "View", "dumps", "loads"]
