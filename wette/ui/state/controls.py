"""Actions, the buttons and fields that trigger them, and HTML that knows its controls.

The browser reports a tap as two strings, which may be stale or forged. Each rendered frame
therefore carries its controls, and the loop looks the strings up among them. A handler only ever
sees the typed value of a control that was really on the screen and enabled.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from functools import lru_cache, wraps
from typing import Any, Literal, ParamSpec

import htpy as h
from htpy import Attribute, Element, Node

from wette.ui.i18n import language


class Action(StrEnum):
    """The base of each feature's enum of actions. A member's text is its `data-action`.

    A feature handles its actions in one `match` that returns in every case, so mypy reports an
    action that nothing handles.
    """


class Go(Action):
    """The actions that lead to another screen."""

    BACK = "back"
    BY_LINK = "by-link"  # opens the set-up of a game by link
    DAILY = "daily"  # opens the page of the game of the day
    LINK_GAME = "link-game"  # opens the game by link whose id is its value
    DEAL = "deal"  # opens the page that hands out own cards
    DECK = "open-own-deck"  # opens the deck editor on the deck whose key is its value
    PERSON = "edit-person"  # opens the page of people on the person whose id is its value
    PAGE = "page"  # opens the page whose `PageName` is its value


class PageName(StrEnum):
    """The pages that `Go.PAGE` can open."""

    BOX = "box"
    DAILY = "daily"
    DEAL = "deal"
    DECKS = "decks"
    HAND = "hand"
    HISTORY = "history"
    LESSON = "lesson"
    LINK_GAMES = "link-games"
    OPEN = "open"
    PEOPLE = "people"
    REVIEW = "review"
    RIVALS = "rivals"
    SHARE = "share"


class MenuAction(Action):
    """The actions of the menu, the notices and the crash screen. They work on any screen."""

    MENU = "menu"
    MORE = "more"  # opens the menu's second level
    RULES = "rules"
    PRINT = "print"
    DISMISS = "dismiss"  # closes the notice
    LANGUAGE = "language"
    THEME = "theme"
    SOUND = "sound"
    QUICK_PASS = "quick-pass"
    SHORTCUTS = "shortcuts"
    EXPORT = "export"
    EXPORT_UNREADABLE = "export-unreadable"
    ASK_ABANDON = "ask-abandon"  # opens the dialog that asks for a confirmation
    ABANDON = "abandon"  # ends the game, and its match if it has one
    ABANDON_GAME = "abandon-game"  # restarts one game of a match
    RECOVER = "recover"  # leaves the crash screen


# How the first frame, which is shown while Python loads, reacts to a tap on a control.
Preview = Literal["toggle", "choose", "add-row", "open-template", "close", "print"]
# One more tap undoes these actions, so the guard against double taps need not delay them.
HARMLESS = (Go.BACK, MenuAction.MENU, MenuAction.MORE, MenuAction.RULES)


class Html(str):
    """Rendered HTML, with the `controls` in it. As an htpy child it is not escaped again."""

    controls: tuple["Control", ...] = ()

    def iter_chunks(self, context: object = None) -> Iterator[str]:
        yield self


def render(*nodes: Node) -> Html:
    """Turns htpy nodes into HTML, and collects the controls that end up in it."""
    # htpy is slow to recognise a tuple, so a single node is passed without one.
    return _join(list(h.fragment[nodes[0] if len(nodes) == 1 else nodes].iter_chunks()))


def _join(chunks: list[str]) -> Html:
    """Joins pieces of rendered HTML, and the controls of those that carry any."""
    html = Html("".join(chunks))
    html.controls = tuple(each for part in chunks if type(part) is Html for each in part.controls)
    return html


P = ParamSpec("P")


def cached_html(size: int) -> Callable[[Callable[P, Node]], Callable[P, Html]]:
    """Returns a decorator that renders a drawing function's result, and caches `size` of them.

    A tap changes little on a screen, so most pieces can be reused. The function must depend only on
    its arguments, which must be hashable, and on the current language.
    """

    def decorate(draw: Callable[P, Node]) -> Callable[P, Html]:
        """Returns `draw` with its rendered HTML cached by the language and the arguments."""

        def draw_in(_language: str, *args: Any, **kwargs: Any) -> Html:
            return render(draw(*args, **kwargs))

        cached: Callable[..., Html] = lru_cache(size)(draw_in)

        @wraps(draw)
        def wrapper(*args: P.args, **kwargs: P.kwargs) -> Html:
            return cached(language(), *args, **kwargs)

        return wrapper

    return decorate


@dataclass(frozen=True)
class Control:
    """A button or a field: its action, and the value that a tap hands to the action's handler."""

    action: Action
    value: object = None
    _: KW_ONLY
    name: str | None = None  # its `data-value`, where `str(value)` would not do
    enabled: bool = True
    key: str = ""  # the keyboard shortcut
    quick: bool = False  # It only selects, so the guard against double taps lets every tap pass.
    early: Preview | None = None  # how the first frame reacts to a tap, before Python has started
    id: str | None = None
    options: Collection[object] | None = None  # of a list or a slider; one becomes the tap's value

    @property
    def data_value(self) -> str:
        """The text that tells this control from others with the same action."""
        if self.name is not None:
            return self.name
        return "" if self.value is None else str(self.value)

    def button(self, selector: str = "", **attributes: Attribute) -> "_ControlElement":
        """Returns a `<button>`, which takes its children in brackets like any htpy element."""
        return self.element(h.button, selector, type="button", **attributes)

    def element(
        self, tag: Element, selector: str = "", **attributes: Attribute
    ) -> "_ControlElement":
        """Returns any element that reports taps as this control, such as a link."""
        own: dict[str, Attribute] = {
            "data-action": self.action,
            "data-value": self.data_value or None,
            # Unlike `disabled`, this leaves the keyboard's focus on the control.
            "aria-disabled": None if self.enabled else "true",
            "data-quick": self.quick,
            "data-harmless": self.action in HARMLESS,
            "data-early": self.early,
            "aria-keyshortcuts": self.key or None,
            "id": self.id,
        }
        return _ControlElement(self._marker(), tag(selector, own, **attributes))

    def input(self, **attributes: Attribute) -> Node:
        """Returns an `<input>`, which reports its text at each change."""
        return self._marker(), h.input(self._field_attributes(), **attributes)

    def select(self, labels: Mapping[Any, str], chosen: object) -> Node:
        """Returns a `<select>`. Choosing an option reports its key in `labels` as the value."""
        options = [h.option(value=str(key), selected=key == chosen)[labels[key]] for key in labels]
        marker = replace(self, options=tuple(labels))._marker()
        return marker, h.select(self._field_attributes())[options]

    def _field_attributes(self) -> dict[str, Attribute]:
        """Returns the HTML attributes by which a field's input is matched to this control."""
        value = self.data_value or None
        return {
            "data-field": self.action,
            "data-value": value,
            "data-early": self.early,
            "id": self.id,
        }

    def _marker(self) -> Html:
        """Returns an empty piece of HTML through which `render` learns of this control."""
        marker = Html()
        marker.controls = (self,)
        return marker


@dataclass(frozen=True)
class _ControlElement:
    """A control's element before it has been given its children."""

    marker: Html
    element: Element

    def __getitem__(self, children: Node) -> Node:
        return _join([self.marker, *self.element[children].iter_chunks()])
