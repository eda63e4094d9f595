"""The hooks that an instrumented program calls."""

import builtins
import json
import operator
import re
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Mapping, MutableMapping
from functools import partial
from queue import PriorityQueue, Queue
from typing import TypeVar, cast

from mazescope_instrument import hook_name
from mazescope_objects import Objects, TrackedObject, WouldRunProgramCode, content_of, is_a, is_plain

Send = Callable[[str, str], None]
Items = MutableMapping[object, object]
Result = TypeVar("Result")

HOOKS = "line loop call result leave bind grown at items fields method left right".split()
# The first steps are sent one by one, so that they are there even if a line never ends.
EAGER_STEPS = 100
LINES_PER_BATCH = 2000
# A program that draws keeps this many entries back, so that what only draws can still be left out.
LONGEST_BATCH = 50_000
CHANGE = re.compile(r'\["(splice|put|drop|print)"')
OBJECT_NUMBER = re.compile(r'\[\d+\]|(?<=",)\d+,(?=")')
MOST_ROWS = 10_000
ROWS = (list, str, tuple)
CONTAINERS = (list, deque, set, dict, Queue)
# Our hooks count the program's depth. Python's own limit leaves room for them, and for wrappers.
FRAMES_PER_CALL = 4
SPARE_FRAMES = 100
# The real function is kept here; the program is given another in its place.
set_recursion_limit = sys.setrecursionlimit


class Stopped(BaseException):
    """Raised when a limit is reached. Every later line raises it again, so it cannot be caught for good."""


