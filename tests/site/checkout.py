"""Copies the checkout as it is now, for tests that build or install it."""

import shutil

from wette.site.node import ROOT

SOURCES = ("wette", "static")


def copy_checkout(folder, *, with_packages):
    """Fills and returns the folder. `with_packages` adds node_modules and the build's cache."""
    for name in SOURCES:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, folder)
    if with_packages:
        shutil.copytree(ROOT / "node_modules", folder / "node_modules", symlinks=True)
        shutil.copytree(ROOT / "build" / "cache", folder / "build" / "cache")
    return folder
