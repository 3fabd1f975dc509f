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
    """A page that plays in `sandbox`, a private UI state, and leaves the real game alone."""

    sandbox: Model

    @property
    def game(self) -> Game:
        """The game in this page's private model, which is never saved."""
        assert self.sandbox.game is not None
        return self.sandbox.game

    def back(self) -> Page | None:
        """Handles Back. Returns the page with its dialog closed, or None to close the page."""
        sandbox = self.sandbox
        return replace(self, sandbox=replace(sandbox, dialog=None)) if sandbox.dialog else None

    def draw_scene(self, model: Model, scene: Scene, moment: str) -> Frame:
        """Draws `scene`, a screen of this page's private game, with any dialog that is open.

        `model` is the app's real state. When `moment` changes, the focus moves to the heading.
        """
        if model.dialog:  # The menu handles the Rules button, so it opens in the app's own model.
            dialog = rules.draw(scene.table.deck, scene.table.rules)
        else:
            dialog = play_draw.draw_dialog(scene, self.sandbox.dialog)
        return replace(play_draw.draw(scene), moment=moment, dialog=dialog)
