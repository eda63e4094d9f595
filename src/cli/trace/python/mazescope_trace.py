"""Runs a program as `python3` would, and writes its log to a file. See ../task.ts."""

import atexit
import builtins
import json
import os
import signal
import sys
import traceback
from importlib.util import decode_source
from pathlib import Path
from threading import Thread
from time import sleep
from typing import TextIO, TypedDict

from mazescope_execution import Execution
from mazescope_frames import Frames
from mazescope_instrument import hook_name
from mazescope_library import watch_library
from mazescope_maze import GivenMaze
from mazescope_project import OwnFinder, Project, Source, main_module
from mazescope_real_tracer import RealTracer
from mazescope_stand_ins import mentions_window
from mazescope_windows import StrokeInstrumenter, Strokes

QUIET_SECONDS = 0.1
STANDARD_LIBRARY = Path(os.__file__).resolve().parent
INSTALLED = {"site-packages", "dist-packages"}


class Task(TypedDict):
    entry: str
    root: str
    record: str
    maze: GivenMaze
    limits: dict[str, int]


class Record:
    """The file that takes the messages. Each is written at once, so a crash loses none."""

    def __init__(self, path: str) -> None:
        self.file = open(path, "ab")
        self.process = os.getpid()

    def send(self, name: str, text: str) -> None:
        # A process that the program forks has a copy of the tracer, which must keep quiet.
        if os.getpid() == self.process:
            self.file.write(f"{name} {text}\n".encode())
            self.file.flush()


class Sources:
    """The program's own files, which are instrumented as they are imported."""

    def __init__(self, task: Task, tracer: RealTracer) -> None:
        self.root, self.tracer = Path(task["root"]), tracer
        self.offset, self.room = 0, task["limits"]["source"]
        entry = Path(task["entry"])
        self.project = Project([self.take(entry, decode_source(entry.read_bytes()))], StrokeInstrumenter)
        self.announce()

    def path_of(self, origin: str) -> str | None:
        file, project = Path(origin).resolve(), self.project
        if str(file) not in project.compiled and self.is_own(file):
            text = decode_source(file.read_bytes())
            if len(text) <= self.room:
                project.instrumenter.draws |= mentions_window(text)
                project.add(self.take(file, text))
                self.announce()
        return str(file) if str(file) in project.compiled else None

    def is_own(self, file: Path) -> bool:
        is_standard = file.is_relative_to(STANDARD_LIBRARY)
        is_installed = is_standard or not INSTALLED.isdisjoint(file.parts)
        return file.suffix == ".py" and file.is_relative_to(self.root) and not is_installed

    def take(self, file: Path, text: str) -> Source:
        self.tracer.send("source", json.dumps({"path": file.relative_to(self.root).as_posix(), "text": text}))
        source: Source = {"path": str(file), "text": text, "offset": self.offset}
        self.offset += text.count("\n") + 1
        self.room -= len(text)
        return source

    def announce(self) -> None:
        instrumenter = self.project.instrumenter
        self.tracer.draws = instrumenter.draws
        self.tracer.send(
            "names", json.dumps([("program", instrumenter.scope_names, list(instrumenter.variables))])
        )


class Echo:
    """A standard stream that also tells the tracer what is written to it."""

    def __init__(self, stream: TextIO, tracer: RealTracer) -> None:
        self._stream, self._tracer = stream, tracer

    def write(self, text: str) -> int:
        count = self._stream.write(text)
        self._tracer.print(str(text))
        return count

    def writelines(self, lines: list[str]) -> None:
        for line in lines:
            self.write(line)

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


def flush_when_quiet(tracer: RealTracer) -> None:
    """A program that waits in a window misses Ctrl-C and is killed, so its log must be written by then."""
    while True:
        lines = tracer.lines
        sleep(QUIET_SECONDS)
        if tracer.lines == lines:
            tracer.flush()


def print_traceback(error: BaseException) -> None:
    """Prints an error as Python would, without our own calls."""
    report = traceback.TracebackException.from_exception(error)
    ours = ("mazescope_", "ast.py")
    report.stack[:] = [each for each in report.stack if not Path(each.filename).name.startswith(ours)]
    print(*report.format(), sep="", end="", file=sys.__stderr__)


def trace(task_path: str, command: list[str]) -> None:
    task: Task = json.loads(Path(task_path).read_bytes())
    tracer = RealTracer(Record(task["record"]).send, task["limits"])
    sources = Sources(task, tracer)
    project = sources.project
    execution = Execution(project, [*project.entries, "script"][0], task["maze"], tracer)
    tracer.send("kind", execution.kind)

    def end() -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        tracer.send("ending", json.dumps(execution.finish()))

    # Python calls this last: after the program's threads, and its own handlers.
    atexit.register(end)
    Thread(target=flush_when_quiet, args=(tracer,), daemon=True).start()
    frames = Frames(tracer, project.instrumenter.variable_scopes)
    builtins.__dict__.update(
        {hook_name("stretch"): frames.stretch, hook_name("stroke"): Strokes(tracer, frames).count}
    )
    watch_library(tracer)
    sys.__dict__.update(argv=command, stdout=Echo(sys.stdout, tracer), stderr=Echo(sys.stderr, tracer))
    entry = Path(task["entry"])
    sys.path.insert(0, str(entry.parent))
    try:
        execution.run(main_module(entry, OwnFinder(project, sources.path_of, tracer.objects.own_modules)))
    except KeyboardInterrupt:
        execution.outcome["stop"] = "user"
    except Exception as error:
        execution.fail(error)
        print_traceback(error)
        sys.exit(1)
