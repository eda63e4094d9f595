"""Describes a program's objects to the log: each once, and then by its changes. See protocol/log.ts.

Looking at an object must run none of the program's methods, so each is read through its built-in base.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from math import isfinite
from operator import is_
from queue import Queue
from sys import getrefcount
from types import MemberDescriptorType
from typing import TypeGuard, TypeVar, cast

LARGEST_INTEGER = 2**53
LONGEST_TEXT = 5000
LONGEST_COMPARED_TEXT = 20
# A shorter list is described whole, even if it is a copy. The latest of the longer ones are remembered.
SHORTEST_COPIED = 16
MOST_ORIGINALS = 4096
# After this many items have been copied, the objects that the program has dropped are let go.
ITEMS_PER_SWEEP = 2_000_000
MISSING = object()
# The groups of types are tuples because a union would be built anew at every check.
ROWS = (list, tuple, deque)
SETS = (set, frozenset)
MAXLEN = vars(deque)["maxlen"]
BASES = (*ROWS, *SETS, dict)

Row = list[object]
Entries = dict[object, object]
Kind = TypeVar("Kind")


class WouldRunProgramCode(BaseException):
    """Raised in place of a program's method, such as `__hash__`, that looking at an object would run."""


@dataclass(slots=True)
class TrackedObject:
    """An object, and what the log last said that it holds."""

    number: int
    # Holding on to the object keeps its `id` from being used again.
    target: object
    # The object's built-in base: one of `BASES`, or `object`.
    base: type
    items: list[object]
    # Maps `label_of` each key to the key as it was logged, and its value.
    entries: dict[object, tuple[object, object]]

    def size(self) -> int:
        return cast(type[Row], self.base).__len__(cast(Row, self.target))

    def item(self, at: int) -> object:
        return cast(type[Row], self.base).__getitem__(cast(Row, self.target), at)

    def contents(self) -> Row:
        if self.base is list:
            return list.copy(cast(Row, self.target))
        return list(cast(type[Row], self.base).__iter__(cast(Row, self.target)))

    def pairs(self) -> Iterable[tuple[object, object]]:
        if self.base is dict:
            return dict.items(cast(Entries, self.target))
        return (
            [(key, True) for key in self.contents()] if self.base in SETS else fields_of(self.target).items()
        )


def is_a(value: object, kind: type[Kind] | tuple[type[Kind], ...]) -> TypeGuard[Kind]:
    """Unlike `isinstance`, this never asks the value for its `__class__`."""
    return issubclass(type(value), kind)


def label_of(key: object) -> object:
    """The key itself, or its identity if the program hashes it in a way of its own."""
    try:
        hash(key)
    except WouldRunProgramCode:
        return (MISSING, id(key))
    return key


def is_plain(value: object) -> bool:
    """Tells whether a value goes into the log as it is."""
    if type(value) is int:
        return -LARGEST_INTEGER < value < LARGEST_INTEGER
    if type(value) is tuple:
        if len(value) != 2:
            return False
        first, second = value
        return type(first) is int and type(second) is int and abs(first) + abs(second) < LARGEST_INTEGER
    return value is None or type(value) is bool


def fields_of(target: object) -> Mapping[object, object]:
    kind = type(target)
    if kind.__dictoffset__:
        return object.__getattribute__(target, "__dict__")
    fields: Entries = {}
    for name, slot in (each for base in kind.__mro__ for each in vars(base).items()):
        if type(slot) is MemberDescriptorType:
            with suppress(AttributeError):
                fields[name] = slot.__get__(target)
    return fields


def as_pair(number: complex) -> tuple[int, int] | None:
    """Some programs write a cell as a complex number."""
    is_whole = number.real.is_integer() and number.imag.is_integer() and abs(number) < LARGEST_INTEGER / 2
    return (int(number.real), int(number.imag)) if is_whole else None


def begins_with(items: Row, first: Row) -> bool:
    """Pairs of integers have no identity in the log, so for those the quicker test of equality will do."""
    if type(first[0]) is tuple and is_plain(first[0]):
        with suppress(WouldRunProgramCode):
            return items[: len(first)] == first
    return all(map(is_, items, first))


