"""The tracer among real libraries. It follows arrays and threads, and never stops the program."""

import sys
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from threading import active_count, get_ident
from time import sleep
from typing import cast

from mazescope_arrays import Array, ObjectsWithArrays, as_array, indices_in, without_numpy
from mazescope_objects import Row
from mazescope_tracer import ROWS, Items, Send, Tracer

# A thread gives way only when it waits or sends a batch, so that no other comes into the middle of a hook.
SWITCH_SECONDS = 1.0


@dataclass
class Call:
    thread: int
    # Whether the call has returned a value, and that value; None until the call has ended.
    outcome: tuple[bool, object] | None = None


class RealTracer(Tracer):
    def __init__(self, send: Send, limits: Mapping[str, int]) -> None:
        super().__init__(send, limits, draws=False)
        self.objects = self.arrays = ObjectsWithArrays(self.write)
        self.known = self.objects.known
        self.open_calls: list[Call] = []
        self.depths: defaultdict[int, int] = defaultdict(int)
        sys.setswitchinterval(SWITCH_SECONDS)

    def check_limits(self) -> None:
        super().check_limits()
        if self.has_threads:
            sleep(0)

    @property
    def has_threads(self) -> bool:
        """One thread is the main one, and one is ours."""
        return active_count() > 2

    def print(self, text: str) -> None:
        if (room := self.limits["output"] - self.printed) > 0:
            super().print(text[:room])

    def finish(self) -> None:
        # NumPy's own functions change arrays unseen.
        for whole in list(self.arrays.wholes.values()):
            self.unseen(self.arrays.check_array, whole)
        super().finish()

    def call(self, scope: int, number: int) -> None:
        thread = get_ident()
        self.depth = self.depths[thread]
        super().call(scope, number)
        self.depths[thread] = self.depth
        self.open_calls.append(Call(thread))

    def leave(self) -> None:
        """The log has one stack, so a call's return waits for the other threads' calls above it."""
        thread, calls = get_ident(), self.open_calls
        self.depths[thread] -= 1
        call = next(each for each in reversed(calls) if each.thread == thread and not each.outcome)
        call.outcome, self.has_result = (self.has_result, self.returned), False
        while calls and (outcome := calls[-1].outcome):
            calls.pop()
            self.has_result, self.returned = outcome
            super().leave()
        self.depth = self.depths[thread]

    def at(self, target: Items, key: object) -> object:
        if type(target) in ROWS:
            return super().at(target, key if type(key) is int else without_numpy(key))
        array = as_array(target)
        if array is None:
            return super().at(target, key)
        value = target[key]
        self.follow(array, indices_in(key) or [])
        return value

    def follow(self, array: Array, indices: list[int]) -> object:
        """Indexes an array's mirror as the program has indexed the array, so that the log tells of it."""
        part: object = self.arrays.mirror_of(array)
        for index in indices if part is not None else ():
            part = super().at(cast(Items, part), index)
        return part

    def items(self, target: object) -> object:
        array = as_array(target) if self.is_recording else None
        return super().items(target) if array is None else WatchedArray(self, array)

    def wrote(self, array: Array, key: object) -> None:
        indices = indices_in(key) or []
        is_one_item = len(indices) == array.ndim > 0
        row = self.follow(array, indices[:-1]) if is_one_item else None
        if row is not None:
            cast(Row, super().items(row))[indices[-1]] = array.item(*indices)
        if row is None:
            self.grown(array)
        else:
            self.unseen(self.arrays.check_others, array)

    def grown(self, target: object) -> None:
        array = as_array(target)
        if array is None:
            super().grown(target)
        elif self.is_recording:
            self.unseen(self.arrays.check_array, array)

    def method(self, target: object, name: str) -> object:
        if as_array(target) is None:
            return super().method(target, name)
        method: Callable[..., object] = getattr(target, name)

        def call_and_check(*arguments: object, **named: object) -> object:
            result = method(*arguments, **named)
            self.grown(target)
            return result

        return call_and_check


class WatchedArray:
    """Stands in for the array `a` in `a[key] = value`."""

    def __init__(self, tracer: RealTracer, array: Array) -> None:
        self.tracer, self.array = tracer, array

    def __getitem__(self, key: object) -> object:
        return cast(Items, self.array)[key]

    def __setitem__(self, key: object, value: object) -> None:
        cast(Items, self.array)[key] = value
        self.tracer.wrote(self.array, key)
