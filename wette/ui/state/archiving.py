"""Gets each finished game into the history, and keeps it safe until the history has confirmed it.

The history is a database that may be full or never answer. A finished game is safe while it is on
the table. If it leaves the table unconfirmed, it joins the model's `waiting` games, which are
stored before the game that replaces it.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.errors import RecordError
from wette.formats.meta import card_holders, distinguishing_facts, has_real_dice, with_meta
from wette.formats.records import dumps_readable, loads
from wette.ui.state import notices
from wette.ui.state.jobs import Job
from wette.ui.state.model import Model


@dataclass(frozen=True)
class ArchiveGames(Job):
    """A job that adds finished games to the history. Its result is True, or None if it fails."""

    waiting: tuple[str, ...]  # the records of games that have left the table
    on_table: Game | None


def archive_job(model: Model) -> ArchiveGames | None:
    """Returns the job for all finished games that the history has not confirmed, if there are any.

    A game with real dice or own cards stays out until its last result has been left, because until
    then people can correct that round.
    """
    game = unconfirmed_game(model)
    if game and model.ending == "result" and (card_holders(game) or has_real_dice(game)):
        game = None
    return ArchiveGames(model.waiting, game) if game or model.waiting else None


def unconfirmed_game(model: Model) -> Game | None:
    """Returns the game on the table as the history would store it, if it is over and not there."""
    if model.game is None or model.game.phase is not Phase.OVER:
        return None
    game = with_meta(model.game, screen=None)
    return None if game == model.archived else game


def refused_games(model: Model) -> list[Game]:
    """Returns the finished games that the history has failed to take so far."""
    if (job := archive_job(model)) is None or job != model.reported:
        return []
    games = [job.on_table] if job.on_table else []
    for record in job.waiting:
        with suppress(RecordError):
            games.append(loads(record))
    return games


def keep_replaced_game(before: Model, after: Model) -> Model:
    """Adds the table's game to the waiting ones, if this change replaces it before it is safe."""
    if after.game is before.game or (old := unconfirmed_game(before)) is None:
        return after
    new = after.game
    if new and (new.table, distinguishing_facts(new)) == (old.table, distinguishing_facts(old)):
        return after  # The same game was reopened to correct its last round.
    return replace(after, waiting=(*after.waiting, dumps_readable(old)))


def confirm_archived(model: Model, job: ArchiveGames) -> Model:
    """Returns the model once the history has stored this job's games."""
    model = model.without_notice(notices.GAMES_WAIT, notices.GAMES_UNSAVED)
    return replace(model, waiting=(), archived=job.on_table or model.archived)
