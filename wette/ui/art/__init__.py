"""The game's pictures, as HTML and SVG markup.

Every picture is hidden from screen readers, so its caller supplies the words. None has an id, so
the same picture can appear twice in the document.
"""
