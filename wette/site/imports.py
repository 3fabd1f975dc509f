"""Reads the game's imports, to tell which library modules to send and which to snapshot."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

ENTRY = "wette.browser.main"


@dataclass(frozen=True)
class Needs:
    """Some of our modules, and the names that they import from elsewhere."""

    modules: frozenset[str]
    library: frozenset[str]


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def needs(sources: Mapping[str, str]) -> tuple[Needs, Needs]:
    """What the start needs, which is all that importing the entry imports; and what all needs."""
    trees = {module_name(path): (ast.parse(text, path), path) for path, text in sources.items()}
    core: set[str] = set()
    waiting = list(_with_parents(ENTRY))
    while waiting:
        name = waiting.pop()
        if name in trees and name not in core:
            core.add(name)
            waiting += _imports(*trees[name], in_functions=False)

    def of(modules: Iterable[str]) -> Needs:
        names = {name for module in modules for name in _imports(*trees[module], in_functions=True)}
        library = (name for name in names if name.split(".")[0] != "wette")
        return Needs(frozenset(modules), frozenset(library))

    return of(core), of(trees)


def _imports(node: ast.AST, path: str, *, in_functions: bool) -> Iterator[str]:
    """Every imported name that could be a module."""
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.Import(names=aliases):
            for alias in aliases:
                yield from _with_parents(alias.name)
        case ast.ImportFrom(module=module, names=aliases, level=level):
            package = path.split("/")[:-level] if level else []
            for alias in aliases:
                yield from _with_parents(".".join(filter(None, [*package, module, alias.name])))
        case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
            children = node.orelse
        case ast.FunctionDef() | ast.AsyncFunctionDef() if not in_functions:
            return
        case ast.expr():
            return
    for child in children:
        yield from _imports(child, path, in_functions=in_functions)


def _with_parents(name: str) -> Iterator[str]:
    parts = name.split(".")
    return (".".join(parts[: end + 1]) for end in range(len(parts)))
