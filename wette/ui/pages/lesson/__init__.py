"""The lesson. It plays on a model of its own, so a saved game is never touched."""

from dataclasses import dataclass, replace

import htpy as h

from wette.engine.game import Game
from wette.engine.moves import Bet, parse_move
from wette.engine.table import Seat, Table
from wette.formats.decks import shipped_deck
from wette.ui.art.marks import icon
from wette.ui.i18n import say, speaking, tr
from wette.ui.menu import rules
from wette.ui.pages.lesson import farewell
from wette.ui.pages.lesson.pictures import speech
from wette.ui.pages.lesson.script import BEATS, CARDS, Press
from wette.ui.play import draw as play_draw
from wette.ui.play import update as play
from wette.ui.play.actions import LookupAction
from wette.ui.play.moves import make_move
from wette.ui.play.stage import scene_of
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import FindVoice, Job, Speak
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.scene import Guide, Scene
from wette.ui.widgets.controls import state
from wette.ui.words.seats import colour_name


class LessonAction(Action):
    READ_ALOUD = "read-aloud"


@dataclass(frozen=True)
class Lesson(Page):
    table: Model
    beat: int = 0
    tapped: tuple[Press, ...] = ()
    has_voice: bool = False
    aloud: bool = False

    @property
    def awaited(self) -> tuple[Press, ...]:
        taps = BEATS[self.beat].taps if self.beat < len(BEATS) else ()
        return tuple(tap for tap in taps if tap not in self.tapped)

    @property
    def scene(self) -> Scene:
        scene = scene_of(self.table)
        assert scene is not None
        said = speech(self.words, BEATS[self.beat].pictures, scene.table)
        voice = self.has_voice and _read_aloud(self.aloud)
        return replace(scene, guide=Guide(said, self.awaited, tools=voice))

    @property
    def words(self) -> str:
        if self.beat < len(BEATS):
            return say(BEATS[self.beat].words)
        assert self.table.game is not None
        return " ".join(farewell.words(self.table.game.view(None)))

    def jobs(self, model: Model) -> tuple[Job, ...]:
        if not self.has_voice:
            return (FindVoice(model.language),)
        if not self.aloud or not model.visible:
            return ()
        with speaking(model.language):
            return (Speak(self.words, model.language),)

    def answered(self, model: Model, done: Done) -> Page:
        return replace(self, has_voice=bool(done.result))

    def back(self) -> Page | None:
        return replace(self, table=replace(self.table, dialog=None)) if self.table.dialog else None

    def update(self, model: Model, tap: Tap) -> Page | Step:
        if isinstance(tap.action, LessonAction):
            return replace(self, aloud=not self.aloud)
        table, effects = play.update(self.table, self.scene, tap)
        if isinstance(tap.action, LookupAction):
            return replace(self, table=table)
        lesson = replace(self, table=table, tapped=(*self.tapped, (tap.action, tap.value)))
        if not lesson.awaited:
            for notation in BEATS[self.beat].moves:
                table, sounds = _scripted(table, notation)
                effects += sounds
            lesson = replace(self, table=table, beat=self.beat + 1, tapped=())
        return Step(model.swapping(self, lesson), effects)

    def draw(self, model: Model) -> Frame:
        assert self.table.game is not None
        view = self.table.game.view(None)
        if self.beat == len(BEATS):
            return Frame(Screen.LESSON_END, farewell.draw(view))
        if model.dialog:
            dialog = rules.draw(view.table.deck, view.table.rules)
        else:
            dialog = play_draw.draw_dialog(self.scene, self.table.dialog)
        return replace(play_draw.draw(self.scene), moment=f"lesson {self.beat}", dialog=dialog)


def lesson(model: Model) -> Lesson:
    name = model.lineup.places[0].name.strip() or colour_name("red")
    seats = Seat(name, "red"), Seat(tr("Fox"), "blue", "steady")
    deck = tuple(card for card in shipped_deck("standard").cards if card.id in CARDS)
    return Lesson(Model(model.device, game=Game(Table(seats, deck))))


def _read_aloud(on: bool) -> h.Node:
    control, label = Control(LessonAction.READ_ALOUD, quick=True), tr("Read aloud")
    return control.button(
        ".round.read-aloud", aria_label=label, title=label, aria_pressed=state(on)
    )[icon("sound")]


def _scripted(table: Model, notation: str) -> Step:
    assert table.game is not None
    move = parse_move(notation)
    if isinstance(move, Bet):  # The fox bets while the dice still tumble.
        return Step(replace(table, game=table.game.play(move)))
    return make_move(table, table.game, move)
