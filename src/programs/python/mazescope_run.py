"""Runs a task as `python3` would, but in the page, and reports how each run ended. See protocol/task.ts."""

import atexit
import json
from collections.abc import Callable

from mazescope_execution import Execution
from mazescope_frames import Frames
from mazescope_maze import GivenMaze
from mazescope_project import Project, Source
from mazescope_stand_ins import Window
from mazescope_surroundings import Setting, Terminal, surroundings
from mazescope_tracer import Send, Stopped, Tracer


class Task(Setting):
    sources: list[Source]
    entry: str | None
    mazes: list[GivenMaze]
    limits: dict[str, int]


def run_once(
    task: Task, project: Project, kind: str, given: GivenMaze, terminal: Terminal, tracer: Tracer
) -> dict[str, object]:
    execution = Execution(project, kind, given, tracer)
    window = Window(Frames(tracer, project.instrumenter.variable_scopes), project.names)
    with surroundings(project, task, terminal, tracer, window) as main:
        try:
            execution.run(main)
            atexit._run_exitfuncs()
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                tracer.write(("print", f"{leaving.code}\n"))
        except Stopped:
            pass
        except BaseException as error:
            execution.fail(error)
    stood_in = {"used": window.used, "asked": window.asked, "pressed": window.pressed}
    return {**execution.finish(), "lacksInput": terminal.lacks_input(), "stoodIn": stood_in}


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
