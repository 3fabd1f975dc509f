"""Takes a file or a link, and leads to the page for what it holds."""

from dataclasses import dataclass, replace

import htpy as h

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.formats.documents import is_backup
from wette.formats.errors import RecordError
from wette.formats.fragments import link_kind
from wette.formats.hands import read_hand_link
from wette.formats.links import read_file_or_link
from wette.formats.text import Source
from wette.ui.i18n import say, tr
from wette.ui.pages.open.backup import BackupOffer, CheckBackup
from wette.ui.pages.open.deck import DeckOffer
from wette.ui.pages.open.game import GameOffer
from wette.ui.pages.own_hand.holding import hold
from wette.ui.pages.shared.exchange import PasteText, PickFile
from wette.ui.pages.shared.parts import fox_says, tip
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout


class ChooserAction(Action):
    PICK_FILE = "pick-file"
    PASTE = "paste"
    LINK = "link"
    OPEN = "open-link"


def page_for(source: Source, typed: str = "") -> Page:
    """The offer of what a file or a link holds, or else the chooser with the fault."""
    if is_backup(source):
        return BackupOffer(CheckBackup(source))
    try:
        found = read_file_or_link(source)
    except RecordError as error:
        return Chooser(typed, error.phrase)
    offer = DeckOffer(found) if isinstance(found, Deck) else GameOffer(found)
    return replace(offer, offered=source) if isinstance(source, str) else offer


def opened(model: Model, source: Source, typed: str = "") -> Model:
    """A hand needs no offer, as it replaces no game. After a bad link, Back returns to it."""
    page = page_for(source, typed)
    if isinstance(page, Chooser) and isinstance(source, str) and link_kind(source) == "hand":
        try:
            return hold(model, read_hand_link(source))
        except RecordError as error:
            page = Chooser(typed, error.phrase)
    return (hold(model) if model.holding and isinstance(page, Chooser) else model).with_page(page)


@dataclass(frozen=True)
class Chooser(Page):
    typed: str = ""
    fault: Phrase | None = None
    may_paste: bool = True

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match ChooserAction(tap.action):
            case ChooserAction.PICK_FILE:
                return self.asking(PickFile())
            case ChooserAction.PASTE:
                return self.asking(PasteText())
            case ChooserAction.LINK:
                return replace(self, typed=tap.text)
            case ChooserAction.OPEN:
                return Step(opened(model.without_page(), self.typed, self.typed))

    def answered(self, model: Model, done: Done) -> Page | Step:
        if isinstance(done.result, str | bytes):
            return Step(opened(model.without_page(), done.result, self.typed))
        if isinstance(done.job, PasteText):
            cause = Phrase("Wette may not paste here; put the link into the box yourself")
            return replace(self, may_paste=False, fault=cause)
        return self

    def draw(self, model: Model) -> Frame:
        announcement = (
            tr("That did not open: {cause}.", cause=say(self.fault)) if self.fault else ""
        )
        link = Control(ChooserAction.LINK, id="link").input(
            type="text",
            value=self.typed,
            inputmode="url",
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="next",
        )
        opening = Control(ChooserAction.OPEN, enabled=bool(self.typed.strip()))
        html = page_layout(
            "open",
            tr("Open a file or link"),
            fox_says(
                "think" if announcement else "sly",
                tr("A game, a deck or a backup"),
                announcement and tip(announcement, "cross", "bad"),
                button(tr("Choose a file"), Control(ChooserAction.PICK_FILE), "upload"),
                model.device.can_paste
                and self.may_paste
                and button(tr("Paste a link"), Control(ChooserAction.PASTE), "copy"),
                h.label(".stacked")[h.b[tr("Or put a link here")], link],
                button(tr("Open"), opening, "next", "main"),
            ),
        )
        return Frame(Screen.OPEN, html, announcement=announcement)
