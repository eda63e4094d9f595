"""Runs a task as `python3` would, and reports how each run ended. See protocol/task.ts."""

import ast
import atexit
import json
import reprlib
import traceback
from collections.abc import Callable, Iterable
from types import CodeType
from typing import NotRequired, TypedDict, cast

from mazescope_instrument import Instrumenter, entries_of
from mazescope_maze import GivenMaze, Maze, work_done
from mazescope_surroundings import FILE_NAME, Terminal, surroundings
from mazescope_tracer import Send, Stopped, Tracer


class Program(TypedDict):
    source: str
    files: dict[str, str]
    entry: NotRequired[str]


class Task(TypedDict):
    program: Program
    mazes: list[GivenMaze]
    seed: str
    limits: dict[str, int]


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
    text = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
    lacks = error.name if isinstance(error, ModuleNotFoundError) else None
    return {"text": text.removesuffix(": "), "line": line or 1, "lacks": lacks}


def run_once(
    task: Task, code: CodeType, kind: str, given: GivenMaze, terminal: Terminal, tracer: Tracer
) -> dict[str, object]:
    maze = Maze(given, kind != "generate", lambda entry: tracer.write(entry) if tracer.is_recording else None)
    ending: dict[str, object] = {"answer": None}
    with surroundings(task["program"]["files"], task["seed"], terminal, tracer) as main:
        try:
            exec(code, vars(main))
            if kind != "script":
                ending["answer"] = answer_of(getattr(main, kind)(maze))
            atexit._run_exitfuncs()
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                tracer.write(("print", f"{leaving.code}\n"))
        except Stopped:
            pass
        except BaseException as error:
            ending["error"] = failure_of(error)
            if isinstance(error, RecursionError):
                tracer.stop = "depth" if tracer.is_too_deep else "stack"
            elif isinstance(error, MemoryError):
                tracer.stop = "megabytes"
    tracer.finish()
    ending["lacksInput"] = terminal.lacks_input()
    return {**ending, **work_done(maze), "lines": tracer.lines, "stop": tracer.stop}


def run(task_json: str, send: Send, open_terminal: Callable[[], Terminal]) -> None:
    task: Task = json.loads(task_json)
    instrumenter = Instrumenter()
    try:
        tree = ast.parse(task["program"]["source"], FILE_NAME)
        entries = entries_of(tree)
        code = compile(instrumenter.visit(tree), FILE_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        ending = {"error": failure_of(error), "answer": None, "lines": 0, "lookedAt": 0, "carved": []}
        send("ending", json.dumps(ending))
        return
    kinds = sorted(entries, key=lambda name: name != task["program"].get("entry")) or ["script"]
    send("kinds", " ".join(kinds))
    for given in task["mazes"][: None if entries else 1]:
        tracer = Tracer(send, task["limits"])
        if tracer.is_recording:
            tracer.write(("program", instrumenter.scope_names, list(instrumenter.variables)))
        ending = run_once(task, code, kinds[0], given, open_terminal(), tracer)
        send("ending", json.dumps(ending))
        # Stop after the first endless run, since each further one would take its full time.
        if ending["stop"]:
            return
