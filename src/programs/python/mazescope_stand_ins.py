"""Silent stand-ins for the libraries that open a window. See also javascript/stand-ins.ts.

A stand-in has every attribute, takes every call and does nothing. It notes when a real answer is needed.
"""

import builtins
import heapq
import itertools
import opcode
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

from mazescope_frames import Frames

LIBRARIES = ("tkinter", "pygame", "turtle", "matplotlib", "PIL", "colorama")
# Nobody is at the keys or the mouse, so "no" and "none" are true answers about those.
ABSENT_USER = re.compile(r"\.(event|key|mouse)\.")
# What a constructor makes is there, whatever it is.
MADE = re.compile(r"\.([A-Z]\w*|set_mode)\(\)$")
MAIN_LOOPS = ("mainloop", "done", "exitonclick")
TIMERS = ("after", "after_idle", "ontimer")
PAUSES = ("tick", "flip", "update", "get", "poll", "wait", "delay", "pause")
# The buttons that are pressed once the program waits, in this order. JavaScript has the same.
BUTTONS = (r"generat|creat|build|\bstart|\brun|begin", r"solv|find|search")
FRAME_MS = 17
# A size that a stand-in is asked for is made up, so that the run can go on and be watched.
PIXELS, COUNT = 400, 10

Callback = Callable[..., object]


def mentions_window(source: str) -> bool:
    return re.search(rf"\b({'|'.join(LIBRARIES)})\b", source) is not None


class Window:
    """What all the stand-ins of one run share. It is also the finder and the loader of their modules."""

    def __init__(self, frames: Frames, names: set[str]) -> None:
        self.frames, self.names = frames, names
        self.used: list[str] = []
        self.asked: str | None = None
        self.pressed: list[str] = []
        self.timers: list[tuple[float, int, Callback, Sequence[object]]] = []
        self.buttons: list[tuple[str, Callback]] = []
        self.numbers = itertools.count(1)
        self.now = 0.0
        Base.window = self

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        library = name.partition(".")[0]
        if library not in LIBRARIES:
            return None
        self.used += [] if library in self.used else [library]
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        def member(name: str) -> object:
            if name == "__all__":
                # A star brings every name that the program uses and does not have yet.
                known = sys._getframe(1).f_globals.keys() | vars(builtins).keys()  # pyright: ignore[reportPrivateUsage]
                return [each for each in self.names - known if not each.startswith("_")]
            return vars(module).setdefault(name, self.member(module.__name__, name))

        vars(module)["__getattr__"] = member

    def member(self, owner: str, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (Exception,), {}) if name.endswith("Error") else stand_in(f"{owner}.{name}")

    def ask(self, path: str) -> None:
        if not ABSENT_USER.search(path):
            self.asked = self.asked or path

    def call(self, path: str, given: Sequence[object], named: dict[str, object]) -> object:
        self.frames.strokes += 1
        name = path.rpartition(".")[2]
        if name in TIMERS:
            return self.later([*given, *named.values()])
        if name == "after_cancel":
            self.timers = sorted(timer for timer in self.timers if timer[1] not in given)
        elif name in MAIN_LOOPS:
            self.run()
        elif name in PAUSES:
            self.frames.pause()
        elif name == "Button" and callable(command := named.get("command")):
            self.buttons.append((str(named.get("text", "")), command))
        if name in ("tick", "get_ticks"):
            return FRAME_MS * (1 if name == "tick" else self.frames.count)
        return stand_in(f"{path}()")

    def later(self, given: list[object]) -> int:
        delay = next((each for each in given if isinstance(each, int | float)), 0)
        number = next(self.numbers)
        for at, each in enumerate(given):
            if callable(each):
                heapq.heappush(self.timers, (self.now + delay, number, each, given[2:] if at == 1 else ()))
                break
        return number

    def run(self) -> None:
        """Runs the timers until nothing changes, and again after each button that begins something."""
        self.run_timers()
        for pattern in BUTTONS:
            for label, command in [each for each in self.buttons if re.search(pattern, each[0], re.I)][:1]:
                self.buttons.remove((label, command))
                self.pressed.append(label)
                self.frames.wake()
                command()
                self.run_timers()

    def run_timers(self) -> None:
        while self.timers and not self.frames.is_idle():
            self.now, _, callback, given = heapq.heappop(self.timers)
            callback(*given)


class Base:
    """What a program's own class gets when it extends a stand-in."""

    window: Window

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> object:
        return Base.window.member(type(self).__name__, name)

    def __getitem__(self, key: object) -> object:
        return stand_in(f"{type(self).__name__}[]")

    def __setitem__(self, key: object, value: object) -> None:
        pass


class StandIn(Base):
    path_: str

    def __getattr__(self, name: str) -> object:
        return vars(self).setdefault(name, Base.window.member(self.path_, name))

    def __call__(self, *given: object, **named: object) -> object:
        return Base.window.call(self.path_, given, named)

    def __mro_entries__(self, bases: Sequence[object]) -> tuple[type, ...]:
        return (Base,) if next(each for each in bases if type(each) is StandIn) is self else ()

    def __getitem__(self, key: object) -> object:
        return self

    def __enter__(self) -> object:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def __repr__(self) -> str:
        return ""

    def __format__(self, _: str) -> str:
        return ""

    def __hash__(self) -> int:
        return hash(self.path_)

    def __iter__(self) -> Iterator[object]:
        # `figure, axes = subplots()` gets as many parts as it unpacks.
        caller = sys._getframe(1)  # pyright: ignore[reportPrivateUsage]
        operation, count = caller.f_code.co_code[caller.f_lasti :][:2]
        if opcode.opname[operation] == "UNPACK_SEQUENCE":
            return iter([stand_in(f"{self.path_}[{at}]") for at in range(count)])
        Base.window.ask(self.path_)
        return iter(())

    def __bool__(self) -> bool:
        is_made = MADE.search(self.path_) is not None
        if not is_made:
            Base.window.ask(self.path_)
        return is_made


def stand_in(path: str) -> StandIn:
    made = StandIn()
    made.path_ = path[-80:]
    return made


def answering(answer: Callable[[str], object]) -> Callable[..., object]:
    def method(self: StandIn, *_: object) -> object:
        Base.window.ask(self.path_)
        return answer(self.path_)

    return method


def size_for(path: str) -> int:
    return PIXELS if re.search("width|height", path, re.I) else COUNT


def combined(self: StandIn, other: object = None) -> object:
    """Sums of a stand-in are stand-ins, so that what only goes back into the drawing asks nothing."""
    return other if type(other) is str else self


ANSWERS: dict[str, Callable[[str], object]] = {
    "eq lt le gt ge contains instancecheck": lambda _: False,
    "ne": lambda _: True,
    "len": lambda _: 0,
    "index int round": size_for,
    "float": lambda path: float(size_for(path)),
}
for names, answer in ANSWERS.items():
    for name in names.split():
        setattr(StandIn, f"__{name}__", answering(answer))
for name in "add sub mul truediv floordiv mod or and neg abs".split():
    setattr(StandIn, f"__{name}__", combined)
    setattr(StandIn, f"__r{name}__", combined)
