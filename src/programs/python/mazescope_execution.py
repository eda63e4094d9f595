"""One run of a program on one maze, and how it ended. See `Ending` in protocol/task.ts."""

import reprlib
import traceback
from collections.abc import Iterable
from types import ModuleType
from typing import cast

from mazescope_maze import GivenMaze, Maze, work_done
from mazescope_project import Project
from mazescope_tracer import Tracer


def answer_of(value: object) -> object:
    if value is None:
        return None
    try:
        cells = [(x, y) for x, y in cast(Iterable[tuple[int, int]], value)]
        if not isinstance(value, set | dict) and all(
            type(x) is type(y) is int and abs(x) + abs(y) < 1e9 for x, y in cells
        ):
            return cells
    except (TypeError, ValueError):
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


class Execution:
    def __init__(self, project: Project, kind: str, given: GivenMaze, tracer: Tracer) -> None:
        self.project, self.kind, self.tracer = project, kind, tracer
        self.maze = Maze(
            given, kind != "generate", lambda entry: tracer.write(entry) if tracer.is_recording else None
        )
        self.outcome: dict[str, object] = {"answer": None}

    def run(self, main: ModuleType) -> None:
        exec(self.project.code_of(self.project.entry), vars(main))
        if self.kind != "script":
            self.outcome["answer"] = answer_of(getattr(main, self.kind)(self.maze))

    def fail(self, error: BaseException) -> None:
        self.outcome["error"] = failure_of(error, self.project.offsets)
        if isinstance(error, RecursionError):
            self.tracer.stop = "depth" if self.tracer.is_too_deep else "stack"
        elif isinstance(error, MemoryError):
            self.tracer.stop = "megabytes"

    def finish(self) -> dict[str, object]:
        """Sends the rest of the log, and returns the ending."""
        tracer = self.tracer
        tracer.finish()
        stop = None if tracer.stop == "idle" else tracer.stop
        return {"lines": tracer.lines, "stop": stop, **self.outcome, **work_done(self.maze)}
