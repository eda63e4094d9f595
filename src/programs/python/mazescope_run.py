"""Runs a task as `python3` would, and reports how each run ended. See protocol/task.ts."""

import ast
import asyncio
import bisect
import builtins
import heapq
import io
import json
import os
import random
import reprlib
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Coroutine, Generator, Iterable
from contextlib import chdir, contextmanager
from pathlib import Path
from types import CodeType, ModuleType
from typing import TypedDict, cast

from mazescope_instrument import Instrumenter, kind_of
from mazescope_maze import GivenMaze, Maze, work_done
from mazescope_objects import Known
from mazescope_tracer import Send, Stopped, Tracer

FILE_NAME = "program.py"
RESTORED = (asyncio, builtins, sys, time, os, heapq, bisect, random)


class Program(TypedDict):
    source: str
    input: str
    files: dict[str, str]


class Task(TypedDict):
    program: Program
    mazes: list[GivenMaze]
    seed: str
    limits: dict[str, int]


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer

    def write(self, text: str, /) -> int:
        self.tracer.print(text)
        return len(text)


def watch(tracer: Tracer, module: ModuleType, names: str, check: Callable[[Known], None]) -> None:
    """For functions that change the list that they are given."""

    def watched(function: Callable[..., object]) -> Callable[..., object]:
        def call_and_check(target: object, *arguments: object, **named: object) -> object:
            result = function(target, *arguments, **named)
            if known := tracer.watched(target):
                tracer.unseen(check, known)
            return result

        return call_and_check

    for name in names.split():
        setattr(module, name, watched(getattr(module, name)))


async def sleep_not(_: float, result: object = None) -> object:
    return result


def run_to_end(coroutine: Coroutine[object, None, object]) -> object:
    """Enough for a program that is asynchronous only in order to sleep."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise RuntimeError("tasks that wait for each other cannot run here")


@contextmanager
def surroundings(task: Task, tracer: Tracer) -> Generator[ModuleType]:
    """Gives the program its own files, streams and main module, and takes back whatever it changes."""
    before = [(vars(module), dict(vars(module))) for module in RESTORED]
    modules = dict(sys.modules)
    main = sys.modules["__main__"] = ModuleType("__main__")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, text in task["program"]["files"].items():
            Path(name).write_text(text, newline="")
        main.__file__ = str(Path(FILE_NAME).absolute())
        tracer.install()
        sys.__dict__.update(
            stdin=io.StringIO(task["program"]["input"]),
            stdout=Output(tracer),
            stderr=Output(tracer),
            argv=[FILE_NAME, *task["program"]["files"]],
            setrecursionlimit=tracer.set_most_depth,
            getrecursionlimit=lambda: tracer.most_depth,
        )
        # The timeline sets the pace.
        time.__dict__["sleep"] = float
        asyncio.__dict__.update(sleep=sleep_not, run=run_to_end)
        watch(tracer, heapq, "heappush heappop heapreplace heappushpop", tracer.objects.check_heap)
        for module, names in ((heapq, "heapify"), (bisect, "insort"), (random, "shuffle")):
            watch(tracer, module, names, tracer.objects.check_all)
        random.seed(task["seed"])
        tracer.set_most_depth(tracer.most_depth)
        try:
            yield main
        finally:
            for names, values in before:
                names.update(values)
            for name in [name for name in sys.modules if name not in modules]:
                del sys.modules[name]
            sys.modules.update(modules)


def answer_of(value: object) -> object:
    if value is None:
        return None
    try:
        cells = [(x, y) for x, y in cast(Iterable[tuple[int, int]], value)]
        if not isinstance(value, set | dict) and all(
            type(x) is type(y) is int and abs(x) + abs(y) < 1e9 for x, y in cells
        ):
            return cells
    except TypeError, ValueError:
        pass
    return reprlib.repr(cast(object, value))


def failure_of(error: BaseException) -> dict[str, object]:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE_NAME
    ]
    line = error.lineno if isinstance(error, SyntaxError) and not lines else lines[-1] if lines else 1
    text = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}".removesuffix(
        ": "
    )
    lacks = error.name if isinstance(error, ModuleNotFoundError) else None
    stop = (
        "depth"
        if isinstance(error, RecursionError)
        else "megabytes"
        if isinstance(error, MemoryError)
        else None
    )
    return {"error": {"text": text, "line": line or 1, "lacks": lacks}, "stop": stop}


def run_once(task: Task, code: CodeType, kind: str, given: GivenMaze, tracer: Tracer) -> dict[str, object]:
    maze = Maze(given, kind != "generate", lambda entry: tracer.write(entry) if tracer.is_recording else None)
    ending: dict[str, object] = {"answer": None}
    with surroundings(task, tracer) as main:
        try:
            exec(code, vars(main))
            if kind != "script":
                ending["answer"] = answer_of(getattr(main, kind)(maze))
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                tracer.write(("print", f"{leaving.code}\n"))
        except Stopped:
            pass
        except BaseException as error:
            ending |= failure_of(error)
            tracer.stop = cast(str | None, ending["stop"])
        tracer.finish()
    return {**ending, **work_done(maze), "lines": tracer.lines, "stop": tracer.stop}


def run(task_json: str, send: Send) -> None:
    task: Task = json.loads(task_json)
    instrumenter = Instrumenter()
    try:
        tree = ast.parse(task["program"]["source"], FILE_NAME)
        kind = kind_of(tree)
        code = compile(instrumenter.visit(tree), FILE_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        send(
            "ending",
            json.dumps({**failure_of(error), "answer": None, "lines": 0, "lookedAt": 0, "carved": []}),
        )
        return
    send("kind", kind)
    for given in task["mazes"][: 1 if kind == "script" else None]:
        tracer = Tracer(send, task["limits"])
        if tracer.is_recording:
            tracer.write(("program", instrumenter.scope_names, list(instrumenter.variables)))
        ending = run_once(task, code, kind, given, tracer)
        send("ending", json.dumps(ending))
        # One endless run is enough to report, and each would take its full time.
        if ending["stop"]:
            return
