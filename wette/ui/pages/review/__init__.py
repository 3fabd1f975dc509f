"""A game looked back on: its course, luck and costs, and a replay move by move."""

from dataclasses import dataclass, replace

from wette.engine.game import Game
from wette.strategy.review import Review, review
from wette.strategy.thought import Thought
from wette.ui.effects import Compute
from wette.ui.flow.values import number_in
from wette.ui.frame import Frame
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.pages.review import overview, replay


@dataclass(frozen=True)
class Reviewing(Page):
    game: Game
    parent: Page | None
    found: Review | None = None
    move: int | None = None  # in the replay

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        page = self
        match message:
            case Reply("review", (game, Review() as found)) if game == self.game:
                page = replace(self, found=found)
            case Input("replay", value) if self.found:
                move = number_in(value, range(len(self.found.steps)))
                page = self if move is None else replace(self, move=move)
        return Step(replace(model, page=page))

    def draw(self, model: Model) -> Frame:
        view = self.game.view(None)
        if self.found is None or self.move is None:
            return Frame("review", overview.draw(view, self.found))
        return Frame("replay", replay.draw(view, self.found, self.move))

    def back(self) -> Page | None:
        return self.parent if self.move is None else replace(self, move=None)


def enter(model: Model, argument: str) -> Step:
    return of(model, model.game, None) if model.game else Step(model)


def of(model: Model, game: Game, parent: Page | None) -> Step:
    """Opens the review of any game. It sees the settled rounds only, and so no secret."""
    public = game.before_this_round()
    if not public.settled:
        return Step(model)

    def work() -> Thought[object]:
        return public, (yield from review(public))

    return Step(replace(model, page=Reviewing(public, parent)), (Compute("review", work),))
