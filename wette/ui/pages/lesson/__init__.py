"""The page that teaches the game: the fox guides the learner through the game in `script`."""

from dataclasses import dataclass, replace

import htpy as h

from wette.engine.game import Game
from wette.engine.moves import Bet, parse_move
from wette.engine.table import Seat, Table
from wette.formats.decks import shipped_deck
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.dice import pips
from wette.ui.art.marks import FOX_FACE, icon, token
from wette.ui.i18n import in_language, tr, tr_phrase
from wette.ui.pages.lesson.script import CARDS, FOX, STEPS, YOU, CardOf, Gain, Picture, Taps
from wette.ui.pages.shared.sandbox import SandboxPage
from wette.ui.play import update as play
from wette.ui.play.actions import LookupAction
from wette.ui.play.moves import make_move
from wette.ui.play.scene_builder import scene_of
from wette.ui.play.screens.final import confetti, prize
from wette.ui.seating import faces_in
from wette.ui.state.controls import Action, Control, Go, render
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import FindVoice, Job, Speak
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.scene import Guide, Scene
from wette.ui.widgets.controls import aria_bool, button
from wette.ui.words.seats import colour_name


class LessonAction(Action):
    """The tutorial's only action of its own, which turns reading aloud on or off."""

    READ_ALOUD = "read-aloud"


@dataclass(frozen=True)
class LessonPage(SandboxPage):
    """The tutorial: a scripted game on the game's own screens, and then a closing screen."""

    index: int = 0  # of the current step; one past the last on the closing screen
    tapped: Taps = ()  # what the learner has already tapped in this step
    has_voice: bool = False  # whether the device can speak the app's language
    reads_aloud: bool = False  # whether the learner has turned speech on

    @staticmethod
    def create(model: Model) -> "LessonPage":
        """Returns the tutorial at its start. The learner gets the set-up screen's first name."""
        name = model.lineup.seats[0].name.strip() or colour_name("red")
        seats = Seat(name, "red"), Seat(tr("Fox"), "blue", "steady")
        deck = tuple(card for card in shipped_deck("standard").cards if card.id in CARDS)
        return LessonPage(Model(model.device, people=model.people, game=Game(Table(seats, deck))))

    def jobs(self, model: Model) -> tuple[Job, ...]:
        """Returns the background work now due: finding a voice, or reading this step aloud."""
        if not self.has_voice:
            return (FindVoice(model.language),)
        if not self.reads_aloud or not model.visible:
            return ()
        with in_language(model.language):
            is_over = self.index == len(STEPS)
            words = (
                " ".join(self._closing_words()) if is_over else tr_phrase(STEPS[self.index].words)
            )
        return (Speak(words, model.language),)

    def on_done(self, model: Model, done: Done) -> Page:
        return replace(self, has_voice=bool(done.result))

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Toggles reading aloud, or applies a tap to the tutorial's game.

        After a step's last required tap, it plays the scripted moves and goes on to the next step.
        Returns the changed page, or a `Step` with the next model and its sounds.
        """
        if isinstance(tap.action, LessonAction):
            return replace(self, reads_aloud=not self.reads_aloud)
        sandbox, effects = play.update(self.sandbox, self._scene(), tap)
        if isinstance(tap.action, LookupAction):
            return replace(self, sandbox=sandbox)
        page = replace(self, sandbox=sandbox, tapped=(*self.tapped, (tap.action, tap.value)))
        if not page._remaining_taps():
            for notation in STEPS[self.index].moves:
                sandbox, sounds = _play_scripted(sandbox, notation)
                effects += sounds
            page = replace(self, sandbox=sandbox, index=self.index + 1, tapped=())
        return Step(model.swap_page(self, page), effects)

    def draw(self, model: Model) -> Frame:
        """Draws the tutorial's game with the current instruction, or the closing screen."""
        if self.index < len(STEPS):
            return self.draw_scene(model, self._scene(), f"lesson {self.index}")
        cheer, advice = self._closing_words()
        speech = _speech(advice, (CardOf(YOU), "next", CardOf(FOX)), self.game.table)
        face = faces_in(self.game, model.people).get(YOU, "")
        html = h.main("#farewell.final.farewell", data_colour="red")[
            confetti(),
            h.div(".cheer")[
                prize([(self.game.table.seats[YOU], face)]), h.h1(tabindex="-1")[cheer]
            ],
            h.div(".places-won")[h.p(".panel")[speech]],
            h.div(".bar")[button(tr("Let’s play"), Control(Go.BACK), "play", "main")],
        ]
        return Frame(Screen.LESSON_END, render(html))

    def _remaining_taps(self) -> Taps:
        return tuple(tap for tap in STEPS[self.index].taps if tap not in self.tapped)

    def _scene(self) -> Scene:
        """Returns what to draw for this tutorial step: the game with the mascot's instruction.

        Only the controls that the step still asks for are enabled.
        """
        scene, step = scene_of(self.sandbox), STEPS[self.index]
        assert scene is not None
        speech = _speech(tr_phrase(step.words), step.pictures, scene.table)
        tools = self.has_voice and _read_aloud_button(self.reads_aloud)
        scene = replace(scene, faces={**scene.faces, FOX: FOX_FACE})
        return replace(scene, guide=Guide(speech, self._remaining_taps(), tools=tools))

    def _closing_words(self) -> tuple[str, str]:
        """Returns the tutorial's last two texts: the final score, and advice to pass the device."""
        mine, theirs = self.game.scores
        cheer = tr("You win, {mine} to {theirs}!", mine=mine, theirs=theirs)
        return cheer, tr("With friends, pass the device round. No peeking!")


def _play_scripted(sandbox: Model, notation: str) -> Step:
    """Plays a move such as "bet 1 pair" in the tutorial's private model `sandbox`.

    Returns the new model with its sounds. A bet leaves the dice's animation running.
    """
    assert sandbox.game is not None
    move = parse_move(notation)
    if isinstance(move, Bet):
        return Step(replace(sandbox, game=sandbox.game.play(move)))
    return make_move(sandbox, sandbox.game, move)


def _read_aloud_button(is_on: bool) -> h.Node:
    """Draws the toggle that has the tutorial read aloud, pressed if `is_on`."""
    control, label = Control(LessonAction.READ_ALOUD, quick=True), tr("Read aloud")
    return control.button(
        ".round.read-aloud", aria_label=label, title=label, aria_pressed=aria_bool(is_on)
    )[icon("sound")]


def _speech(words: str, pictures: tuple[Picture, ...], table: Table) -> h.Node:
    """Draws the mascot's `words` with a row of `pictures`, in the cards and colours of `table`.

    Screen readers skip the pictures, so the words must stand alone.
    """
    drawn = [_draw_picture(picture, table) for picture in pictures]
    row = h.span(".lesson-pictures", aria_hidden="true")[drawn]
    return h.span(".lesson-speech")[h.span[words], row]


def _draw_picture(picture: Picture, table: Table) -> h.Node:
    """Draws a tutorial illustration: a card, points scored, a named icon, or a row of dice.

    `table` supplies the deck and the seats' colours.
    """
    match picture:
        case CardOf(seat, card_id):
            colour = table.seats[seat].colour
            card = next((card for card in table.deck if card.id == card_id), None)
            return card_face(card, colour) if card else card_back(colour)
        case Gain(seat, points):
            return h.b[token(table.seats[seat].colour), f"+{points}"]
        case str():
            return h.span(data_mark=picture)[icon(picture)]
        case tuple():
            return h.span[map(pips, picture)]
