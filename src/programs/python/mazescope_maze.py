"""The `maze` that `solve` and `generate` are given."""

from collections.abc import Callable
from typing import TypedDict, cast

Cell = tuple[int, int]


class GivenMaze(TypedDict):
    width: int
    height: int
    start: int
    goals: list[int]
    places: list[list[int] | None]
    ways: list[list[int]]
    costs: list[list[float]]
    adjacent: list[list[int]]
    estimates: list[float]


class Maze:
    def __init__(self, given: GivenMaze, is_built: bool, tell: Callable[[object], None]) -> None:
        self._given, self._tell = given, tell
        self._cells = {at: (place[0], place[1]) for at, place in enumerate(given["places"]) if place}
        self._numbers = {cell: at for at, cell in self._cells.items()}
        self._ways = given["ways"] if is_built else [[] for _ in given["ways"]]
        self._looked_at: set[int] = set()
        self._carved: list[int] = []
        self.width, self.height = given["width"], given["height"]
        self.start = self._cells[given["start"]]
        self.goals = [self._cells[goal] for goal in given["goals"]]
        self.cells = list(self._numbers)

    def is_goal(self, cell: Cell) -> bool:
        return self._number(cell) in self._given["goals"]

    def neighbors(self, cell: Cell) -> list[Cell]:
        return self._around(cell, self._ways)

    def adjacent(self, cell: Cell) -> list[Cell]:
        return self._around(cell, self._given["adjacent"])

    def cost(self, a: Cell, b: Cell) -> float:
        here, there = self._number(a), self._number(b)
        if there not in self._given["ways"][here]:
            raise ValueError(f"there is no move from {a} to {b}")
        return self._given["costs"][here][self._given["ways"][here].index(there)]

    def estimate(self, cell: Cell) -> float:
        return self._given["estimates"][self._number(cell)]

    def carve(self, a: Cell, b: Cell) -> None:
        here, there = self._number(a), self._number(b)
        if self._ways is self._given["ways"]:
            raise TypeError("only generate(maze) can carve")
        if there not in self._given["adjacent"][here]:
            raise ValueError(f"there is no wall between {a} and {b}: they do not touch")
        if there not in self._ways[here]:
            self._ways[here].append(there)
            self._ways[there].append(here)
            self._carved += [here, there]
            self._tell(("carve", here, there))

    def _around(self, cell: Cell, cells: list[list[int]]) -> list[Cell]:
        here = self._number(cell)
        self._looked_at.add(here)
        self._tell(("look", here))
        return [self._cells[there] for there in cells[here]]

    def _number(self, cell: object) -> int:
        key = tuple(cell) if isinstance(cell, (tuple, list)) else None
        if key not in self._numbers:
            raise ValueError(f"{cell!r} is not a cell of the maze")
        return self._numbers[cast(Cell, key)]


def work_done(maze: Maze) -> dict[str, object]:
    state = vars(maze)
    return {"lookedAt": len(state["_looked_at"]), "carved": state["_carved"]}
