"""The tutorial. It plays on a model of its own, so a saved game is never touched."""

from dataclasses import dataclass, replace

from wette.engine.game import Game
from wette.engine.moves import Bet, parse_move
from wette.engine.table import Seat, Table
from wette.formats.decks import shipped_deck
from wette.ui.flow.moves import make
from wette.ui.frame import Frame
from wette.ui.i18n import say, tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.page import draw_scene
from wette.ui.pages.tutorial import farewell
from wette.ui.pages.tutorial.script import BEATS, CARDS, Tap
from wette.ui.scene import Guide
from wette.ui.stage import scene_of
from wette.ui.update import answer
from wette.ui.words.seats import colour_name


@dataclass(frozen=True)
class Lesson(Page):
    table: Model
    beat: int = 0
    tapped: tuple[Tap, ...] = ()

    @property
    def awaited(self) -> tuple[Tap, ...]:
        taps = BEATS[self.beat].taps if self.beat < len(BEATS) else ()
        return tuple(tap for tap in taps if tap not in self.tapped)

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        if not isinstance(message, Input) or (message.action, message.value) not in self.awaited:
            return Step(model)
        table, effects = answer(self.table, message)
        lesson = replace(self, table=table, tapped=(*self.tapped, (message.action, message.value)))
        if not lesson.awaited:
            for notation in BEATS[self.beat].moves:
                table, sounds = _scripted(table, notation)
                effects += sounds
            lesson = Lesson(table, self.beat + 1)
        return Step(replace(model, page=lesson), effects)

    def draw(self, model: Model) -> Frame:
        scene = scene_of(self.table)
        assert scene is not None
        if self.beat == len(BEATS):
            return Frame("lesson-end", farewell.draw(scene.view))
        guided = replace(scene, guide=Guide(say(BEATS[self.beat].words), self.awaited))
        frame = draw_scene(replace(self.table, dialog=model.dialog), guided)
        return replace(frame, moment=f"lesson {self.beat}")


def enter(model: Model, argument: str) -> Step:
    name = model.lineup.places[0].name.strip() or colour_name("red")
    seats = Seat(name, "red"), Seat(tr("Fox"), "blue", "steady")
    deck = tuple(card for card in shipped_deck("standard").cards if card.id in CARDS)
    return Step(replace(model, page=Lesson(Model(model.device, game=Game(Table(seats, deck))))))


def _scripted(table: Model, notation: str) -> Step:
    assert table.game is not None
    move = parse_move(notation)
    if isinstance(move, Bet):  # The fox bets while the dice still tumble.
        return Step(replace(table, game=table.game.play(move)))
    return make(table, table.game, move)
