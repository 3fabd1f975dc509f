"""The outer markup of a dialog, a page and a notice."""

import htpy as h
from htpy import Node

from wette.ui.i18n import tr, tr_phrase
from wette.ui.state.controls import Control, Go, Html, MenuAction, render
from wette.ui.state.notices import Notice
from wette.ui.widgets.controls import button, icon_button


def dialog_layout(title: str, *body: Node, wide: bool = False, translatable: bool = False) -> Html:
    """Draws the content of the app's one `<dialog>`: a title, a close button and the body.

    `wide` gives it more width. Browsers are told not to translate it, because they would translate
    the players' names too. A dialog without names may be `translatable`.
    """
    return render(
        h.div(class_=["dialog-frame", {"wide": wide}], translate=None if translatable else "no")[
            h.div(".dialog-top")[
                h.h2("#dialog-title", tabindex="-1")[title],
                icon_button(tr("Close"), Control(Go.BACK, early="close"), "close"),
            ],
            h.div(".dialog-body", tabindex="0", role="group", aria_labelledby="dialog-title")[body],
        ]
    )


def page_layout(name: str, title: str, *body: Node, tools: Node = None) -> Html:
    """Draws a page with a Back button, a title and any `tools` in its top bar.

    `name` becomes the page's CSS class and part of its id.
    """
    return render(
        h.main(id=f"page-{name}", class_=f"page {name}")[
            h.header(".top")[
                icon_button(tr("Back"), Control(Go.BACK), "back"), h.h1(tabindex="-1")[title], tools
            ],
            body,
        ]
    )


def notice_banner(notice: Notice) -> Html:
    """Draws a notice, with its button if it has one, and a button that dismisses it."""
    return render(
        h.aside("#notice.notice", aria_label=tr("Notice"))[
            h.p(role="alert")[tr_phrase(notice.text)],
            button(tr_phrase(label), notice.control) if (label := notice.button_label) else None,
            icon_button(tr("Close"), Control(MenuAction.DISMISS), "close"),
        ]
    )
