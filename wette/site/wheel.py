"""Hatch's build hook: puts the built parts into the wheel, so that its users need no Node.js."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    """The Hatch build hook that builds the site's files into the wheel, as wette/site/built."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Builds the site's files, and adds them to the wheel through Hatch's `build_data`.

        `version` is the kind of wheel. An "editable" one gets nothing.
        """
        if version == "editable":  # A checkout builds the parts itself, whenever they are needed.
            return
        sys.path.insert(0, self.root)
        from wette.site.build import build
        from wette.site.files import write_folder

        self.folder = TemporaryDirectory()
        write_folder(Path(self.folder.name), build())
        build_data["force_include"][self.folder.name] = "wette/site/built"
