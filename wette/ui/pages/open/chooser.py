"""Takes a file or a link, and leads to the page for what it holds."""

from dataclasses import dataclass, replace

import htpy as h

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.formats.backups import MAX_BACKUP_BYTES
from wette.formats.documents import is_backup
from wette.formats.errors import RecordError
from wette.formats.links import read_file_or_link
from wette.formats.text import Source
from wette.ui.frame import Frame
from wette.ui.i18n import say, tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.pages.exchange import FindOutlets, Outlets, PasteText, PickFile
from wette.ui.pages.open.backup import open_backup
from wette.ui.pages.open.deck import DeckOffer
from wette.ui.pages.open.game import GameOffer
from wette.ui.pages.parts import fox_says, tip
from wette.ui.widgets.controls import acts, button
from wette.ui.widgets.sheet import leaf

PICK_FILE = PickFile("file", MAX_BACKUP_BYTES)


def enter(model: Model, argument: str) -> Step:
    if argument:
        return open_file(model, argument, None)
    return _show(model, Chooser(None))


def open_file(model: Model, source: Source, parent: Page | None) -> Step:
    return Chooser(parent).read(model, source)


def _show(model: Model, page: "Chooser") -> Step:
    return Step(replace(model, page=page), (FindOutlets("outlets"),))


@dataclass(frozen=True)
class Chooser(Page):
    parent: Page | None
    typed: str = ""
    can_paste: bool = False
    fault: Phrase | None = None

    def back(self) -> Page | None:
        return self.parent

    def read(self, model: Model, source: Source) -> Step:
        if is_backup(source):
            return open_backup(model, source, self.parent)
        try:
            found = read_file_or_link(source)
        except RecordError as error:
            return _show(model, replace(self, fault=error.phrase))
        if isinstance(found, Deck):
            return Step(replace(model, page=DeckOffer(found, self.parent)))
        return Step(replace(model, page=GameOffer(found, self.parent)))

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        page = self
        match message:
            case Input("pick-file"):
                return Step(model, (PICK_FILE,))
            case Input("paste") if self.can_paste:
                return Step(model, (PasteText("pasted"),))
            case Input("open-link"):
                return self.read(model, self.typed)
            case Reply("file", bytes() as source) | Reply("pasted", str() as source):
                return self.read(model, source)
            case Input("link", text=text):
                page = replace(self, typed=text)
            case Reply("pasted", None):
                cause = Phrase("Wette may not paste here; put the link into the box yourself")
                page = replace(self, can_paste=False, fault=cause)
            case Reply("outlets", Outlets(paste=can_paste)):
                page = replace(self, can_paste=can_paste)
        return Step(replace(model, page=page))

    def draw(self, model: Model) -> Frame:
        news = tr("That did not open: {cause}.", cause=say(self.fault)) if self.fault else ""
        field = h.input(
            "#link",
            type="text",
            value=self.typed,
            inputmode="url",
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="next",
            data_field="link",
        )
        opening = acts("open-link", enabled=bool(self.typed.strip()))
        html = leaf(
            "open",
            tr("Open a file or link"),
            fox_says(
                "think" if news else "sly",
                tr("A game, a deck or a backup"),
                news and tip(news, "cross", "bad"),
                button(tr("Choose a file"), acts("pick-file"), "upload"),
                self.can_paste and button(tr("Paste a link"), acts("paste"), "copy"),
                h.label(".stacked")[h.b[tr("Or put a link here")], field],
                button(tr("Open"), opening, "next", "main"),
            ),
        )
        return Frame("open", html, news=news)
