"""Turns a level, or a user's `module:name`, into a player for one game."""

import importlib
import inspect
from functools import reduce
from typing import Any

from wette.engine.errors import WetteError, excerpt
from wette.strategy.arena.bout import Chooser
from wette.strategy.players import bot


def enter(name: str, seed: int) -> Chooser:
    """A user's player is a function of the view, or an object with `choose`, or makes either.

    A maker is a class, or a function that takes nothing or only a `seed`.
    """
    if ":" not in name:
        return bot(name, seed).choose
    try:
        module, path = name.split(":", 1)
        found = reduce(getattr, path.split("."), importlib.import_module(module))
        player = _made(found, seed)
    except (Exception, SystemExit) as error:
        raise WetteError(
            "the player “{name}” cannot be loaded: {cause}", name=excerpt(name), cause=told(error)
        ) from None
    chooser: Chooser = getattr(player, "choose", player)
    if not callable(chooser):
        raise WetteError("“{name}” is no function and has no “choose”", name=excerpt(name))
    return chooser


def told(error: BaseException) -> str:
    return excerpt(f"{type(error).__name__}: {error}", limit=300)


def _made(found: Any, seed: int) -> Any:
    is_class = isinstance(found, type)
    if not is_class and (hasattr(found, "choose") or not callable(found)):
        return found
    parameters = list(inspect.signature(found).parameters)
    if is_class or parameters in ([], ["seed"]):
        return found(seed=seed) if "seed" in parameters else found()
    return found
