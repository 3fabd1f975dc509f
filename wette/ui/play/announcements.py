"""What a screen reader is told as the game goes on. It says only what the whole table sees."""

from wette.ui.i18n import tr
from wette.ui.play.screens.steer import computer_doing, is_met
from wette.ui.state.scene import Scene
from wette.ui.state.screens import PlayScreen
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import dice_named, outcome_told, points
from wette.ui.words.seats import seat_name


def announcement(scene: Scene) -> str:
    table, view = scene.table, scene.view
    if scene.coaching and scene.coaching.hint:
        return scene.coaching.hint
    match scene.screen:
        case PlayScreen.CURTAIN | PlayScreen.HAND:
            return dice_named(scene.dice)
        case PlayScreen.WATCH if scene.selection.plan:
            return computer_doing(scene)
        case PlayScreen.STEER | PlayScreen.WATCH:
            name = seat_name(table, scene.active)
            bets = (
                tr("{name} bet {card}", name=name, card=card_name(card))
                + f". {tr('Made!') if is_met(scene, card) else tr('Not yet')}"
                for card in view.shown
            )
            return " ".join([dice_named(scene.dice), *bets])
        case PlayScreen.RESULT:
            past = view.settled[-1]
            told = (outcome_told(table, past, outcome) for outcome in past.outcomes)
            scores = (f"{seat_name(table, s)}: {points(n)}." for s, n in enumerate(view.scores))
            return " ".join([dice_named(past.dice), *told, *scores])
    return ""
