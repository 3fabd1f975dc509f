"""Someone turns up a card of their own, and taps it in."""

from wette.ui.i18n import tr
from wette.ui.play.screens.hand import spread
from wette.ui.play.screens.reveal import reveal
from wette.ui.play.screens.table import table, take_back_button
from wette.ui.state.controls import Html
from wette.ui.state.scene import Scene
from wette.ui.words.seats import seat_name


def draw(scene: Scene) -> Html:
    name = seat_name(scene.table, scene.turn)
    if scene.turned:
        prompt, aside = tr("{name}, and your other card?", name=name), tr("Tap it here.")
    elif scene.past:
        prompt, aside = tr("{name}, turn up your card!", name=name), tr("Tap it here.")
    else:
        prompt = tr("Everyone, lay a card face down!")
        aside = tr("Then {name} turns theirs up, and taps it here.", name=name)
    last = scene.just_bet if scene.last_turned is None else scene.last_turned
    return table(
        scene,
        prompt=prompt,
        aside=aside,
        stage=[spread(scene), reveal(scene)],
        bar=take_back_button(scene, last, wide=True),
    )
