"""A program's own files: they are instrumented as they are imported, and found wherever it looks for them."""

import ast
import builtins
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path, PureWindowsPath
from types import CodeType, ModuleType
from typing import TypedDict, cast

from mazescope_instrument import Instrumenter, entries_of, names_in
from mazescope_stand_ins import mentions_window


class Source(TypedDict):
    path: str
    text: str
    offset: int


class Project:
    """The instrumented code of every source. The first source is the entry."""

    def __init__(self, sources: list[Source], instrumenter: type[Instrumenter] = Instrumenter) -> None:
        self.entry, self.text = sources[0]["path"], sources[0]["text"]
        self.offsets: dict[str, int] = {}
        self.draws = any(mentions_window(source["text"]) for source in sources)
        self.instrumenter = instrumenter(self.draws)
        self.entries: list[str] = []
        self.names: set[str] = set()
        # A file that cannot be compiled is a fault only if it is run.
        self.compiled: dict[str, CodeType | Exception] = {}
        for source in sources:
            self.add(source)

    def add(self, source: Source) -> None:
        self.offsets[source["path"]] = source["offset"]
        try:
            self.compiled[source["path"]] = self.compile(source)
        except (SyntaxError, ValueError, RecursionError) as error:
            self.compiled[source["path"]] = error

    def compile(self, source: Source) -> CodeType:
        tree = ast.parse(source["text"], source["path"])
        self.names |= names_in(tree)
        if source["path"] == self.entry:
            self.entries = entries_of(tree)
        tree = self.instrumenter.instrument(tree, source["offset"])
        return compile(tree, source["path"], "exec", dont_inherit=True)

    def code_of(self, path: str) -> CodeType:
        code = self.compiled[path]
        if isinstance(code, Exception):
            raise code
        return code


class OwnLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, code: Callable[[], CodeType]) -> None:
        super().__init__(name, path)
        self.code = code

    def get_code(self, fullname: str) -> CodeType:
        return self.code()


class OwnFinder:
    """Gives the instrumented code in place of each of the project's modules, and notes their names."""

    def __init__(self, project: Project, path_of: Callable[[str], str | None], own_modules: set[str]) -> None:
        """`path_of` gives a file's path in the project, or None if the file is not the program's own."""
        self.project, self.path_of, self.own_modules = project, path_of, own_modules

    def find_spec(self, name: str, folders: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, folders)
        path = self.path_of(os.path.abspath(spec.origin)) if spec and spec.origin else None
        if not spec or not spec.origin or not path:
            return None
        self.own_modules.add(name)
        spec.loader = OwnLoader(name, spec.origin, lambda: self.project.code_of(path))
        return spec


def enter(project: Project, files: dict[str, str], root: Path, own_modules: set[str]) -> ModuleType:
    """Lays the files out under `root`, goes to the entry's folder, and returns the main module."""
    entry = root / project.entry
    for path, text in {project.entry: project.text, **files}.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, newline="")
    os.chdir(entry.parent)
    sys.path[:0] = [str(entry.parent), str(root)]
    paths = {str(root / path): path for path in project.compiled}
    find_by_name({PureWindowsPath(path).name: root / path for path in files})
    main = main_module(entry, OwnFinder(project, paths.get, own_modules))
    main.__package__ = ".".join(Path(project.entry).parent.parts) or None
    return main


def main_module(entry: Path, finder: OwnFinder) -> ModuleType:
    """Makes the module that the entry runs in, and has its imports go through the finder."""
    sys.__dict__["meta_path"] = [finder, *sys.meta_path]
    # A module of the project comes before one of that name in the standard library, even if that is loaded.
    for sibling in entry.parent.glob("*.py"):
        sys.modules.pop(sibling.stem, None)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = str(entry)
    return main


def find_by_name(paths: dict[str, Path]) -> None:
    """A path is often one of its author's machine. A file that is not there is found by its name."""
    plain_open = cast(Callable[..., object], io.open)

    def open_anywhere(file: object, mode: str = "r", *rest: object, **named: object) -> object:
        if isinstance(file, str | Path) and "r" in mode and not os.path.exists(file):
            file = paths.get(PureWindowsPath(file).name, file)
        return plain_open(file, mode, *rest, **named)

    builtins.__dict__["open"] = io.__dict__["open"] = open_anywhere
