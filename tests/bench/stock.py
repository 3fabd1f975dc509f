"""The yardstick: an empty PyScript page, from the same packages as they are published."""

from wette.site.node import ROOT

PAGE = b"""<!doctype html>
<meta charset="utf-8">
<title>Empty</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
  from pyscript import document
  document.documentElement.toggleAttribute("data-ready", True)
</script>
"""


def stock_site():
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {"index.html": PAGE} | {
        f"{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in (ROOT / "node_modules" / folder).iterdir()
        if path.is_file() and path.suffix not in (".map", ".ts")
    }
