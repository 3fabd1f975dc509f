"""The controls of the review."""

from wette.ui.state.actions import Action


class ReviewAction(Action):
    REPLAY = "replay"
    RETRY = "retry"
