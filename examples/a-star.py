from heapq import heappop, heappush


def solve(maze):
    costs = {maze.start: 0}
    parents = {maze.start: None}
    heap = [(0, maze.start)]
    while heap:
        _, cell = heappop(heap)
        if maze.is_goal(cell):
            route = []
            while cell:
                route.append(cell)
                cell = parents[cell]
            return route[::-1]
        for neighbor in maze.neighbors(cell):
            cost = costs[cell] + maze.cost(cell, neighbor)
            if neighbor not in costs or cost < costs[neighbor]:
                costs[neighbor] = cost
                parents[neighbor] = cell
                guess = cost + maze.estimate(neighbor)
                heappush(heap, (guess, neighbor))
    return None
