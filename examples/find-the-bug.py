# This has one bug. Run it, and read the verdict.
def solve(maze):
    visited = set()
    route = []

    def explore(cell):
        visited.add(cell)
        route.append(cell)
        if maze.is_goal(cell):
            return True
        for neighbor in maze.neighbors(cell):
            if neighbor not in visited and explore(neighbor):
                return True
        return False

    return route if explore(maze.start) else None
