"""Runs the app without a browser: the real loop, on a fake browser and a dict as storage."""

import random
from datetime import date
from html.parser import HTMLParser

import wette
from tests.ui.database import MemoryDatabase, run
from wette.browser.history.jobs import History
from wette.browser.loop import Loop
from wette.browser.storage import Storage
from wette.engine.throwing import random_throw
from wette.formats.identity import game_key
from wette.formats.meta import start_time
from wette.strategy.slicing import finish
from wette.ui.pages.shared import history_jobs as history
from wette.ui.play.scene_builder import scene_of
from wette.ui.state.device import Device
from wette.ui.state.effects import Download
from wette.ui.state.jobs import Computation, Roll
from wette.ui.state.messages import Back, Done, Input, LinkOpened

ADDRESS = "https://example.org/wette/"


class Parsed(HTMLParser):
    """Parsed HTML: its `elements` as dicts of their attributes, and its `text`."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html.encode().decode())  # Slicing a plain str is many times quicker than Markup.

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data + " "

    def having(self, attribute):
        """Returns the elements that have this attribute."""
        return [element for element in self.elements if attribute in element]


class Disk:
    """A fake localStorage on the dict `keys`. It refuses writes while `full` is set."""

    def __init__(self, keys):
        self.keys, self.full = keys, False
        self.names, self.read = keys.keys, keys.get
        self.backed_up = {}  # what went to the second copy alone
        self.back_up = self.backed_up.__setitem__

    def write(self, key, text):
        if text is None:
            self.keys.pop(key, None)
        elif not self.full:
            self.keys[key] = text
        return text is None or not self.full


class Tab:
    """One browser tab, which a test drives as a player would. Its actions return the tab.

    The tab is also the loop's `Browser`. Throws, the history and a page's computations answer at
    once. Any other job stays in `running` until the test answers it. `games` fill the history, and
    `device` has fields of `Device`.
    """

    day = "2026-12-21"  # the date on the device's clock, a Monday

    def __init__(self, storage=None, games=(), seed=1, **device):
        self.storage = {} if storage is None else storage
        self.database = MemoryDatabase()
        for game in games:
            self.database.put(game_key(game), start_time(game), wette.dumps(game))
        self.device, self.chance = Device(**{"address": ADDRESS} | device), random.Random(seed)
        self.disk, self.effects = Disk(self.storage), []
        self.prepared = []
        self.reload()

    def show(self, model, frame):
        self.frame, self._page = frame, None

    def prepare(self, model, frame):
        self.prepared.append(frame)

    def perform(self, effect):
        self.effects.append(effect)

    def start(self, job, send):
        self.running.append(job)
        if isinstance(job, Roll):
            send(Done(job, random_throw(job.count, self.chance)))
        elif isinstance(job, history.HistoryJob):
            send(Done(job, run(History(self.database, send).answer(job))))
        elif isinstance(job, Computation) and self.model.pages:
            self.do_job()
        return lambda: self.running.remove(job)

    def local_date(self):
        return date.fromisoformat(self.day)

    def log_error(self):
        raise  # The loop would go on to the crash screen.

    def reload(self):
        """Starts a new loop on the same storage and history."""
        self.running = []
        self.loop = Loop(self.device, Storage(self.disk), self)
        return self.send()

    def send(self, *messages):
        self.loop.send(*messages)
        return self

    def tap(self, action, value=""):
        """Taps a button. Fails unless the frame has that control, enabled."""
        value = "" if value is None else str(value)
        assert (action, value) in self.controls, (action, value, self.screen)
        return self.send(Input(action, value))

    def type(self, field, text, value=""):
        """Types `text` into a field, or chooses that option of a list."""
        assert self.offers(field, value), (field, value, self.screen)
        return self.send(Input(field, str(value), text))

    def go_to(self, page):
        """Opens a page through the menu, after closing whatever is open."""
        while self.model.pages or self.model.dialog:
            self.send(Back())
        if not self.tap("menu").offers("page", page):
            self.tap("more")
        return self.tap("page", page)

    def follow(self, link):
        return self.send(LinkOpened(link))

    def answer(self, result):
        """Finishes the newest running job with this result."""
        return self.send(Done(self.running[-1], result))

    def choose_file(self, text):
        return self.tap("pick-file").answer(text.encode())

    def do_job(self):
        """Finishes the newest job: a pause passes, or a computer player or the coach thinks."""
        job, seed = self.running[-1], self.chance.getrandbits(32)
        return self.answer(finish(job.work(seed)) if isinstance(job, Computation) else None)

    def wait(self):
        """Finishes jobs until none is running."""
        while self.running:
            self.do_job()
        return self

    def step(self):
        """Finishes a running job, or else makes one random tap that moves the game on."""
        if self.running:
            return self.do_job()
        controls = self.controls
        onward = ("start", "throw", "open", "confirm", "enter", "reroll", "stand", "finish")
        choices = [control for control in controls if control[0] in onward]
        selections = [control for control in controls if control[0] in ("card", "face")]
        return self.send(Input(*self.chance.choice(choices or selections)))

    def play_until(self, screen="final"):
        while self.screen != screen:
            self.step()
        return self

    def offers(self, action, value=""):
        """Tells whether the frame has this control, enabled."""
        wanted = (action, str(value), True)
        return any((c.action, c.data_value, c.enabled) == wanted for c in self.frame.controls)

    def values(self, action):
        """Returns the values of the enabled buttons with this action."""
        return [value for offered, value in self.controls if offered == action]

    @property
    def model(self):
        return self.loop.model

    @property
    def game(self):
        return self.model.game

    @property
    def games(self):
        """The history's games by key, oldest first."""
        return {row.key: wette.loads(row.record) for row in self.database.in_order()}

    @property
    def scene(self):
        return scene_of(self.model)

    @property
    def screen(self):
        return self.frame.screen

    @property
    def page(self):
        """The parsed HTML that is within reach: the open dialog, or else the screen."""
        self._page = self._page or Parsed(self.frame.dialog or self.frame.html)
        return self._page

    @property
    def text(self):
        return " ".join(self.page.text.split())

    @property
    def controls(self):
        """The enabled buttons within reach, as (action, value)."""
        return [
            (control["data-action"], control.get("data-value", ""))
            for control in self.page.having("data-action")
            if "aria-disabled" not in control
        ]

    @property
    def download(self):
        """The latest file that the app has offered."""
        return [effect for effect in self.effects if isinstance(effect, Download)][-1]
