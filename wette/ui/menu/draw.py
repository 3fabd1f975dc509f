"""Draws the menu, the confirmation before a game is abandoned, and the crash screen."""

import htpy as h
from htpy import Node

from wette.engine.view import View
from wette.formats.settings import Settings
from wette.ui.art.marks import mascot
from wette.ui.i18n import tr
from wette.ui.state.controls import Control, Go, Html, MenuAction, PageName, render
from wette.ui.state.device import Device
from wette.ui.widgets.controls import button, labelled, language_choice, switch
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.standings import match_summary
from wette.ui.words.rivals import first_try_reminder


def draw_menu(
    settings: Settings, device: Device, view: View | None, has_unreadable: bool, is_unsaved: bool
) -> Html:
    """Draws the menu dialog: buttons to the app's pages, the `settings`, and the site's links.

    `device` has those links' URLs, and `view` is the current game, or None. An export is offered
    for stored texts that could not be read (`has_unreadable`), and for a game that storage has
    refused (`is_unsaved`).
    """
    has_game, playing = view is not None, view is not None and view.winner is None
    download, licences = device.download, device.licences
    return dialog_layout(
        tr("Menu"),
        h.div(".tiles")[
            button(tr("Rules"), Control(MenuAction.RULES), "book"),
            button(tr("Learn to play"), Control(Go.PAGE, PageName.LESSON), "bulb"),
            button(tr("Play alone"), Control(Go.PAGE, PageName.RIVALS), "robot"),
            button(tr("History"), Control(Go.PAGE, PageName.HISTORY), "chart"),
            button(tr("Decks"), Control(Go.PAGE, PageName.DECKS), "cards"),
            button(tr("This phone as a hand"), Control(Go.PAGE, PageName.HAND), "person"),
            button(tr("Open a file or link"), Control(Go.PAGE, PageName.OPEN), "upload"),
            has_game and button(tr("Share this game"), Control(Go.PAGE, PageName.SHARE), "share"),
            has_game
            and is_unsaved
            and button(tr("Export this game"), Control(MenuAction.EXPORT), "download"),
            has_unreadable
            and button(
                tr("Export unreadable saves"), Control(MenuAction.EXPORT_UNREADABLE), "download"
            ),
            playing and button(tr("Abandon this game"), Control(MenuAction.ASK_ABANDON), "flag"),
        ],
        _settings(settings),
        h.p(".links")[
            download and h.a(href=download, download="wette.html")[tr("The game as one file")],
            licences and h.a(href=licences, target="_blank", rel="noopener")[tr("Licences")],
        ],
    )


def draw_abandon(match: tuple[View, ...], is_first_try: bool) -> Html:
    """Draws the dialog that asks before a game or a match (a series of games) is abandoned.

    `match` holds the match's games so far, and is empty outside one. `is_first_try` adds a warning
    for the game of the day, where only the first try counts.
    """
    play_on = button(tr("Play on"), Control(Go.BACK), "play", "main")
    if match and match[-1].winner is None:
        return dialog_layout(
            tr("Abandon this game, or the match?"),
            match_summary(match),
            h.p[tr("This game can start again while the match goes on. Neither can be undone.")],
            button(tr("Only this game"), Control(MenuAction.ABANDON_GAME), "undo", "danger"),
            button(tr("The whole match"), Control(MenuAction.ABANDON), "flag", "danger"),
            play_on,
        )
    return dialog_layout(
        tr("Abandon this match?") if match else tr("Abandon this game?"),
        match_summary(match),
        h.p[tr("It ends here, with no winner, and cannot be taken up again.")],
        is_first_try and h.p[first_try_reminder()],
        h.div(".pair")[
            button(tr("Abandon"), Control(MenuAction.ABANDON), "flag", "danger"), play_on
        ],
    )


def draw_crash(has_game: bool) -> Html:
    """Draws the screen after an exception. It shows nothing of the game, which may be the cause.

    `has_game` says that a game is open, and adds buttons to export it and to leave it.
    """
    return render(
        h.main("#crash.crash")[
            mascot("think"),
            h.h1(tabindex="-1")[tr("Sorry, something went wrong")],
            has_game and h.p[tr("No confirmed move is lost.")],
            button(tr("Go on"), Control(MenuAction.RECOVER), "play", "main"),
            has_game and button(tr("Export this game"), Control(MenuAction.EXPORT), "download"),
            has_game and button(tr("Set this game aside"), Control(MenuAction.ABANDON), "flag"),
        ]
    )


def _settings(settings: Settings) -> Node:
    """Draws the menu's switches and lists for the settings, showing their current values."""
    themes = {"auto": tr("Like the device"), "light": tr("Light"), "dark": tr("Dark")}
    about_pass = tr("The next hand opens without the curtain.")
    about_keys = tr("Digits pick cards and dice, Enter goes on, S stops.")
    keyboard = Control(MenuAction.SHORTCUTS)
    return [
        switch(tr("Sound and vibration"), "", Control(MenuAction.SOUND), settings.sound),
        switch(tr("Quick pass"), about_pass, Control(MenuAction.QUICK_PASS), settings.quick_pass),
        h.div(".with-keyboard")[
            switch(tr("Keyboard shortcuts"), about_keys, keyboard, settings.shortcuts)
        ],
        labelled(tr("Language"), language_choice()),
        labelled(tr("Theme"), Control(MenuAction.THEME).select(themes, settings.theme)),
    ]
