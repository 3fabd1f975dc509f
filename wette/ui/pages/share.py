"""A game or a deck as a link, for the share sheet or the clipboard."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.formats.decks import dumps_deck
from wette.formats.links import deck_fragment, game_fragment
from wette.formats.records import dumps
from wette.ui.effects import Download
from wette.ui.frame import Frame
from wette.ui.i18n import tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.pages.exchange import CopyText, FindOutlets, Outlets, ShareText
from wette.ui.pages.parts import cards_counted, fan, file_name, game_title, scoreboard, tip
from wette.ui.widgets.controls import acts, button
from wette.ui.widgets.sheet import leaf


def enter(model: Model, argument: str) -> Step:
    return share(model, model.game, None) if model.game else Step(model)


def share(model: Model, subject: Game | Deck, parent: Page | None) -> Step:
    if isinstance(subject, Deck):
        page = Share(subject, deck_fragment(subject), parent)
    else:
        page = Share(subject.before_this_round(), game_fragment(subject), parent)
    return Step(replace(model, page=page), (FindOutlets("outlets"),))


def download(subject: Game | Deck) -> Download:
    if isinstance(subject, Deck):
        return Download(file_name("deck", subject.name), dumps_deck(subject))
    day = str(subject.meta.get("started", ""))[:10]
    return Download(file_name("game", day), dumps(subject))


@dataclass(frozen=True)
class Share(Page):
    subject: Game | Deck
    fragment: str
    parent: Page | None
    outlets: Outlets = Outlets()
    outcome: str = ""  # of the last try: copied or failed

    @property
    def link(self) -> str:
        return f"{self.outlets.address}#{self.fragment}"

    def back(self) -> Page | None:
        return self.parent

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        page = self
        match message:
            case Input("send-link") if self.outlets.share_sheet:
                return Step(model, (ShareText("sent", "Wette", self.link),))
            case Input("copy-link"):
                return Step(model, (CopyText("copied", self.link),))
            case Input("save-file"):
                return Step(model, (download(self.subject),))
            case Reply("outlets", Outlets() as outlets):
                page = replace(self, outlets=outlets)
            case Reply("copied" | "sent" as name, worked):
                page = replace(self, outcome=name if worked else "failed")
        return Step(replace(model, page=page))

    def draw(self, model: Model) -> Frame:
        title = tr("Share this deck") if isinstance(self.subject, Deck) else tr("Share this game")
        news = {
            "copied": tr("The link is copied. Paste it into a message."),
            "failed": tr("That did not work here. Select the link and copy it yourself."),
        }.get(self.outcome, "")
        looks = ("check", "good") if self.outcome == "copied" else ("cross", "bad")
        has_sheet = self.outlets.share_sheet
        body = h.div(".panel.stack")[
            has_sheet and button(tr("Send the link"), acts("send-link"), "share", "main"),
            button(
                tr("Copy the link"), acts("copy-link"), "copy", "plain" if has_sheet else "main"
            ),
            news and tip(news, *looks),
            h.input(
                ".link-text", type="text", readonly=True, value=self.link, aria_label=tr("The link")
            ),
            button(tr("Save as a file"), acts("save-file"), "download"),
            tip(tr("It is all in the link. No server sees it."), "lock"),
            not self.outlets.address
            and tip(
                tr(
                    "This copy of Wette has no web address. "
                    "Your friend pastes the link into “Open a file or link” in the menu."
                )
            ),
        ]
        return Frame("share", leaf("share", title, _parcel(self.subject), body), news=news)


def _parcel(subject: Game | Deck) -> Node:
    if isinstance(subject, Deck):
        return h.div(".parcel.panel")[
            fan(subject.cards), h.h2[h.bdi[subject.name]], h.p[cards_counted(subject.cards)]
        ]
    view = subject.view(None)
    secretless = tr(
        "The link stops after the last finished round, so it gives no card away. "
        "The game can go on from there on another device."
    )
    return h.div(".parcel.panel")[
        h.h2[game_title(view)], scoreboard(view), view.winner is None and h.p[secretless]
    ]
