"""A tap changes little on a screen, so most of its pieces need not be drawn again."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Node

from wette.ui.i18n import language
from wette.ui.state.controls import Html, render

P = ParamSpec("P")


def reused(size: int) -> Callable[[Callable[P, Node]], Callable[P, Html]]:
    """Keeps the HTML of a piece that depends on its arguments and the language alone."""

    def decorate(draw: Callable[P, Node]) -> Callable[P, Html]:
        def draw_in(_language: str, *args: Any, **kwargs: Any) -> Html:
            return render(draw(*args, **kwargs))

        drawn: Callable[..., Html] = lru_cache(size)(draw_in)

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Html:
            return drawn(language(), *args, **kwargs)

        return recall

    return decorate
