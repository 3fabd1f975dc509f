"""A game or a deck as a link, for the share sheet or the clipboard."""

from dataclasses import dataclass, replace
from typing import Literal

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.formats.decks import dumps_deck
from wette.formats.links import deck_fragment, game_fragment
from wette.formats.matches import match_games
from wette.formats.meta import Copy, copy_for, start_time
from wette.formats.records import dumps
from wette.ui.i18n import tr
from wette.ui.pages.shared.exchange import CopyText, ShareText
from wette.ui.pages.shared.parts import cards_counted, fan, file_name, game_title, scoreboard, tip
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.state.effects import Download
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout
from wette.ui.widgets.standings import match_summary


class ShareAction(Action):
    SEND = "send-link"
    COPY = "copy-link"
    SAVE = "save-file"


def _download(subject: Game | Deck) -> Download:
    if isinstance(subject, Deck):
        return Download(file_name("deck", subject.name), dumps_deck(subject))
    return Download(file_name("game", start_time(subject)[:10]), dumps(subject))


@dataclass(frozen=True)
class Share(Page):
    subject: Game | Deck
    fragment: str
    outcome: Literal["copied", "failed"] | None = None  # of the last try

    @staticmethod
    def of(subject: Game | Deck) -> "Share":
        if isinstance(subject, Deck):
            return Share(subject, deck_fragment(subject))
        return Share(copy_for(Copy.FILE, subject), game_fragment(subject))

    def link(self, model: Model) -> str:
        return f"{model.device.address}#{self.fragment}"

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match ShareAction(tap.action):
            case ShareAction.SEND:
                return self.asking(ShareText(self.link(model)))
            case ShareAction.COPY:
                return self.asking(CopyText(self.link(model)))
            case ShareAction.SAVE:
                return Step(model, (_download(self.subject),))

    def answered(self, model: Model, done: Done) -> Page:
        if not done.result:
            return replace(self, outcome="failed")
        return replace(self, outcome="copied" if isinstance(done.job, CopyText) else None)

    def draw(self, model: Model) -> Frame:
        title = tr("Share this deck") if isinstance(self.subject, Deck) else tr("Share this game")
        announcement = {
            "copied": tr("The link is copied. Paste it into a message."),
            "failed": tr("That did not work here. Select the link and copy it yourself."),
        }.get(self.outcome or "", "")
        looks = ("check", "good") if self.outcome == "copied" else ("cross", "bad")
        can_share = model.device.can_share
        body = h.div(".panel.stack")[
            can_share and button(tr("Send the link"), Control(ShareAction.SEND), "share", "main"),
            button(
                tr("Copy the link"),
                Control(ShareAction.COPY),
                "copy",
                "plain" if can_share else "main",
            ),
            announcement and tip(announcement, *looks),
            h.input(
                ".link-text",
                type="text",
                readonly=True,
                value=self.link(model),
                aria_label=tr("The link"),
            ),
            button(tr("Save as a file"), Control(ShareAction.SAVE), "download"),
            tip(tr("It is all in the link. No server sees it."), "lock"),
            not model.device.address
            and tip(
                tr(
                    "This copy of Wette has no web address. "
                    "Your friend pastes the link into “Open a file or link” in the menu."
                )
            ),
        ]
        return Frame(
            Screen.SHARE,
            page_layout("share", title, _parcel(self.subject), body),
            announcement=announcement,
        )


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
        h.h2[game_title(view)],
        scoreboard(view),
        match_summary(match_games(subject)),
        view.winner is None and h.p[secretless],
    ]
