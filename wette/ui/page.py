"""Draws the model: draw(model) gives the frame that the browser shows."""

from collections.abc import Callable
from dataclasses import replace

from wette.engine.view import Phase
from wette.ui.dialogs import house, lookup, menu, seat
from wette.ui.flow.values import number_in
from wette.ui.frame import Frame
from wette.ui.i18n import speaking
from wette.ui.model import Dialog, Model
from wette.ui.news import news
from wette.ui.notes import coached
from wette.ui.scene import Scene
from wette.ui.screens import crash, curtain, enter, final, hand, result, setup, steer, throw
from wette.ui.shelf import chosen_deck
from wette.ui.stage import scene_of
from wette.ui.widgets.sheet import notice_line

SCREENS: dict[str, Callable[[Scene], str]] = {
    "throw": throw.draw,
    "enter": enter.draw,
    "curtain": curtain.draw,
    "hand": hand.draw,
    "steer": steer.draw,
    "watch": steer.draw_watching,
    "result": result.draw,
    "final": final.draw,
}


def draw(model: Model) -> Frame:
    with speaking(model.language):
        if model.crashed:
            return Frame("crash", crash.draw(model.game is not None))
        frame = model.page.draw(model) if model.page else draw_scene(model, scene_of(model))
        if model.notice:
            frame = replace(frame, html=notice_line(model.notice) + frame.html)
        return frame


def draw_scene(model: Model, scene: Scene | None) -> Frame:
    dialog = draw_dialog(model, scene)
    if scene is None:
        return Frame("setup", setup.draw(model.lineup, model.decks), dialog=dialog)
    return Frame(
        scene.screen,
        SCREENS[scene.screen](scene),
        moment=f"{scene.round} {len(scene.view.rolls)}",
        seat=scene.chooser,
        dialog=dialog,
        news=news(scene),
    )


def draw_dialog(model: Model, scene: Scene | None) -> str:
    """Empty when none is open, or when the open one has no meaning on this screen."""
    match model.dialog:
        case None:
            return ""
        case Dialog("menu"):
            return menu.draw(
                model.settings,
                has_game=scene is not None,
                playing=scene is not None and scene.view.phase is not Phase.OVER,
                has_unreadable=bool(model.unreadable),
                download=model.device.download,
                licences=model.device.licences,
            )
        case dialog:
            return _table_dialog(model, scene, dialog) if scene else _setup_dialog(model, dialog)


def _setup_dialog(model: Model, dialog: Dialog) -> str:
    lineup = model.lineup
    match dialog.name, number_in(dialog.subject, range(len(lineup.places))):
        case "rules", _:
            return lookup.draw_rules(chosen_deck(lineup.deck, model.decks).cards, lineup.rules)
        case "house", _:
            return house.draw(lineup, model.decks)
        case "seat", int(number):
            return seat.draw(lineup, number)
    return ""


def _table_dialog(model: Model, scene: Scene, dialog: Dialog) -> str:
    table, picked = scene.table, scene.turn.picked
    cards = {card.id: card for card in table.deck}
    number, _, card_id = dialog.subject.partition(" ")
    match dialog.name, number_in(number, range(len(table.seats))):
        case "rules", _:
            return lookup.draw_rules(table.deck, table.rules)
        case "log", _:
            return lookup.draw_log(scene.view)
        case "abandon", _:
            return menu.draw_abandon(bool(scene.match))
        case "picked", _ if picked and scene.chooser is not None:
            return lookup.draw_card(table, scene.chooser, cards[picked[-1]])
        case "card", int(owner) if card_id in cards:
            return lookup.draw_card(table, owner, cards[card_id])
        case "player", int(player) if model.game:
            can_coach = not scene.guide and scene.view.phase is not Phase.OVER
            coach = player in coached(model.game) if can_coach else None
            return lookup.draw_player(scene.view, player, coach)
    return ""
