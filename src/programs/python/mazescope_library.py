"""Lets the tracer see what the standard library does for a program."""

import bisect
import heapq
import random
import sys
from collections.abc import Callable
from types import ModuleType

from mazescope_objects import TrackedObject
from mazescope_tracer import Tracer


def watch(tracer: Tracer, module: ModuleType, names: str, check: Callable[[TrackedObject], None]) -> None:
    """Wraps a module's functions that change the list that they are given, so the change is logged."""

    def watched(function: Callable[..., object]) -> Callable[..., object]:
        def call_and_check(target: object, *arguments: object, **named: object) -> object:
            result = function(target, *arguments, **named)
            if known := tracer.watched(target):
                tracer.unseen(check, known)
            return result

        return call_and_check

    for name in names.split():
        setattr(module, name, watched(getattr(module, name)))


def watch_library(tracer: Tracer) -> None:
    """Puts the tracer's hooks in place, and has it keep the limit on recursion."""
    tracer.install()
    tracer.set_most_depth(tracer.most_depth)
    sys.__dict__.update(setrecursionlimit=tracer.set_most_depth, getrecursionlimit=lambda: tracer.most_depth)
    watch(tracer, heapq, "heappush heappop heapreplace heappushpop", tracer.objects.check_heap)
    for module, names in ((heapq, "heapify"), (bisect, "insort"), (random, "shuffle")):
        watch(tracer, module, names, tracer.objects.check_all)
