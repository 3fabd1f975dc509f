"""Performers that a first round does not need, a module for each subject."""

import pkgutil
from functools import cache
from importlib import import_module


@cache
def register_performers() -> None:
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
