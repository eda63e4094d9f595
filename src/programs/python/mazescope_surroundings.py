"""What a program finds around it: files, streams and a standard library, as `python3` would give them."""

import asyncio
import atexit
import builtins
import functools
import io
import os
import random
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Coroutine, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Protocol, TypedDict, cast

from mazescope_instrument import hook_name
from mazescope_library import watch_library
from mazescope_project import Project, enter
from mazescope_stand_ins import Window
from mazescope_tracer import Tracer

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

Names = MutableMapping[str, object]

STREAMS = ("stdin", "stdout", "stderr")
# These modules are loaded before any program is, and keep state. Each program imports its own copy.
STATEFUL_MODULES = ("logging",)


class Setting(TypedDict):
    """What a program is given besides its sources."""

    files: dict[str, str]
    arguments: list[str]
    seed: str


class Terminal(Protocol):
    """The other end of the standard streams. It cannot call Python, so its output is fetched."""

    def take_output(self) -> str: ...
    def lacks_input(self) -> bool: ...


class Output(io.FileIO):
    """A real file, which tells the tracer at once what is written to it."""

    def __init__(self, descriptor: int, on_write: Callable[[], None]) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self.on_write = on_write

    def write(self, data: "ReadableBuffer", /) -> int:
        count = super().write(data)
        self.on_write()
        return count


async def sleep_not(_: float, result: object = None) -> object:
    return result


def run_to_end(coroutine: Coroutine[object, None, object]) -> object:
    """Stands in for `asyncio.run`, for a program that is asynchronous only in order to sleep."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise NotImplementedError("tasks that wait for each other cannot run here")


def cache_in_python() -> object:
    """The wrapper of `functools.cache` as written in Python. The one in C uses the browser's short stack."""
    accelerator, sys.modules["_functools"] = sys.modules["_functools"], ModuleType("_functools")
    sys.modules["_functools"].__dict__["reduce"] = functools.reduce
    plain = ModuleType("functools")
    assert functools.__spec__ and functools.__spec__.loader
    functools.__spec__.loader.exec_module(plain)
    sys.modules["_functools"] = accelerator
    return vars(plain)["_lru_cache_wrapper"]


functools.__dict__["_lru_cache_wrapper"] = cache_in_python()


@functools.cache
def fresh_state() -> list[tuple[Names, dict[str, object]]]:
    """The names in every module, the list of modules and the environment, before any program has run."""
    modules = [vars(module) for module in sys.modules.values() if type(module) is ModuleType]
    return [(names, dict(names)) for names in cast(list[Names], [*modules, sys.modules, os.environ])]


@contextmanager
def restored_modules() -> Iterator[None]:
    """Takes back whatever a program does to the interpreter, which the next one will use."""
    state = fresh_state()
    sys.path = list(sys.path)
    for name in [name for name in sys.modules if name.partition(".")[0] in STATEFUL_MODULES]:
        del sys.modules[name]
    try:
        with warnings.catch_warnings():
            yield
    finally:
        for names, values in state:
            names.update(values)
            for name in names.keys() - values.keys() if len(names) > len(values) else ():
                del names[name]


@contextmanager
def standard_streams(terminal: Terminal, tracer: Tracer) -> Iterator[None]:
    """Opens the three file descriptors anew, since an earlier program may have closed them."""

    def take_output() -> None:
        if text := terminal.take_output():
            tracer.print(text)

    for descriptor, name in enumerate(STREAMS):
        with suppress(OSError):
            os.close(descriptor)
        os.open(f"/dev/{name}", os.O_WRONLY if descriptor else os.O_RDONLY)
        file = Output(descriptor, take_output) if descriptor else open(0, "rb", closefd=False)
        stream = io.TextIOWrapper(file, "utf-8", write_through=True)
        sys.__dict__.update({name: stream, f"__{name}__": stream})
    try:
        yield
    finally:
        for stream in (sys.stdout, sys.stderr):
            with suppress(Exception):
                stream.flush()
        take_output()


@contextmanager
def own_folder() -> Iterator[Path]:
    before = os.getcwd()
    with tempfile.TemporaryDirectory() as folder:
        try:
            yield Path(folder)
        finally:
            os.chdir(before)


@contextmanager
def surroundings(
    project: Project, setting: Setting, terminal: Terminal, tracer: Tracer, window: Window
) -> Iterator[ModuleType]:
    """Gives the program its own files, streams and main module."""
    with (
        restored_modules(),
        standard_streams(terminal, tracer),
        own_folder() as folder,
    ):
        sys.__dict__["meta_path"] = [window, *sys.meta_path]
        main = enter(project, setting["files"], folder, tracer.objects.own_modules)
        watch_library(tracer)
        builtins.__dict__[hook_name("stretch")] = window.frames.stretch
        sys.argv = [Path(project.entry).name, *setting["arguments"]]
        # Sleeping takes no time, since the timeline sets the pace.
        time.__dict__["sleep"] = float
        # A program clears the terminal with a command, and there are no commands here.
        os.__dict__["system"] = len
        asyncio.__dict__.update(sleep=sleep_not, run=run_to_end)
        random.seed(setting["seed"])
        atexit._clear()
        yield main
