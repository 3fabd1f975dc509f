"""The frames around a dialog, a page away from the table and a notice."""

import htpy as h
from htpy import Node

from wette.ui.i18n import say, tr
from wette.ui.state.actions import Go, MenuAction
from wette.ui.state.controls import Control, Html, render
from wette.ui.state.notices import Notice
from wette.ui.widgets.controls import button, icon_button


def dialog_layout(title: str, *body: Node, wide: bool = False, nameless: bool = False) -> Html:
    """What goes inside the page's one <dialog>. A browser may translate a `nameless` one."""
    return render(
        h.div(class_=["dialog-frame", {"wide": wide}], translate=None if nameless else "no")[
            h.div(".dialog-top")[
                h.h2("#dialog-title", tabindex="-1")[title],
                icon_button(tr("Close"), Control(Go.BACK, early="close"), "close"),
            ],
            h.div(".dialog-body", tabindex="0", role="group", aria_labelledby="dialog-title")[body],
        ]
    )


def page_layout(name: str, title: str, *body: Node, tools: Node = None) -> Html:
    """A whole page away from the table, with a way back."""
    return render(
        h.main(id=f"page-{name}", class_=f"page {name}")[
            h.header(".top")[
                icon_button(tr("Back"), Control(Go.BACK), "back"), h.h1(tabindex="-1")[title], tools
            ],
            body,
        ]
    )


def notice_line(notice: Notice) -> Html:
    return render(
        h.aside("#notice.notice", aria_label=tr("Notice"))[
            h.p(role="alert")[say(notice.text)],
            button(say(notice.offer), Control(notice.action)) if notice.offer else None,
            icon_button(tr("Close"), Control(MenuAction.DISMISS), "close"),
        ]
    )
