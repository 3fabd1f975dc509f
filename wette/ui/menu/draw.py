"""Draws the menu, the confirmation before a game is abandoned, and the crash screen."""

import htpy as h
from htpy import Node

from wette.engine.view import View
from wette.formats.settings import Settings
from wette.ui.art.marks import mascot
from wette.ui.i18n import tr
from wette.ui.state.controls import Control, Go, Html, MenuAction, PageName, render
from wette.ui.state.device import Device
from wette.ui.widgets.choices import quick_pass_switch
from wette.ui.widgets.controls import button, labelled, language_choice, switch
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.rows import link_games_row, phone_as_hand, row_button, row_content
from wette.ui.widgets.standings import match_summary
from wette.ui.words.rivals import first_try_reminder


def draw_menu(
    settings: Settings,
    device: Device,
    view: View | None,
    waiting: Node,
    has_unreadable: bool,
    is_unsaved: bool,
) -> Html:
    """Draws the menu dialog: buttons to the app's pages, the settings, and the licences.

    `view` is the game on the table, if that is showing. The rows of what is `waiting` come first.
    An export is offered for stored texts that could not be read, and for a game that storage has
    refused.
    """
    has_game, playing = view is not None, view is not None and view.winner is None
    licences = device.licences
    return dialog_layout(
        tr("Menu"),
        waiting,
        h.div(".tiles")[
            button(tr("Rules"), Control(MenuAction.RULES), "book"),
            button(tr("Learn to play"), Control(Go.PAGE, PageName.LESSON), "bulb"),
            button(tr("Play alone"), Control(Go.PAGE, PageName.RIVALS), "robot"),
            button(tr("History"), Control(Go.PAGE, PageName.HISTORY), "chart"),
            button(tr("Decks"), Control(Go.PAGE, PageName.DECKS), "cards"),
            has_game and button(tr("Share this game"), Control(Go.PAGE, PageName.SHARE), "share"),
            has_game
            and is_unsaved
            and button(tr("Export this game"), Control(MenuAction.EXPORT), "download"),
            has_unreadable
            and button(
                tr("Export unreadable saves"), Control(MenuAction.EXPORT_UNREADABLE), "download"
            ),
            playing and button(tr("Abandon this game"), Control(MenuAction.ASK_ABANDON), "flag"),
            button(tr("More"), Control(MenuAction.MORE), "plus"),
        ],
        _settings(settings),
        licences
        and h.p(".links")[h.a(href=licences, target="_blank", rel="noopener")[tr("Licences")]],
    )


def draw_more(download: str | None) -> Html:
    """Draws the menu's second level, with what is rarely used.

    `download` is the URL of the one-file game, if the site has one.
    """
    opening = Control(Go.PAGE, PageName.OPEN)
    one_file = row_content(tr("The game as one file"), tr("It plays with no network."), "download")
    return dialog_layout(
        tr("More"),
        row_button(tr("Open a file or link"), tr("A game, a deck or a backup"), opening, "upload"),
        link_games_row(),
        phone_as_hand(),
        download and h.a(".more", href=download, download="wette.html")[one_file],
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
    about_keys = tr("Digits pick cards and dice, Enter goes on, S stops.")
    keyboard = Control(MenuAction.SHORTCUTS)
    return [
        switch(tr("Sound and vibration"), "", Control(MenuAction.SOUND), settings.sound),
        quick_pass_switch(settings.quick_pass),
        h.div(".with-keyboard")[
            switch(tr("Keyboard shortcuts"), about_keys, keyboard, settings.shortcuts)
        ],
        labelled(tr("Language"), language_choice()),
        labelled(tr("Theme"), Control(MenuAction.THEME).select(themes, settings.theme)),
    ]
