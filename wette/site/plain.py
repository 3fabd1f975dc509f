"""Sets up the plain app, which is the checkout itself. `make plain` runs this module."""

from wette.site import node
from wette.site.archives import dependency_sources, game_files
from wette.site.catalogues import compile_catalogues

# pyscript.toml and index.html name this file.
ARCHIVE = node.ROOT / "build" / "game.zip"

if __name__ == "__main__":
    node.install_packages()
    compile_catalogues()
    node.write_zip(ARCHIVE, game_files() | dependency_sources())
    print("Serve this folder to play, for example with: python3 -m http.server --bind 127.0.0.1")
