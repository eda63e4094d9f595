# Or paste a whole script of your own, maze and all.
def solve(maze):
    visited = set()

    def explore(cell):
        visited.add(cell)
        if maze.is_goal(cell):
            return [cell]
        for neighbor in maze.neighbors(cell):
            if neighbor not in visited:
                rest = explore(neighbor)
                if rest:
                    return [cell, *rest]
        return None  # a dead end

    return explore(maze.start)