def content_of(target: object) -> object:
    return fields_of(target).get("queue") if is_a(target, Queue) else target


class Objects:
    def __init__(self, write: Callable[[object], None]) -> None:
        self.write = write
        self.known: dict[int, TrackedObject] = {}
        self.undescribed: list[TrackedObject] = []
        self.is_describing = False
        self.own_modules = {"__main__"}
        self.count = self.oldest_changed = self.copied = 0
        # Long lists, by the id of their last item.
        self.originals: dict[int, TrackedObject] = {}

    def encode(self, value: object) -> object:
        if is_plain(value):
            return value
        if type(value) is str:
            return value[:LONGEST_TEXT]
        if type(value) is float:
            return value if isfinite(value) else [repr(value)]
        if type(value) is int:
            return ["…"]
        if type(value) is complex:
            return as_pair(value) or [repr(value)]
        known = self.known.get(id(value))
        return [known.number] if known else self.meet(value)

    def encode_compared(self, value: object) -> object:
        """Encodes an operand just well enough to tell a cell or a symbol. No object is described for this."""
        if type(value) is list and len(value) == 2:
            value = tuple(value)
        elif type(value) is complex:
            value = as_pair(value)
        if is_plain(value) or (type(value) is str and len(value) <= LONGEST_COMPARED_TEXT):
            return value
        return self.encode(value) if id(value) in self.known or is_a(value, Enum) else None

    def meet(self, value: object) -> object:
        if is_a(value, Enum):
            fields = fields_of(value)
            return fields["_value_" if type(fields["_value_"]) in (int, str) else "_name_"]
        target = content_of(value)
        kind = type(target)
        base = kind if kind in BASES else next((each for each in BASES if issubclass(kind, each)), object)
        if base is object and kind.__module__ not in self.own_modules and kind.__name__ != "SimpleNamespace":
            return [f"<{kind.__name__}>"]
        known = self.known.get(id(target)) or self.register(target, base)
        return [known.number]

    def register(self, target: object, base: type) -> TrackedObject:
        known = self.known[id(target)] = TrackedObject(self.count, target, base, [], {})
        self.count += 1
        self.undescribed.append(known)
        # Objects are queued to avoid recursion, since a chain of nodes can be as long as a route.
        if not self.is_describing:
            self.is_describing = True
            while self.undescribed:
                self.describe(self.undescribed.pop())
            self.is_describing = False
        return known

    def describe(self, known: TrackedObject) -> None:
        encode, name = self.encode, type(known.target).__name__
        if known.base in ROWS:
            known.items = known.contents()
            if original := self.original_of(known.items):
                added = known.items[len(original.items) :]
                self.write(("copy", known.number, name, original.number, [encode(item) for item in added]))
                self.copied += len(known.items)
            else:
                self.write(("list", known.number, name, [encode(item) for item in known.items]))
            self.remember(known)
            return
        kind = "set" if known.base in SETS else known.base.__name__
        known.entries = {label_of(key): (encode(key), value) for key, value in known.pairs()}
        flat = [each for key, value in known.entries.values() for each in (key, encode(value))]
        self.write((kind, known.number, name, flat))

    def original_of(self, items: Row) -> TrackedObject | None:
        """A list with which the items begin, and which is at most one shorter."""
        for last in items[-2:] if len(items) > SHORTEST_COPIED else ():
            known = self.originals.get(id(last))
            if known and 0 <= len(items) - len(known.items) <= 1 and begins_with(items, known.items):
                return known
        return None

    def remember(self, known: TrackedObject) -> None:
        if len(known.items) >= SHORTEST_COPIED:
            if len(self.originals) > MOST_ORIGINALS:
                self.originals = dict(list(self.originals.items())[MOST_ORIGINALS // 2 :])
            self.originals[id(known.items[-1])] = known

    def let_go(self) -> None:
        """Forgets the objects that only we still hold, if copies have piled up."""
        if self.copied > ITEMS_PER_SWEEP + len(self.known):
            self.copied = 0
            for key in list(self.known):
                if getrefcount(self.known[key].target) <= 2:
                    del self.known[key]

    def splice(self, known: TrackedObject, at: int, removed: int, added: list[object]) -> None:
        if removed or added:
            known.items[at : at + removed] = added
            self.write(("splice", known.number, at, removed, [self.encode(item) for item in added]))
            self.oldest_changed = min(self.oldest_changed, known.number)

    def check_tail(self, known: TrackedObject) -> None:
        size, before = known.size(), len(known.items)
        kept = min(size, before)
        self.splice(known, kept, before - kept, [known.item(at) for at in range(kept, size)])
        self.remember(known)

    def check_head(self, known: TrackedObject) -> None:
        growth = known.size() - len(known.items)
        self.splice(known, 0, max(0, -growth), [known.item(at) for at in range(growth)])

    def check_index(self, known: TrackedObject, at: int) -> bool:
        """Logs a change to one item, and returns True if there was one."""
        item = known.item(at)
        has_changed = item is not known.items[at]
        if has_changed:
            self.splice(known, at, 1, [item])
        return has_changed

    def check_heap(self, known: TrackedObject) -> None:
        """A push changes only the way up from the last entry, and a pop only one way down from the first."""
        has_grown = known.size() > len(known.items)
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

    def check_key(self, known: TrackedObject, key: object) -> None:
        target = known.target
        try:
            if known.base is set:
                value = set.__contains__(cast(set[object], target), key) or MISSING
            elif known.base is dict:
                value = dict.get(cast(Entries, target), key, MISSING)
            else:
                value = fields_of(target).get(key, MISSING)
            self.put(known, key, key, value)
        except WouldRunProgramCode:
            self.check_own_key(known, key)

    def check_own_key(self, known: TrackedObject, key: object) -> None:
        """Checks a key that only the program may look up. The size tells most of what happened."""
        growth = known.size() - len(known.entries)
        if growth == 1 and known.base is set:
            self.put(known, label_of(key), key, True)
        elif growth == 1:
            key, value = next(reversed(dict.items(cast(Entries, known.target))))
            self.put(known, label_of(key), key, value)
        elif growth == -1 and label_of(key) in known.entries:
            self.put(known, label_of(key), key, MISSING)
        elif growth != 0 or known.base is dict:
            self.check_all(known)

    def put(self, known: TrackedObject, label: object, key: object, value: object) -> None:
        logged, before = known.entries.get(label, (MISSING, MISSING))
        if value is before:
            return
        # A number in a field may be a clock or a hue, which changes for ever.
        if known.base is not object or type(value) not in (int, float):
            self.oldest_changed = min(self.oldest_changed, known.number)
        if value is MISSING:
            del known.entries[label]
            self.write(("drop", known.number, logged))
        else:
            logged = self.encode(key) if logged is MISSING else logged
            known.entries[label] = (logged, value)
            self.write(("put", known.number, logged, self.encode(value)))

    def check_all(self, known: TrackedObject) -> None:
        if known.base not in ROWS:
            pairs = {label_of(key): (key, value) for key, value in known.pairs()}
            for label in [*known.entries, *pairs]:
                self.put(known, label, *pairs.get(label, (None, MISSING)))
            return
        now, before = known.contents(), known.items
        most = min(len(now), len(before))
        head = next((at for at in range(most) if now[at] is not before[at]), most)
        tail = next((at for at in range(most - head) if now[~at] is not before[~at]), most - head)
        self.splice(known, head, len(before) - head - tail, now[head : len(now) - tail])

    def check_after(self, known: TrackedObject, method: str, arguments: tuple[object, ...]) -> None:
        """Logs what a method call changed, looking only where that method can have changed something."""
        index = tuple(each if type(each) is int else None for each in arguments[:1])
        if known.base in (set, dict):
            if arguments and method in ("add", "remove", "discard", "pop", "setdefault"):
                self.check_key(known, arguments[0])
            else:
                self.check_all(known)
        elif known.base not in ROWS or (known.base is deque and known.size() == MAXLEN.__get__(known.target)):
            # A deque that is full loses an item at one end as it gains one at the other.
            self.check_all(known)
        elif method in ("append", "extend") or (method == "pop" and index in ((), (-1,))):
            self.check_tail(known)
        elif method in ("popleft", "appendleft") or (method in ("pop", "insert") and index == (0,)):
            self.check_head(known)
        else:
            self.check_all(known)
