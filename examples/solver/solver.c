// A breadth-first solver: cc solver.c -o solver && mazescope test -- ./solver
// It reads a maze of #, ., S and G, and prints the shortest route as letters of UDLR, or "none".
#include <stdio.h>
#include <string.h>

enum { MOST_CELLS = 1 << 22 };

// The maze stays one text, so the newline at the end of each row is a wall too.
static char maze[MOST_CELLS + 1], route[MOST_CELLS + 1];
static int queue[MOST_CELLS];
static const char LETTERS[] = "UDLR";

int main(void) {
    int size = (int)fread(maze, 1, MOST_CELLS, stdin);
    int row_length = (int)strcspn(maze, "\n") + 1;
    int start = (int)strcspn(maze, "S");
    const int steps[] = {-row_length, row_length, -1, 1};

    int head = 0, tail = 0;
    queue[tail++] = start;
    while (head < tail) {
        int here = queue[head++];
        for (int way = 0; way < 4; way++) {
            int next = here + steps[way];
            if (next < 0 || next >= size || (maze[next] != '.' && maze[next] != 'G')) continue;
            int is_goal = maze[next] == 'G';
            // A cell that has been reached holds the way by which it was entered.
            maze[next] = (char)way;
            queue[tail++] = next;
            if (!is_goal) continue;

            char *first = route + MOST_CELLS;
            for (int cell = next; cell != start; cell -= steps[(int)maze[cell]])
                *--first = LETTERS[(int)maze[cell]];
            puts(first);
            return 0;
        }
    }
    puts("none");
    return 0;
}
