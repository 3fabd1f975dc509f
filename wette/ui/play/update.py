"""What people do in a round."""

from dataclasses import replace
from typing import Any

from wette.engine.forced import with_forced_bets
from wette.engine.game import Game
from wette.engine.moves import Bet, Reroll, Stand, Throw
from wette.engine.view import Phase
from wette.formats.decks import SHIPPED
from wette.formats.matches import match_goes_on, rematch
from wette.formats.meta import own_deck_key, with_meta
from wette.ui.play import lookup, mending, pace
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.play.moves import count_up, make
from wette.ui.play.stage import close_hand
from wette.ui.state import own_cards
from wette.ui.state.deck_choice import chosen_deck, deck_names
from wette.ui.state.effects import Sound
from wette.ui.state.jobs import Pause
from wette.ui.state.messages import Done, Input
from wette.ui.state.model import Model, Step
from wette.ui.state.scene import Scene
from wette.ui.state.screens import PlayScreen
from wette.ui.state.selection import Selection, blank_selection
from wette.ui.widgets.hand import picking


def update(model: Model, scene: Scene, tap: Input) -> Step:
    game, selection = model.game, model.selection
    assert game is not None
    if LookupAction.has(tap.action):
        return Step(lookup.update(model, game, scene, tap))
    match PlayAction(tap.action):
        case PlayAction.THROW:
            return Step(replace(model, selection=Selection(throwing=True)))
        case PlayAction.OPEN if own_cards.are_due(game):
            return Step(model.with_game(own_cards.with_note(game, own_cards.Note())))
        case PlayAction.OPEN:
            return _select(model, opened=True, tumbling=(), just_bet=None)
        case PlayAction.CARD if scene.screen is PlayScreen.SHOW:
            return make(model, game, Bet(scene.turn, (tap.value,)))
        case PlayAction.CARD:
            return _select(model, Sound("pick"), picked=_picked(scene, tap.value))
        case PlayAction.CONFIRM:
            return make(model, game, Bet(scene.turn, selection.picked))
        case PlayAction.TAKE_BACK if scene.last_turned is None:
            assert selection.just_bet is not None
            return Step(model.with_game(mending.without_bet(game, selection.just_bet)))
        case PlayAction.TAKE_BACK:
            return Step(model.with_game(own_cards.taken_back(game)))
        case PlayAction.DIE:
            return _select(
                model, Sound("hold"), held=selection.held ^ {int(tap.value)}, tumbling=()
            )
        case PlayAction.REROLL if scene.real_dice:  # It can be taken back until it is entered.
            return _select(model, throwing=True)
        case PlayAction.REROLL:
            return make(model, game, Reroll(scene.thrown))
        case PlayAction.STAND:
            return make(model, game, Stand())
        case PlayAction.HINT if (
            advice := scene.coaching
        ) and advice.hint:  # A second tap takes it.
            if scene.chooser is None:
                return _select(
                    model, Sound("hold"), held=frozenset(advice.hinted_dice), tumbling=()
                )
            return _select(model, Sound("pick"), picked=advice.hinted_cards)
        case PlayAction.HINT:
            return _select(model, wants_hint=True)
        case PlayAction.HURRY:
            due = pace.job(model)
            return pace.finish(model, Done(due)) if isinstance(due, Pause) else Step(model)
        case PlayAction.FACE:
            faces = list(scene.entered)
            faces[selection.cursor] = int(tap.value)
            cursor = faces.index(0) if 0 in faces else selection.cursor
            return _select(model, Sound("hold"), faces=tuple(faces), cursor=cursor)
        case PlayAction.SLOT:
            return _select(model, cursor=int(tap.value))
        case PlayAction.ENTER if selection.mending:
            return Step(
                model.with_game(with_forced_bets(mending.mended(game, Throw(scene.entered))))
            )
        case PlayAction.ENTER:
            if scene.view.phase is Phase.STEER:
                game = own_cards.play(game, Reroll(scene.thrown))
            return make(model, game, Throw(scene.entered))
        case PlayAction.MEND:
            before, throw = mending.before_last_throw(game)
            blank = blank_selection(before.view(None))
            return Step(replace(model, selection=replace(blank, mending=True, faces=throw.faces)))
        case PlayAction.FINISH:
            return count_up(model, game)
        case PlayAction.REMATCH:
            return Step(model.with_game(_rematch(model, game, tap.time)))
        case PlayAction.NEW_GAME:
            return Step(replace(model, ending="setup"))


def back(model: Model) -> Model:
    if model.selection.mending:
        return model.with_game(model.game)
    if model.selection.throwing:
        return replace(model, selection=Selection(held=model.selection.held))
    return close_hand(model)


def _select(model: Model, *sounds: Sound, **changes: Any) -> Step:
    return Step(replace(model, selection=replace(model.selection, **changes)), sounds)


def _picked(scene: Scene, card_id: str) -> tuple[str, ...]:
    copies = sum(card.id == card_id for card in scene.view.hand(scene.turn))
    return picking(scene.selection.picked, card_id, copies, scene.table.rules.sets)


def _rematch(model: Model, game: Game, started: str) -> Game:
    """Returns the next game. It gets any edits to its own deck, unless a match is going on."""
    again, key = rematch(game, started), own_deck_key(game)
    if not key or match_goes_on(game):
        return again
    if key not in (names := deck_names(model.decks)):  # The deck was renamed or deleted.
        key = model.lineup.deck
    if key in SHIPPED or key not in names:
        return with_meta(again, deck=None)
    table = replace(again.table, deck=chosen_deck(key, model.decks).cards)
    return with_meta(replace(again, table=table), deck=key)
