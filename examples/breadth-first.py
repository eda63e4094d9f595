from collections import deque


def solve(maze):
    parents = {maze.start: None}
    queue = deque([maze.start])
    while queue:
        cell = queue.popleft()
        if maze.is_goal(cell):
            route = []
            while cell:
                route.append(cell)
                cell = parents[cell]
            return route[::-1]
        for neighbor in maze.neighbors(cell):
            if neighbor not in parents:
                parents[neighbor] = cell
                queue.append(neighbor)
    return None