class Tracer:
    def __init__(self, send: Send, limits: Mapping[str, int], draws: bool) -> None:
        self.send = send
        self.draws = draws
        self.limits = limits
        self.batch: list[object] = []
        self.write = self.batch.append
        self.objects = Objects(self.write)
        self.known = self.objects.known
        self.is_recording = limits["steps"] > 0
        self.has_overflowed = False
        self.is_looking = False
        self.stop: str | None = None
        self.lines = self.calls = self.depth = self.due = self.logged = self.printed = 0
        self.most_depth = 1000
        # How many steps were left out of the log, and how often a `while` has come round.
        self.left_out = self.loops = 0
        # The hashes of the batches so far, and the line at which one was last new.
        self.batches: set[int] = set()
        self.novel_at = self.flushed_objects = self.flushed_loops = 0
        # True once the program has met a limit on depth that Python would have set it too.
        self.is_too_deep = False
        self.has_result = False
        self.returned: object = None
        # Where the rows that were last read came from, by each row's id.
        self.rows: dict[int, tuple[object, TrackedObject, int]] = {}
        # What was bound while nothing was recorded, by the first variable of each statement.
        self.latest: dict[object, tuple[object, ...]] = {}
        # Each comparison's left operand, held while the right one is evaluated.
        self.lefts: dict[int, object] = {}

    def install(self) -> None:
        """Puts the hooks where every module finds them. Unrecorded, the commonest are plain C."""
        hooks = {name: getattr(self, name) for name in HOOKS}
        if not self.is_recording:
            hooks |= {"at": operator.getitem, "method": getattr}
        builtins.__dict__.update({hook_name(name): hook for name, hook in hooks.items()})

    def flush(self) -> None:
        if self.batch:
            count = len(self.batch)
            text = json.dumps(self.batch[:count], separators=(",", ":"))
            del self.batch[:count]
            self.logged += len(text)
            self.send("log", text)
            self.note_repeat(text)

    def note_repeat(self, text: str) -> None:
        """A loop goes in circles while its batches repeat, but for the scratch objects in them."""
        has_looped, has_made = self.loops > self.flushed_loops, self.objects.count > self.flushed_objects
        self.flushed_loops, self.flushed_objects = self.loops, self.objects.count
        key = hash(OBJECT_NUMBER.sub("", text) if has_made and not CHANGE.search(text) else text)
        if key not in self.batches or not has_looped:
            self.novel_at = self.lines
        elif self.lines - self.novel_at > self.limits["circles"]:
            self.stop = self.stop or "circles"
        self.batches.add(key)

    def halt(self, why: str) -> None:
        self.stop, self.due = self.stop or why, 0
        raise Stopped

    def check_limits(self) -> None:
        if not self.draws or self.lines < EAGER_STEPS or len(self.batch) > LONGEST_BATCH:
            self.flush()
        self.objects.let_go()
        if len(self.rows) > MOST_ROWS:
            self.rows.clear()
        if self.lines > self.limits["lines"]:
            self.stop = "lines"
        if self.stop:
            self.due = 0
            raise Stopped
        steps = self.lines + 2 * self.calls - self.left_out
        is_full = steps > self.limits["steps"] or self.logged > self.limits["log"]
        if self.is_recording and is_full:
            self.write(("unrecorded",))
            self.is_recording, self.has_overflowed = False, True
            self.install()
        due = self.lines + (1 if self.lines < EAGER_STEPS else LINES_PER_BATCH)
        self.due = min(due, self.limits["lines"] + 1)

    def finish(self) -> None:
        if self.has_overflowed and self.stop in (None, "idle"):
            for known in list(self.known.values()):
                self.unseen(self.objects.check_all, known)
            for pairs in self.latest.values():
                self.write(("bind", *map(self.encode, pairs)))
        self.flush()

    def unseen(self, work: Callable[..., Result], *arguments: object) -> Result:
        """Looks at the program's objects. Meanwhile `call` refuses to run any of the program's functions."""
        self.is_looking = True
        try:
            return work(*arguments)
        finally:
            self.is_looking = False

    def encode(self, value: object) -> object:
        return value if is_plain(value) else self.unseen(self.objects.encode, value)

    def print(self, text: str) -> None:
        room = self.limits["output"] - self.printed
        self.printed += len(text)
        if self.limits["steps"] > 0 and room > 0:
            self.write(("print", text[:room]))
        if len(text) > room:
            # The program stops at its next line.
            self.stop, self.due = self.stop or "output", 0

    def set_most_depth(self, depth: int) -> None:
        self.most_depth = min(depth, self.limits["depth"])
        set_recursion_limit(FRAMES_PER_CALL * self.most_depth + SPARE_FRAMES)

    def line(self, number: int) -> bool:
        self.lines += 1
        if self.lines >= self.due:
            self.check_limits()
        if self.is_recording:
            self.write(number)
        return True

    def loop(self, number: int) -> bool:
        self.loops += 1
        return self.line(number)

    def call(self, scope: int, number: int) -> None:
        if self.is_looking:
            raise WouldRunProgramCode
        if self.depth + 1 >= self.most_depth:
            self.is_too_deep = self.most_depth < self.limits["depth"]
            raise RecursionError("maximum recursion depth exceeded")
        self.depth += 1
        if self.is_recording:
            self.calls += 1
            self.write(("call", scope, number))

    def result(self, value: object = None) -> object:
        self.has_result, self.returned = True, value
        return value

    def leave(self) -> None:
        has_result, self.has_result = self.has_result, False
        self.depth -= 1
        if self.is_recording:
            self.write(("return", self.encode(self.returned)) if has_result else ("unwind",))

    def bind(self, *pairs: object) -> object:
        if self.is_recording:
            entry = ["bind", *pairs]
            for at in range(2, len(entry), 2):
                if not is_plain(entry[at]):
                    entry[at] = self.unseen(self.objects.encode, entry[at])
            self.write(entry)
        elif self.depth < 2:
            self.latest[pairs[0]] = pairs
        return pairs[1]

    def left(self, comparison: int, value: object) -> object:
        self.lefts[comparison] = value
        return value

    def right(self, comparison: int, value: object) -> object:
        left = self.lefts.pop(comparison, None)
        if self.is_recording:
            encode = self.objects.encode_compared
            entry = ("compare", comparison, encode(left), encode(value))
            if entry[2] is not None and entry[3] is not None:
                self.write(entry)
        return value

    def watched(self, target: object) -> TrackedObject | None:
        return self.known.get(id(target)) if self.is_recording else None

    def grown(self, target: object) -> None:
        """Checks an object after `+=` and its kin, which may work in place."""
        if known := self.watched(target):
            self.unseen(self.objects.check_after, known, "extend", ())

    def at(self, target: Items, key: object) -> object:
        value = target[key]
        if type(key) is int and self.is_recording:
            if id(target) in self.rows:
                self.probe(target, key, False)
            if type(value) in ROWS and len(value) > 2 and id(target) in self.known:  # type: ignore[arg-type]
                self.rows[id(value)] = (value, self.known[id(target)], key)
        if type(target) is defaultdict and (known := self.watched(target)):
            self.unseen(self.objects.check_key, known, key)
        return value

    def probe(self, row: object, column: int, is_write: bool) -> None:
        if origin := self.rows.get(id(row)):
            self.write(("probe", origin[1].number, origin[2], column, is_write))

    def items(self, target: object) -> object:
        known = self.watched(target)
        return WatchedItems(self, known) if known else target

    def fields(self, target: object) -> object:
        known = self.watched(target)
        return WatchedFields(self, known) if known else target

    def method(self, target: object, name: str) -> object:
        method = getattr(target, name)
        if not is_a(target, CONTAINERS) or (name == "get" and is_a(target, dict)):
            return method
        known = self.watched(content_of(target))
        return partial(self.call_and_check, known, target, method, name) if known else method

    def call_and_check(
        self,
        known: TrackedObject,
        target: object,
        method: Callable[..., object],
        name: str,
        /,
        *arguments: object,
        **named: object,
    ) -> object:
        result = method(*arguments, **named)
        if not self.is_recording:
            return result
        if target is known.target:
            self.unseen(self.objects.check_after, known, name, arguments)
        elif is_a(target, PriorityQueue):
            self.unseen(self.objects.check_heap, known)
        else:
            takes_first = name.startswith("get") and known.base is deque
            self.unseen(self.objects.check_head if takes_first else self.objects.check_tail, known)
        return result


