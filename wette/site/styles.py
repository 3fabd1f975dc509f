"""The style sheets: that of the first frame, and that of the pages."""

from wette.site import node
from wette.site.assets import STATIC
from wette.site.files import Files, read_folder


def styles() -> Files:
    sources = read_folder(STATIC / "css")
    return node.cached("styles", sources, lambda: node.tool("styles", ["first.css", "pages.css"]))
