"""A flood-fill micromouse. It heads for the center as if no unseen wall were there, returns, and
runs again, until a run holds no surprise.

    mazescope run maze.txt -- python3 flood-fill.py
"""

import sys
from collections import deque

Cell = tuple[int, int]

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SIDES = "nesw"


def tell(*words: object) -> None:
    print(" ".join(map(str, words)))


def ask(command: str) -> str:
    print(command, flush=True)
    return input()


def log(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
center = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
walls: set[tuple[Cell, int]] = set()
here: Cell = (0, 0)
heading = 0


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def open_sides(cell: Cell) -> list[int]:
    """Straight on comes first, so that a tie costs no turn."""
    sides = [(heading + turn) % 4 for turn in (0, 1, 3, 2)]
    inside = [
        side for side in sides if 0 <= beside(cell, side)[0] < width and 0 <= beside(cell, side)[1] < height
    ]
    return [side for side in inside if (cell, side) not in walls]


def flood(targets: set[Cell]) -> dict[Cell, int]:
    distance = dict.fromkeys(targets, 0)
    queue = deque(targets)
    while queue:
        cell = queue.popleft()
        tell("setText", *cell, distance[cell])
        for side in open_sides(cell):
            if beside(cell, side) not in distance:
                distance[beside(cell, side)] = distance[cell] + 1
                queue.append(beside(cell, side))
    return distance


def look() -> bool:
    """True if it saw a wall that it did not know."""
    known = len(walls)
    for question, turn in (("wallLeft", 3), ("wallFront", 0), ("wallRight", 1)):
        side = (heading + turn) % 4
        if ask(question) == "true":
            walls.update({(here, side), (beside(here, side), (side + 2) % 4)})
            tell("setWall", *here, SIDES[side])
    return len(walls) > known


def travel(targets: set[Cell], color: str) -> bool:
    """True if it was surprised on the way."""
    global here, heading
    was_surprised = False
    distance = flood(targets)
    while here not in targets:
        if ask("wasReset") == "true":
            ask("ackReset")
            log("Put back at the start")
            here, heading = (0, 0), 0
            continue
        if look():
            was_surprised = True
            distance = flood(targets)
        if here not in distance:
            log("There is no way to the center")
            sys.exit()
        tell("setColor", *here, color)
        side = min(open_sides(here), key=lambda each: distance[beside(here, each)])
        for turn in ([], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"])[(side - heading) % 4]:
            ask(turn)
        ask("moveForward")
        here, heading = beside(here, side), side
    return was_surprised


while travel(center, "G"):
    log(f"At the center, knowing {len(walls) // 2} walls. Going back to try again")
    travel({(0, 0)}, "B")
    tell("clearAllColor")
log("That run held no surprise, so there is no shorter one")
