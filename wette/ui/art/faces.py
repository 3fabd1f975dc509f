"""The rivals' faces."""

from wette.ui.art.marks import face

__all__ = ["face"]
