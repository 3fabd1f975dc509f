"""The values of `<body data-screen>`."""

from enum import StrEnum


class PlayScreen(StrEnum):
    THROW = "throw"
    ENTER = "enter"
    CURTAIN = "curtain"
    HAND = "hand"
    SHOW = "show"
    STEER = "steer"
    WATCH = "watch"
    RESULT = "result"
    FINAL = "final"


class Screen(StrEnum):
    SETUP = "setup"
    CRASH = "crash"
    CARD = "card"
    DAILY = "daily"
    DEAL = "deal"
    DECK = "deck"
    DECKS = "decks"
    HISTORY = "history"
    LESSON_END = "lesson-end"
    OPEN = "open"
    OWN_HAND = "own-hand"
    PRINT = "print"
    REPLAY = "replay"
    REVIEW = "review"
    RIVALS = "rivals"
    SHARE = "share"
    TAKE_HAND = "take-hand"
