"""Finished games, their statistics, and the backup."""

from wette.ui.pages.history.page import enter

__all__ = ["enter"]
