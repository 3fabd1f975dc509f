"""Lists what a module imports. The build uses this on the game and, in Pyodide, on the library."""

from collections.abc import Iterator
from modulefinder import ModuleFinder
from types import CodeType


def imports(code: CodeType) -> Iterator[str]:
    """Yields each name that a compiled module imports, also inside its functions.

    `from a import b` yields both `a` and `a.b`, since `b` may be a module. Imports are not
    followed: a whole run of ModuleFinder would reach most of the standard library.
    """
    for kind, details in ModuleFinder().scan_opcodes(code):
        if kind != "store":
            *level, members, name = details
            package = code.co_filename.split("/")[: -level[0]] if level else []
            module = ".".join(filter(None, [*package, name]))
            yield from (module, *(f"{module}.{member}" for member in members or ()))
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports(constant)
