"""A tap changes little on a screen, so most of its pieces need not be drawn again."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from wette.ui.i18n import language

P = ParamSpec("P")


def reused(size: int) -> Callable[[Callable[P, Node]], Callable[P, Markup]]:
    """Keeps the HTML of a piece that depends on its arguments and the language alone."""

    def decorate(draw: Callable[P, Node]) -> Callable[P, Markup]:
        def render(_language: str, *args: Any, **kwargs: Any) -> Markup:
            return Markup(fragment[draw(*args, **kwargs)])

        drawn: Callable[..., Markup] = lru_cache(size)(render)

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Markup:
            return drawn(language(), *args, **kwargs)

        return recall

    return decorate
