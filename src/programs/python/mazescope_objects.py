"""Describes a program's objects to the log: each once, and then by its changes. See protocol/log.ts."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from math import isfinite
from queue import Queue
from typing import cast

LARGEST_INTEGER = 2**53
LONGEST_TEXT = 5000
MISSING = object()
# Not unions, which would be built anew at every check.
ROWS = (list, tuple, deque)
SETS = (set, frozenset)

type Row = list[object] | deque[object] | tuple[object, ...]


@dataclass(slots=True)
class Known:
    """An object, and what the log last said that it holds."""

    number: int
    # Holding on to it keeps its `id` from being used again.
    target: object
    items: list[object]
    # By key: the key as it was logged, and the value.
    entries: dict[object, tuple[object, object]]


def is_plain(value: object) -> bool:
    """Whether it goes into the log as it is."""
    if type(value) is int:
        return -LARGEST_INTEGER < value < LARGEST_INTEGER
    if type(value) is tuple:
        if len(value) != 2:
            return False
        first, second = value
        return type(first) is int and type(second) is int and abs(first) + abs(second) < LARGEST_INTEGER
    return value is None or type(value) is bool


def fields_of(target: object) -> Mapping[object, object]:
    if isinstance(target, dict):
        return target
    if isinstance(target, SETS):
        return dict.fromkeys(target, True)
    slots = {name: getattr(target, name, None) for name in getattr(target, "__slots__", ())}
    return getattr(target, "__dict__", slots)


def content_of(target: object) -> object:
    return target.queue if isinstance(target, Queue) else target


class Objects:
    def __init__(self, write: Callable[[object], None]) -> None:
        self.write = write
        self.known: dict[int, Known] = {}
        self.undescribed: list[Known] = []
        self.is_describing = False

    def encode(self, value: object) -> object:
        if is_plain(value):
            return value
        if type(value) is str:
            return value[:LONGEST_TEXT]
        if type(value) is float:
            return value if isfinite(value) else [repr(value)]
        if type(value) is int:
            return ["…"]
        known = self.known.get(id(value))
        return [known.number] if known else self.meet(value)

    def meet(self, value: object) -> object:
        if isinstance(value, Enum):
            return value.value if isinstance(value.value, int | str) else value.name
        target = content_of(value)
        is_own = type(target).__module__ == "__main__" or type(target).__name__ == "SimpleNamespace"
        if not is_own and not isinstance(target, (*ROWS, *SETS, dict)):
            return [f"<{type(target).__name__}>"]
        known = self.known.get(id(target)) or self.register(target)
        return [known.number]

    def register(self, target: object) -> Known:
        known = self.known[id(target)] = Known(len(self.known), target, [], {})
        self.undescribed.append(known)
        # Without recursion, since a chain of nodes can be as long as a route.
        if not self.is_describing:
            self.is_describing = True
            while self.undescribed:
                self.describe(self.undescribed.pop())
            self.is_describing = False
        return known

    def describe(self, known: Known) -> None:
        target, encode = known.target, self.encode
        name = type(target).__name__
        if isinstance(target, ROWS):
            known.items = list(target)
            self.write(("list", known.number, name, [encode(item) for item in known.items]))
            return
        kind = "dict" if isinstance(target, dict) else "set" if isinstance(target, SETS) else "object"
        known.entries = {key: (encode(key), value) for key, value in fields_of(known.target).items()}
        flat = [each for key, value in known.entries.values() for each in (key, encode(value))]
        self.write((kind, known.number, name, flat))

    def splice(self, known: Known, at: int, removed: int, added: list[object]) -> None:
        if removed or added:
            known.items[at : at + removed] = added
            self.write(("splice", known.number, at, removed, [self.encode(item) for item in added]))

    def check_tail(self, known: Known) -> None:
        row, before = cast(Row, known.target), len(known.items)
        kept = min(len(row), before)
        self.splice(known, kept, before - kept, [row[at] for at in range(kept, len(row))])

    def check_head(self, known: Known) -> None:
        row = cast(Row, known.target)
        growth = len(row) - len(known.items)
        self.splice(known, 0, max(0, -growth), [row[at] for at in range(growth)])

    def check_index(self, known: Known, at: int) -> bool:
        """True if it has changed."""
        item = cast(Row, known.target)[at]
        has_changed = item is not known.items[at]
        if has_changed:
            self.splice(known, at, 1, [item])
        return has_changed

    def check_heap(self, known: Known) -> None:
        """A push changes only the way up from the last entry, and a pop only one way down from the first."""
        has_grown = len(cast(Row, known.target)) > len(known.items)
        self.check_tail(known)
        size = len(known.items)
        if has_grown:
            at = size - 1
            while at > 0:
                at = (at - 1) // 2
                self.check_index(known, at)
            return
        pending = [0][:size]
        while pending:
            at = pending.pop()
            has_changed = self.check_index(known, at)
            # An entry may have made way for the very same object.
            children = range(2 * at + 1, min(2 * at + 3, size))
            pending += [child for child in children if has_changed or known.items[child] is known.items[at]]

    def check_key(self, known: Known, key: object) -> None:
        target = known.target
        if isinstance(target, set):
            value = key in target or MISSING
        else:
            value = fields_of(target).get(key, MISSING)
        logged, before = known.entries.get(key, (MISSING, MISSING))
        if value is before:
            return
        if value is MISSING:
            del known.entries[key]
            self.write(("drop", known.number, logged))
        else:
            logged = self.encode(key) if logged is MISSING else logged
            known.entries[key] = (logged, value)
            self.write(("put", known.number, logged, self.encode(value)))

    def check_all(self, known: Known) -> None:
        if not isinstance(known.target, ROWS):
            for key in [*known.entries, *fields_of(known.target)]:
                self.check_key(known, key)
            return
        now, before = list(cast(Row, known.target)), known.items
        most = min(len(now), len(before))
        head = next((at for at in range(most) if now[at] is not before[at]), most)
        tail = next((at for at in range(most - head) if now[~at] is not before[~at]), most - head)
        self.splice(known, head, len(before) - head - tail, now[head : len(now) - tail])

    def check_after(self, known: Known, method: str, arguments: tuple[object, ...]) -> None:
        """Looks only where a method can have changed something."""
        target = known.target
        if isinstance(target, (set, dict)):
            if arguments and method in ("add", "remove", "discard", "pop", "setdefault"):
                self.check_key(known, arguments[0])
            else:
                self.check_all(known)
        elif getattr(target, "maxlen", None) is not None:
            self.check_all(known)
        elif method in ("append", "extend") or (method == "pop" and arguments in ((), (-1,))):
            self.check_tail(known)
        elif method in ("popleft", "appendleft") or (method in ("pop", "insert") and arguments[:1] == (0,)):
            self.check_head(known)
        else:
            self.check_all(known)
