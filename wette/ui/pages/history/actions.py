"""The controls of the history."""

from wette.ui.state.actions import Action


class HistoryAction(Action):
    TAB = "tab"
    MORE_GAMES = "more-games"
    MORE_PLAYERS = "more-players"
    GAME = "game"
    PLAYER = "player"
    BACK_UP = "back-up"
    SAVE_PART = "save-part"
    PICK_FILE = "pick-file"


class GameAction(Action):
    REVIEW = "review-game"
    SHARE = "share-game"
    SAVE = "save-file"
    DELETE = "delete-game"
