"""Runs a task as `python3` would, and reports how each run ended. See protocol/task.ts."""

import atexit
import json
import reprlib
import traceback
from collections.abc import Callable, Iterable
from typing import NotRequired, cast

from mazescope_frames import Frames
from mazescope_maze import GivenMaze, Maze, work_done
from mazescope_project import Project, Source
from mazescope_stand_ins import Window
from mazescope_surroundings import Setting, Terminal, surroundings
from mazescope_tracer import Send, Stopped, Tracer


class Task(Setting):
    sources: list[Source]
    entry: NotRequired[str]
    mazes: list[GivenMaze]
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


def failure_of(error: BaseException, offsets: dict[str, int]) -> dict[str, object]:
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    line = next((offsets[path] + (line or 1) for path, line in reversed(places) if path in offsets), 1)
    text = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
    lacks = error.name if isinstance(error, ModuleNotFoundError) else None
    return {"text": text.removesuffix(": "), "line": line, "lacks": lacks}


def run_once(
    task: Task, project: Project, kind: str, given: GivenMaze, terminal: Terminal, tracer: Tracer
) -> dict[str, object]:
    maze = Maze(given, kind != "generate", lambda entry: tracer.write(entry) if tracer.is_recording else None)
    ending: dict[str, object] = {"answer": None}
    window = Window(Frames(tracer, [scope for _, scope, *_ in project.instrumenter.variables]), project.names)
    with surroundings(project, task, terminal, tracer, window) as main:
        try:
            exec(project.code_of(project.entry), vars(main))
            if kind != "script":
                ending["answer"] = answer_of(getattr(main, kind)(maze))
            atexit._run_exitfuncs()
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                tracer.write(("print", f"{leaving.code}\n"))
        except Stopped:
            pass
        except BaseException as error:
            ending["error"] = failure_of(error, project.offsets)
            if isinstance(error, RecursionError):
                tracer.stop = "depth" if tracer.is_too_deep else "stack"
            elif isinstance(error, MemoryError):
                tracer.stop = "megabytes"
    tracer.finish()
    ending["lacksInput"] = terminal.lacks_input()
    ending["stoodIn"] = {"used": window.used, "asked": window.asked, "pressed": window.pressed}
    stop = None if tracer.stop == "idle" else tracer.stop
    return {**ending, **work_done(maze), "lines": tracer.lines, "stop": stop}


def run(task_json: str, send: Send, open_terminal: Callable[[], Terminal]) -> None:
    task: Task = json.loads(task_json)
    project = Project(task["sources"])
    entries, instrumenter = project.entries, project.instrumenter
    kinds = sorted(entries, key=lambda name: name != task.get("entry")) or ["script"]
    send("kinds", " ".join(kinds))
    for given in task["mazes"][: None if entries else 1]:
        tracer = Tracer(send, task["limits"], project.draws)
        if tracer.is_recording:
            tracer.write(("program", instrumenter.scope_names, list(instrumenter.variables)))
        ending = run_once(task, project, kinds[0], given, open_terminal(), tracer)
        send("ending", json.dumps(ending))
        # Stop after the first endless run, since each further one would take its full time.
        if ending["stop"]:
            return
