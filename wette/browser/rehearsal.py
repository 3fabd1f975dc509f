"""Works out a likely tap's result while the app is idle, so that the real tap finds it ready.

`update` and `draw` are pure, so nothing is shown, stored or heard.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from wette.engine.moves import Throw
from wette.ui.draw import draw
from wette.ui.state.frame import Frame
from wette.ui.state.jobs import Roll
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Step
from wette.ui.update import jobs, update


class Rehearsal(NamedTuple):
    """What would follow if `tap` were made on the model `before`."""

    before: Model
    tap: Tap
    step: Step | None  # None if it depends on the time of the tap, or on its nonce
    frame: Frame | None  # None also if it depends on dice that are yet to be thrown

    def is_of(self, model: Model, tap: Tap) -> bool:
        """Tells whether this rehearsed the tap on that very model, whenever the tap is made."""
        return model is self.before and Tap(tap.action, tap.value, tap.text) == self.tap


@dataclass(frozen=True)
class _WatchedTap(Tap):
    """A tap that has no time and no nonce yet, and that notes whether a handler reads them."""

    needs_real_tap: bool = False

    def __getattribute__(self, name: str) -> Any:
        if name in ("time", "nonce"):
            object.__setattr__(self, "needs_real_tap", True)
        return super().__getattribute__(name)


def rehearse(model: Model, tap: Tap) -> Rehearsal:
    """Returns the step and the frame that a tap would bring, as far as they can be known now.

    What cannot be known is drawn all the same, with made-up dice, since that leaves most of its
    screen in the caches.
    """
    watched = _WatchedTap(tap.action, tap.value, tap.text)
    step = update(model, watched)
    roll = next((job for job in jobs(step.model) if isinstance(job, Roll)), None)
    after = update(step.model, Done(roll, Throw((1,) * roll.count))).model if roll else step.model
    frame = draw(after)
    if watched.needs_real_tap:
        return Rehearsal(model, tap, None, None)
    return Rehearsal(model, tap, step, None if roll else frame)
