"""The yardstick: an empty page on stock PyScript and Pyodide, at the versions that Wette pins."""

from wette.site.node import ROOT

PAGE = """<!doctype html>
<meta charset="utf-8">
<title>Empty</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>{body}
<script type="py" config='{{"interpreter": "./pyodide/pyodide.mjs"}}'>
from pyscript import document
{python}
document.documentElement.toggleAttribute("data-ready", True)
</script>
"""
# The least that answers a tap from Python: one button, whose label counts its taps.
BUTTON = {
    "body": """<meta name="viewport" content="width=device-width">
<div id="app"><button data-action="count" style="width: 20em; height: 4em">0</button></div>""",
    "python": """from pyscript import when
@when("click", "button")
def count(event):
    event.target.textContent = int(event.target.textContent) + 1""",
}


def stock_site(body="", python=""):
    """Returns the files of the empty page, with this HTML and this Python added to it."""
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {"index.html": PAGE.format(body=body, python=python).encode()} | {
        f"{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in (ROOT / "node_modules" / folder).iterdir()
        if path.is_file() and path.suffix not in (".map", ".ts")
    }
