"""The page without a browser: messages go through `update`, and a dict is the storage."""

import random
from html.parser import HTMLParser

from wette.strategy.thought import finish
from wette.ui.state.jobs import Pause, Roll
from wette.ui.state.effects import Compute, Store
from wette.ui.play.fair_dice import throw
from wette.ui.play.pace import chore
from wette.ui.state.messages import Done, Input, Reply
from wette.ui.state.model import Device
from wette.ui.draw import draw
from wette.ui.state.saving import opened
from wette.ui.play.thinking import think
from wette.ui.update import update


class Parsed(HTMLParser):
    """The elements of some HTML as dicts of their attributes, and its text."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html.encode().decode())  # Slicing a plain str is many times quicker than Markup.

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data + " "

    def having(self, attribute):
        return [element for element in self.elements if attribute in element]


class Tab:
    def __init__(self, storage=None, language="en", seed=1):
        self.storage = {} if storage is None else storage
        self.device, self.chance = Device(language), random.Random(seed)
        self.effects = []
        self.reload()

    def reload(self):
        self._take(opened(dict(self.storage), self.device))
        return self._land_dice()

    def send(self, message):
        self._take(update(self.model, message))
        return self._land_dice()

    def tap(self, action, value=""):
        """Fails unless the page offers that control."""
        assert (action, str(value)) in self.controls, (action, value, self.screen)
        return self.send(Input(action, str(value)))

    def type(self, field, value, text):
        return self.send(Input(field, str(value), text))

    def do_chore(self):
        """Lets a pause pass, or a computer player or the coach think."""
        due = chore(self.model)
        result = None if isinstance(due, Pause) else finish(think(due, self.chance.getrandbits(32)))
        return self.send(Done(due, result))

    def wait(self):
        while chore(self.model):
            self.do_chore()
        return self

    def step(self):
        """Makes one move or one change of screen, at random."""
        if chore(self.model):
            return self.do_chore()
        controls = self.controls
        onward = ("start", "throw", "open", "confirm", "enter", "reroll", "stand", "finish")
        choices = [control for control in controls if control[0] in onward]
        selections = [control for control in controls if control[0] in ("card", "face")]
        return self.send(Input(*self.chance.choice(choices or selections)))

    def play_until(self, screen="final"):
        while self.screen != screen:
            self.step()
        return self

    @property
    def game(self):
        return self.model.game

    @property
    def frame(self):
        return draw(self.model)

    @property
    def screen(self):
        return self.frame.screen

    @property
    def page(self):
        """What can be used: the open dialog, or else the screen."""
        frame = self.frame
        return Parsed(frame.dialog or frame.html)

    @property
    def text(self):
        return " ".join(self.page.text.split())

    @property
    def controls(self):
        return [
            (control["data-action"], control.get("data-value", ""))
            for control in self.page.having("data-action")
            if "aria-disabled" not in control
        ]

    def _land_dice(self):
        due = chore(self.model)
        if isinstance(due, Roll):
            self.send(Done(due, throw(due.count, self.chance.randbytes)))
        return self

    def _take(self, step):
        self.model = step.model
        for effect in step.effects:
            self.perform(effect)

    def perform(self, effect):
        self.effects.append(effect)
        match effect:
            case Store(key, None):
                self.storage.pop(key, None)
            case Store(key, text):
                self.storage[key] = text
            case Compute(reply, work):
                self.send(Reply(reply, finish(work())))
