"""Follows a program that draws. See javascript/frames.ts, which does the same and says why."""

from typing import cast

from mazescope_tracer import Tracer

MOST_QUIET_FRAMES = 200
MOST_QUIET_LINES = 200_000
FEWEST_QUIET_FRAMES = 5
CHANGES = frozenset(("splice", "put", "drop", "print", "look", "carve", "unrecorded"))
DESCRIPTIONS = frozenset(("list", "copy", "set", "dict", "object"))

Entry = tuple[object, ...]


class Frames:
    def __init__(self, tracer: Tracer, scopes_of_variables: list[int]) -> None:
        self.tracer, self.scopes = tracer, scopes_of_variables
        self.strokes = self.count = 0
        self.open: list[tuple[int, int, int, int]] = []
        self.has_run: set[int] = set()
        self.quiet_since = (0, 0)
        self.objects_before = self.loops_before = 0

    def wake(self) -> None:
        self.quiet_since = (self.count, self.tracer.lines)

    def is_idle(self) -> bool:
        """Ends a frame, and tells whether nothing has changed for so long that nothing will."""
        objects = self.tracer.objects
        self.count += 1
        if objects.oldest_changed < self.objects_before:
            self.wake()
        self.objects_before = objects.oldest_changed = objects.count
        frames, lines = self.count - self.quiet_since[0], self.tracer.lines - self.quiet_since[1]
        return frames > MOST_QUIET_FRAMES or (frames > FEWEST_QUIET_FRAMES and lines > MOST_QUIET_LINES)

    def pause(self) -> None:
        """A `while` loop that waits for the screen or the user has come round."""
        has_looped, self.loops_before = self.tracer.loops > self.loops_before, self.tracer.loops
        if has_looped and self.is_idle():
            self.tracer.halt("idle")

    def stretch(self, number: int) -> "Frames":
        self.open.append((number, self.tracer.logged, len(self.tracer.batch), self.strokes))
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, error: object, *_: object) -> None:
        number, logged, begin, strokes = self.open.pop()
        if strokes == self.strokes or error or logged != self.tracer.logged:
            return
        if number in self.has_run:
            self.leave_out(begin)
        self.has_run.add(number)

    def leave_out(self, begin: int) -> None:
        batch = cast(list[int | Entry], self.tracer.batch)
        last = batch[-1] if len(batch) > begin else 0
        if not isinstance(last, int) and last[0] == "return" and last[1] is not None:
            return
        kept: list[Entry] = []
        bound: dict[object, Entry] = {}
        entered: set[object] = set()
        steps = 0
        for at in range(begin, len(batch)):
            entry = batch[at]
            if isinstance(entry, int):
                steps += 1
            elif entry[0] == "bind":
                if self.scopes[cast(int, entry[1])] not in entered:
                    bound[entry[1]] = entry
            elif entry[0] == "call":
                entered.add(entry[1])
                steps += 2
            elif entry[0] in CHANGES:
                return
            elif entry[0] in DESCRIPTIONS:
                kept.append(entry)
        batch[begin:] = [*kept, *bound.values()]
        self.tracer.left_out += steps
