"""The base of the pages that show the game's own screens for a game that is never saved."""

from dataclasses import dataclass, replace

from wette.engine.game import Game
from wette.ui.menu import rules
from wette.ui.play import draw as play_draw
from wette.ui.state.frame import Frame
from wette.ui.state.model import Model, Page
from wette.ui.state.scene import Scene


@dataclass(frozen=True)
class SandboxPage(Page):
    """A page that plays on a private model, so that the player's real game is never touched."""

    sandbox: Model

    @property
    def game(self) -> Game:
        assert self.sandbox.game is not None
        return self.sandbox.game

    def back(self) -> Page | None:
        sandbox = self.sandbox
        return replace(self, sandbox=replace(sandbox, dialog=None)) if sandbox.dialog else None

    def draw_scene(self, model: Model, scene: Scene, moment: str) -> Frame:
        """Draws a scene of the private game, with the dialog that is open over it."""
        if model.dialog:  # The menu handles the Rules button, so it opens in the app's own model.
            dialog = rules.draw(scene.table.deck, scene.table.rules)
        else:
            dialog = play_draw.draw_dialog(scene, self.sandbox.dialog)
        return replace(play_draw.draw(scene), moment=moment, dialog=dialog)
