"""The page that takes a file or a link, and leads to the page in `offers` for what it holds."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.formats.backups import MAX_BACKUP_BYTES
from wette.formats.documents import TOO_NEW, is_backup
from wette.formats.errors import RecordError
from wette.formats.fragments import link_kind
from wette.formats.hands import read_hand_link
from wette.formats.identity import received
from wette.formats.links import read_file_or_link
from wette.formats.text import Source, decode_text
from wette.ui.i18n import tr, tr_phrase
from wette.ui.pages.open.backup_offer import BackupOfferPage, CheckBackup
from wette.ui.pages.open.offers import DeckOfferPage, GameOfferPage
from wette.ui.pages.own_hand import open_hand
from wette.ui.pages.shared.exchange import PasteText, PickFile
from wette.ui.pages.shared.widgets import busy_line, failure_tip, fox_panel
from wette.ui.state.controls import Action, Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import FetchUpdate
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout


class ChooserAction(Action):
    """The actions that choose a file, or paste, type and open a link."""

    PICK_FILE = "pick-file"
    PASTE = "paste"
    LINK = "link"
    OPEN = "open-link"
    UPDATE = "fetch-update"


def page_for(source: Source, typed: str = "") -> Page:
    """Returns the page that offers what a file or link holds, or else the chooser with the fault.

    `typed` is the text that the chooser's link field then keeps.
    """
    offer: Page
    try:
        if is_backup(source):
            offer = BackupOfferPage(CheckBackup(source))
        elif isinstance(found := read_file_or_link(source), Deck):
            offer = DeckOfferPage(found)
        else:
            offer = GameOfferPage.create(received(found))
        return replace(offer, on_offer=decode_text(source, MAX_BACKUP_BYTES))
    except RecordError as error:
        return ChooserPage(typed, error.phrase)


def open_source(model: Model, source: Source, typed: str = "") -> Model:
    """Opens the page for a file or link. A hand's link is taken unasked, as it replaces no game.

    If a bad link interrupts a phone's hand, that goes below the chooser, so Back returns to it.
    """
    page = page_for(source, typed)
    kind = link_kind(source) if isinstance(page, ChooserPage) else None
    try:
        if kind == "hand":
            return open_hand(model, read_hand_link(source))
        if kind == "turn":
            from wette.formats.turns import read_turn_link
            from wette.ui.pages.by_link.arrival import open_turn

            return open_turn(model, read_turn_link(source))
    except RecordError as error:
        page = ChooserPage(typed, error.phrase)
    if kind and isinstance(page, ChooserPage) and page.needs_update:
        page = replace(page, on_offer=decode_text(source)).with_job(FetchUpdate())
    below = open_hand(model) if model.opens_on_hand and isinstance(page, ChooserPage) else model
    return below.with_page(page)


@dataclass(frozen=True)
class ChooserPage(Page):
    """The page on which the player picks a file, or pastes or types a link."""

    typed: str = ""
    fault: Phrase | None = None  # why the last try opened nothing
    may_paste: bool = True  # False once the browser has refused to read the clipboard

    @property
    def needs_update(self) -> bool:
        """Whether the fault is only that this release is too old."""
        return self.fault is not None and self.fault.template == TOO_NEW.template

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Asks for a file or the clipboard's text, remembers a typed link, or opens that link."""
        match ChooserAction(tap.action):
            case ChooserAction.PICK_FILE:
                return self.with_job(PickFile())
            case ChooserAction.PASTE:
                return self.with_job(PasteText())
            case ChooserAction.UPDATE:
                return self.with_job(FetchUpdate())
            case ChooserAction.LINK:
                return replace(self, typed=tap.text)
            case ChooserAction.OPEN:
                return Step(open_source(model.without_page(), self.typed, self.typed))

    def on_done(self, model: Model, done: Done) -> Page | Step:
        """Opens the chosen file or the pasted text, or says that the browser refused to paste."""
        if isinstance(done.job, FetchUpdate):  # Without an answer, the link stays on offer.
            return self if done.result is None else replace(self, on_offer="")
        if isinstance(done.result, str | bytes):
            return Step(open_source(model.without_page(), done.result, self.typed))
        if isinstance(done.job, PasteText):
            cause = Phrase("Wette may not paste here; put the link into the box yourself")
            return replace(self, may_paste=False, fault=cause)
        return self

    def draw(self, model: Model) -> Frame:
        """Draws the ways to open a file or a link, and why the last one did not open, if it did
        not.
        """
        error = tr("That did not open: {cause}.", cause=tr_phrase(self.fault)) if self.fault else ""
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
        paste = button(tr("Paste a link"), Control(ChooserAction.PASTE), "copy")
        panel = fox_panel(
            "think" if error else "sly",
            tr("A game, a deck or a backup"),
            failure_tip(error),
            self._update_status(),
            button(tr("Choose a file"), Control(ChooserAction.PICK_FILE), "upload"),
            model.device.can_paste and self.may_paste and paste,
            h.label(".stacked")[h.b[tr("Or put a link here")], link],
            button(tr("Open"), opening, "next", "main"),
        )
        html = page_layout("open", tr("Open a file or link"), panel)
        return Frame(Screen.OPEN, html, announcement=error)

    def _update_status(self) -> Node:
        """Draws how the search for a newer release goes, while a link is waiting for one."""
        if FetchUpdate() in self.pending_jobs:
            return busy_line(tr("Fetching the newer Wette…"))
        offline = tr("The newer Wette cannot be fetched while you are offline.")
        retry = button(tr("Try again"), Control(ChooserAction.UPDATE), "undo")
        return bool(self.on_offer) and [h.p(role="status")[offline], retry]
