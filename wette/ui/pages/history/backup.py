"""Everything on the device in one file."""

from dataclasses import asdict

import htpy as h
from htpy import Node

from wette.engine.view import Phase
from wette.formats.backups import dumps_backup
from wette.formats.errors import RecordError
from wette.ui.effects import Download
from wette.ui.i18n import say, tr
from wette.ui.model import Model
from wette.ui.pages.parts import file_name, fox_says, games_counted, tip
from wette.ui.widgets.controls import acts, button


def made(model: Model, records: list[str] | None, day: str) -> tuple[tuple[Download, ...], str]:
    """The file, and what to tell the player. `records` is None if the history cannot be read."""
    game = model.game
    # Without the round in play, so that the file shows no face-down card.
    unkept = (
        [game.before_this_round()]
        if game and (records is None or game.phase is not Phase.OVER)
        else []
    )
    try:
        text = dumps_backup([*(records or ()), *unkept], model.decks, asdict(model.settings))
    except RecordError as error:
        return (), tr("No backup was made: {cause}.", cause=say(error.phrase))
    if records is None:
        news = tr("The backup is made, but without the history, which cannot be read here.")
    else:
        news = tr("The backup is made, with {games}.", games=games_counted(len(records + unkept)))
    return (Download(file_name("backup", day), text),), news


def draw(news: str) -> Node:
    return fox_says(
        "sly",
        tr("Keep it all safe"),
        h.p[tr("One file holds your games, decks and settings.")],
        button(tr("Make a backup"), acts("back-up"), "download", "main"),
        button(tr("Restore a backup"), acts("pick-file"), "upload"),
        news and tip(news, "download"),
        tip(
            tr(
                "Everything is kept in this browser only. Safari may erase it after seven days "
                "without a visit, unless Wette is on your home screen."
            )
        ),
    )
