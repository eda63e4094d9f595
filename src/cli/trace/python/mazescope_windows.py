"""Counts a program's calls into real windows, so that frames which only draw can be left out of the log."""

import ast
from types import ModuleType

from mazescope_frames import Frames
from mazescope_instrument import Instrumenter, hook
from mazescope_real_tracer import RealTracer
from mazescope_stand_ins import LIBRARIES

# A window of these libraries can be closed while the program is still at work.
INTERACTIVE = {"tkinter", "pygame", "turtle"}


class StrokeInstrumenter(Instrumenter):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        visited = super().visit_Call(node)
        if self.draws and isinstance(node.func, ast.Attribute):
            node.func.value = hook("stroke", node.func.value)
        return visited


class Strokes:
    def __init__(self, tracer: RealTracer, frames: Frames) -> None:
        self.tracer, self.frames = tracer, frames
        self.libraries: dict[object, set[str]] = {}
        self.has_window = False

    def count(self, owner: object) -> object:
        """Hears of `owner` in each `owner.method()`, and returns it."""
        key = owner if type(owner) is ModuleType else type(owner)
        if key not in self.libraries:
            names = (
                [key.__name__]
                if isinstance(key, ModuleType)
                else [each.__module__ for each in type(owner).__mro__]
            )
            self.libraries[key] = {str(name).partition(".")[0] for name in names} & set(LIBRARIES)
            if not self.has_window and self.libraries[key] & INTERACTIVE:
                self.has_window = True
                self.tracer.send("window", "")
        # With threads, a stretch of the log may hold the lines of another.
        if self.libraries[key] and not self.tracer.has_threads:
            self.frames.strokes += 1
        return owner
