import random


def generate(maze):
    inside = {maze.start}
    stack = [maze.start]
    while stack:
        cell = stack[-1]
        fresh = [c for c in maze.adjacent(cell) if c not in inside]
        if fresh:
            chosen = random.choice(fresh)
            maze.carve(cell, chosen)
            inside.add(chosen)
            stack.append(chosen)
        else:
            stack.pop()
