// A breadth-first solver for `mazescope test -- java Solver.java`.
// It reads a maze of #, ., S and G, and prints the shortest route as letters of UDLR, or "none".
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Solver {
    static final String LETTERS = "UDLR";
    static final int[] ROW_STEPS = {-1, 1, 0, 0};
    static final int[] COLUMN_STEPS = {0, 0, -1, 1};

    /** A cell that the search has reached, with the cell before it and the move between the two. */
    record Visit(int row, int column, Visit parent, char move) {}

    static String solve(char[][] maze) {
        Queue<Visit> queue = new ArrayDeque<>();
        for (int row = 0; row < maze.length; row++) {
            int column = new String(maze[row]).indexOf('S');
            if (column >= 0) queue.add(new Visit(row, column, null, ' '));
        }
        while (!queue.isEmpty()) {
            Visit here = queue.remove();
            for (int way = 0; way < 4; way++) {
                int row = here.row + ROW_STEPS[way];
                int column = here.column + COLUMN_STEPS[way];
                if (row < 0 || row >= maze.length || column < 0 || column >= maze[row].length) continue;
                Visit next = new Visit(row, column, here, LETTERS.charAt(way));
                if (maze[row][column] == 'G') return routeTo(next);
                if (maze[row][column] != '.') continue;
                maze[row][column] = 'o';
                queue.add(next);
            }
        }
        return "none";
    }

    static String routeTo(Visit goal) {
        StringBuilder moves = new StringBuilder();
        for (Visit visit = goal; visit.parent != null; visit = visit.parent) moves.append(visit.move);
        return moves.reverse().toString();
    }

    public static void main(String[] arguments) {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(solve(input.lines().map(String::toCharArray).toArray(char[][]::new)));
    }
}