class WatchedItems:
    """Stands in for `a` in `a[key] = value`."""

    def __init__(self, tracer: Tracer, known: TrackedObject) -> None:
        self.tracer, self.known, self.target = tracer, known, cast("Items", known.target)

    def __getitem__(self, key: object) -> object:
        return self.target[key]

    def __setitem__(self, key: object, value: object) -> None:
        self.target[key] = value
        tracer, known = self.tracer, self.known
        if known.base is dict:
            tracer.unseen(tracer.objects.check_key, known, key)
        elif type(key) is int and type(known.target) is list and len(known.items) == known.size():
            tracer.probe(self.target, key, True)
            tracer.unseen(tracer.objects.check_index, known, key % len(known.items))
        else:
            tracer.unseen(tracer.objects.check_all, known)
        if type(value) is list:
            tracer.grown(value)

    def __delitem__(self, key: object) -> None:
        del self.target[key]
        self.tracer.unseen(self.tracer.objects.check_after, self.known, "pop", (key,))


class WatchedFields:
    """Stands in for `a` in `a.name = value`. It has no attributes that could hide the object's."""

    def __init__(self, tracer: Tracer, known: TrackedObject) -> None:
        object.__setattr__(self, "parts", (tracer, known))

    def __getattribute__(self, name: str) -> object:
        return getattr(parts_of(self)[1].target, name)

    def __setattr__(self, name: str, value: object) -> None:
        tracer, known = parts_of(self)
        setattr(known.target, name, value)
        if tracer.is_recording and known.base is object:
            tracer.unseen(tracer.objects.check_key, known, name)
        if type(value) is list:
            tracer.grown(value)

    def __delattr__(self, name: str) -> None:
        tracer, known = parts_of(self)
        delattr(known.target, name)
        tracer.unseen(tracer.objects.check_all, known)


def parts_of(watched: WatchedFields) -> tuple[Tracer, TrackedObject]:
    return object.__getattribute__(watched, "parts")
