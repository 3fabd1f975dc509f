"""The page that shares a game or a deck, and the base of every page that sends or copies text."""

from dataclasses import dataclass, field, replace
from typing import Literal

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.engine.text import isolate
from wette.formats.decks import dumps_deck
from wette.formats.identity import has_app_id
from wette.formats.links import deck_fragment, game_fragment
from wette.formats.meta import Copy, copy_for, start_time
from wette.formats.people import People
from wette.formats.records import dumps_readable
from wette.ui.i18n import tr
from wette.ui.pages.shared import widgets
from wette.ui.pages.shared.exchange import CopyText, ShareText
from wette.ui.seating import with_current_names
from wette.ui.state.controls import Action, Control
from wette.ui.state.effects import Download
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Job
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout


class SendAction(Action):
    """The actions that pass a link on. Each one's value is the job that does it."""

    SEND = "send-link"
    COPY = "copy-link"


class ShareAction(Action):
    SAVE = "save-file"


@dataclass(frozen=True)
class SendingPage(Page):
    """A page that hands text to the share sheet or the clipboard, and says how that went."""

    # How the last try ended. It is empty after sharing, as only the other app knows the outcome.
    send_status: Literal["", "copied", "cancelled", "failed"] = field(default="", kw_only=True)

    def on_done(self, model: Model, done: Done) -> Page | Step:
        """Records in `send_status` how sharing or copying ended. Other results go to the base
        class.
        """
        if not isinstance(done.job, ShareText | CopyText):
            return super().on_done(model, done)
        if not done.result:
            return replace(self, send_status="cancelled" if done.result is None else "failed")
        return replace(self, send_status="copied" if isinstance(done.job, CopyText) else "")

    def status_text(self) -> str:
        """Returns the sentence that reports the last try, or "" if there is nothing to report."""
        if self.send_status == "failed":
            return tr("That did not work here. Select the link and copy it yourself.")
        if self.send_status == "cancelled":
            return tr("Nothing was sent.")
        return self.send_status and tr("The link is copied. Paste it into a message.")

    def status_tip(self) -> Node:
        tips = {"copied": widgets.success_tip, "failed": widgets.failure_tip}
        return tips.get(self.send_status, widgets.tip)(self.status_text())


def send_buttons(link: str, can_share: bool, look: str = "plain", name: str = "") -> list[Node]:
    """Draws the buttons that send and copy a link. The first one shown gets `look`.

    `name` is their `data-value`.
    """
    send = Control(SendAction.SEND, ShareText(link), name=name)
    copy = Control(SendAction.COPY, CopyText(link), name=name)
    return [
        can_share and button(tr("Send the link"), send, "share", look),
        button(tr("Copy the link"), copy, "copy", "plain" if can_share else look),
    ]


def link_field(link: str, **attributes: str) -> Node:
    """Draws a link in a read-only field, from which the player can copy it by hand."""
    return h.input(".link-text", **attributes, readonly=True, value=link, aria_label=tr("The link"))


@dataclass(frozen=True)
class SharePage(SendingPage):
    """The page that offers a game or a deck as a link and as a file."""

    subject: Game | Deck
    fragment: str  # the link's part after "#", which holds the whole subject

    @staticmethod
    def create(subject: Game | Deck, people: People | None = None) -> "SharePage":
        """Returns the page for a deck, or for a game without the round in play."""
        if isinstance(subject, Deck):
            return SharePage(subject, deck_fragment(subject))
        if people and has_app_id(subject):  # Any other game is told apart by its names.
            subject = with_current_names(subject, people)
        return SharePage(copy_for(Copy.FILE, subject), game_fragment(subject))

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Shares or copies the link, or saves the game or deck as a file."""
        if isinstance(tap.action, SendAction):
            return self.with_job(tap.value_as(Job))
        match ShareAction(tap.action):
            case ShareAction.SAVE:
                return Step(model, (_download(self.subject),))

    def draw(self, model: Model) -> Frame:
        """Draws what is being shared, its link, and the buttons that pass it on."""
        title = tr("Share this deck") if isinstance(self.subject, Deck) else tr("Share this game")
        link = f"{model.device.address}#{self.fragment}"
        how_to_paste = tr(
            "This copy of Wette has no web address. "
            "Your friend pastes the link into “Open a file or link” in the menu."
        )
        body = h.div(".panel.stack")[
            send_buttons(link, model.device.can_share, "main"),
            self.status_tip(),
            link_field(link, type="text"),
            button(tr("Save as a file"), Control(ShareAction.SAVE), "download"),
            widgets.tip(tr("It is all in the link. No server sees it."), "lock"),
            not model.device.address and widgets.tip(how_to_paste),
        ]
        html = page_layout("share", title, h.div(".parcel.panel")[_summary(self.subject)], body)
        return Frame(Screen.SHARE, html, announcement=self.status_text())


def _summary(subject: Game | Deck) -> Node:
    """Draws a deck's name and cards, or a game's summary and that its link is only a copy."""
    if isinstance(subject, Deck):
        count = widgets.card_count_text(subject.cards)
        return widgets.card_fan(subject.cards), h.h2[isolate(subject.name)], h.p[count]
    reassurance = tr(
        "This sends a copy, which then goes its own way. It stops after the last finished round, "
        "so it gives no card away. To take turns with someone far away, start a game “By link”."
    )
    about = reassurance if subject.winner is None else tr("This sends a copy of the game.")
    return widgets.game_summary(subject), h.p[about]


def _download(subject: Game | Deck) -> Download:
    """Returns the file for a deck, named after it, or for a game, named after its day."""
    if isinstance(subject, Deck):
        return Download(widgets.file_name("deck", subject.name), dumps_deck(subject))
    return Download(widgets.file_name("game", start_time(subject)[:10]), dumps_readable(subject))
