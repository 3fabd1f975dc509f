"""The deck editor. Each change goes onto the shelf at once, so there is nothing to save or lose."""

from wette.ui.pages.decks.shelf import enter

__all__ = ["enter"]
