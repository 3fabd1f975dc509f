"""Runs mutation tests on a copy of the engine, and prints each mutant that no test catches.

python -m tests.fuzz.mutants
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
CONFIGURATION = """
[tool.mutmut]
source_paths = ["wette"]
only_mutate = ["wette/engine/*"]
pytest_add_cli_args_test_selection = ["tests/engine"]

[tool.pytest.ini_options]
pythonpath = ["."]
addopts = "--import-mode=importlib"
"""


def remove_decorators(source):
    """Removes caches and turns properties into methods, because mutmut skips decorated code."""
    source = re.sub(r"@lru_cache.*\n", "", source)
    return re.sub(
        r"( +)@(?:cached_)?property\n +def (\w+)\(",
        r"\1\2 = property(lambda self: self.get_\2())\n\n\1def get_\2(",
        source,
    )


def mutmut(folder, *arguments):
    """Runs a mutmut command in `folder`, and returns its output."""
    command = [Path(sys.executable).with_name("mutmut"), *arguments]
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def main():
    with tempfile.TemporaryDirectory() as folder:
        for part in ("wette", "tests/engine", "tests/cases"):
            shutil.copytree(ROOT / part, Path(folder, part))
        for module in Path(folder, "wette/engine").glob("*.py"):
            module.write_text(remove_decorators(module.read_text("utf-8")), "utf-8")
        Path(folder, "pyproject.toml").write_text(CONFIGURATION)
        mutmut(folder, "run", "--max-children", "1")
        results = re.findall(r"(\S+): (.+)", mutmut(folder, "results", "--all", "true"))
        left = [name for name, result in results if result != "killed"]
        for name in left:
            print(mutmut(folder, "show", name))
        print(f"{len(results) - len(left)} of {len(results)} mutants were killed.")


if __name__ == "__main__":
    main()
