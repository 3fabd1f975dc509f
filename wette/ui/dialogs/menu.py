"""The menu, the settings, and the question before a game is abandoned."""

import htpy as h
from htpy import Node

from wette.formats.settings import Settings
from wette.ui.i18n import tr
from wette.ui.widgets.controls import acts, button, choice, labelled, language_choice, switch
from wette.ui.widgets.sheet import sheet


def draw(
    settings: Settings,
    *,
    has_game: bool,
    playing: bool,
    has_unreadable: bool,
    download: str | None,
    licences: str | None,
) -> str:
    return sheet(
        tr("Menu"),
        h.div(".tiles")[
            button(tr("Rules"), acts("dialog", "rules"), "book"),
            button(tr("Learn to play"), acts("page", "tutorial"), "bulb"),
            button(tr("History"), acts("page", "history"), "chart"),
            button(tr("Decks"), acts("page", "decks"), "cards"),
            button(tr("Open a file or link"), acts("page", "open"), "upload"),
            has_game and button(tr("Share this game"), acts("page", "share"), "share"),
            has_game and button(tr("Export this game"), acts("export"), "download"),
            has_unreadable
            and button(tr("Export unreadable saves"), acts("export-unreadable"), "download"),
            playing and button(tr("Abandon this game"), acts("dialog", "abandon"), "flag"),
        ],
        _settings(settings),
        h.p(".links")[
            download and h.a(href=download, download="wette.html")[tr("The game as one file")],
            licences and h.a(href=licences, target="_blank", rel="noopener")[tr("Licences")],
        ],
    )


def draw_abandon(between_games: bool) -> str:
    return sheet(
        tr("Abandon this match?") if between_games else tr("Abandon this game?"),
        h.p[tr("It ends here, with no winner, and cannot be taken up again.")],
        h.div(".pair")[
            button(tr("Abandon"), acts("abandon"), "flag", "danger"),
            button(tr("Play on"), acts("back"), "play", "main"),
        ],
    )


def _settings(settings: Settings) -> Node:
    themes = {"auto": tr("Like the device"), "light": tr("Light"), "dark": tr("Dark")}
    return [
        switch(tr("Sound and vibration"), "", acts("setting", "sound"), settings.sound),
        switch(
            tr("Quick pass"),
            tr("The next hand opens without the curtain."),
            acts("setting", "quick-pass"),
            settings.quick_pass,
        ),
        switch(
            tr("Keyboard shortcuts"),
            tr("Digits pick cards and dice, Enter goes on, S stops."),
            acts("setting", "shortcuts"),
            settings.shortcuts,
        ),
        labelled(tr("Language"), language_choice()),
        labelled(tr("Theme"), choice("setting", "theme", themes, settings.theme)),
    ]
