"""One drawing of the page, ready for the browser."""

from dataclasses import dataclass

from markupsafe import escape

from wette.ui.state.screens import PlayScreen, Screen


@dataclass(frozen=True)
class Frame:
    """`moment` names what the player is facing. When it changes, focus moves to the heading.
    `announcement` is read out whenever it changes.
    """

    screen: Screen | PlayScreen
    html: str
    moment: str = ""
    seat: int | None = None
    dialog: str = ""
    announcement: str = ""

    def offers(self, action: str, value: str) -> bool:
        """Whether that control is there and enabled, as `widgets.controls` writes it.

        Nothing else reaches `update`, so no handler has to doubt its screen or its value.
        """
        named = f'="{escape(action)}"' + f' data-value="{escape(value)}"' * bool(value)
        return any(
            not rest.startswith((" data-value", " aria-disabled"))
            for kind in ("action", "field")
            for rest in str.split(self.dialog or self.html, f" data-{kind}{named}")[1:]
        )
