"""Loads players by name: a level's or a rival's, or `module:name` for a user's own."""

import inspect
import pkgutil
import random
from collections.abc import Iterable
from typing import Any

from wette.engine.errors import WetteError, excerpt
from wette.strategy.arena.simulation import Player
from wette.strategy.players import bot


def load_players(names: Iterable[str], seeds: random.Random) -> list[Player]:
    """Returns the named players for one game, with seeds drawn from `seeds`. Raises WetteError."""
    random.seed(seeds.getrandbits(64))  # A user's player may use the global generator.
    return [load_player(name, seeds.getrandbits(32)) for name in names]


def load_player(name: str, seed: int) -> Player:
    """Returns the named player as a function from a view to a move, or raises WetteError.

    `name` is a computer level, or `module:name` for such a function, an object with `choose`, or a
    factory of either. `seed` goes to a computer level, and to a factory that takes one.
    """
    if ":" not in name:
        try:
            return bot(name, seed).choose
        except WetteError as error:
            raise WetteError("{cause}; your own is module:name", cause=error.phrase) from None
    if not all(part.isidentifier() for part in name.replace(":", ".", 1).split(".")):
        raise WetteError("“{name}” is not module:name, as in a Python import", name=excerpt(name))
    try:
        player = _call_if_factory(pkgutil.resolve_name(name), seed)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and ".py:" in name:
            meant = excerpt(name.replace(".py:", ":"))
            raise WetteError("name a module without “.py”, as in “{name}”", name=meant) from None
        raise WetteError(
            "the player “{name}” cannot be loaded: {cause}",
            name=excerpt(name),
            cause=describe_error(error),
        ) from None
    choose: Player = getattr(player, "choose", player)
    if not callable(choose):
        raise WetteError("“{name}” is no function and has no “choose”", name=excerpt(name))
    return choose


def describe_error(error: BaseException) -> str:
    """Returns an exception's type and message, cut short if it is long."""
    return excerpt(f"{type(error).__name__}: {error}", limit=300)


def _call_if_factory(target: Any, seed: int) -> Any:
    """Returns the player that `target` makes if it is a factory, and otherwise `target` itself.

    A factory is a class, or a function that takes no argument or only `seed`. `seed` is passed if
    the factory has a parameter of that name.
    """
    is_class = isinstance(target, type)
    if not is_class and (hasattr(target, "choose") or not callable(target)):
        return target
    parameters = list(inspect.signature(target).parameters)
    if is_class or parameters in ([], ["seed"]):
        return target(seed=seed) if "seed" in parameters else target()
    return target
