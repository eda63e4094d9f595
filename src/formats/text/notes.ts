import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { LONGEST_TITLE } from '../../maze/maze.ts';
import { type Message, message, refuse } from '../../messages/message.ts';
import type { Marks } from '../common/place-ends.ts';
import { AmbiguousError, AXES, type Axes, type Hints } from '../common/reading.ts';
import type { Line } from './lines.ts';
import { statedEndsIn } from './stated-ends.ts';

/** Two numbers on a line of their own, or after a word. */
interface Pair {
  readonly line: number;
  readonly numbers: readonly [number, number];
  readonly axes?: Axes;
}

interface PlacedEnds {
  readonly marks: Marks;
  readonly notices: readonly Message[];
  /** The other order of the numbers, if that could be meant too. */
  readonly alternatives: readonly Hints[];
}

/** The numbers on a line that holds up to six of them and nothing else. */
export function numbersOn(text: string): number[] {
  const isPlain = text.length < 60 && /^[\s(]*\d[\d\s,;x×()]*$/.test(text);
  const numbers = (isPlain && text.match(/\d+/g)?.map(Number)) || [];
  return numbers.length <= 6 ? numbers : [];
}

/** The lines above and below a maze: its title, its size, and where it starts and ends. */
export class Notes {
  private readonly title: string;
  private readonly size: Pair | undefined;
  private readonly start: Pair | undefined;
  private readonly goal: Pair | undefined;

  /** `usualAxes` is the order that this kind of file is known to have. */
  constructor(
    private readonly lines: readonly Line[],
    private readonly usualAxes?: Axes,
  ) {
    const pairs = lines.flatMap(pairsOn);
    const stated = lines.flatMap(({ number, text }) =>
      statedEndsIn(text.slice(0, 300)).map((end) => ({ ...end, line: number })),
    );
    // A single pair is a size, two are the ends, and three are both.
    this.size = pairs.length % 2 === 1 ? pairs.shift() : undefined;
    const [start, goal] = pairs.length === 2 ? pairs : [];
    this.start = stated.find(({ name }) => name === 'start') ?? start;
    this.goal = stated.find(({ name }) => name === 'goal') ?? goal;
    const isTitle = ({ number, text }: Line): boolean =>
      /\p{L}{2}/u.test(text) && !/[=[\]{}]/.test(text) && !stated.some(({ line }) => line === number);
    const title = lines.find(isTitle)?.text ?? '';
    this.title = [...title.replace(/^[#/\s]+/, '').trim()].slice(0, LONGEST_TITLE / 2).join('');
  }

  /** Names the maze, and adds the ends that the notes give to those that are marked in it. */
  applyTo(maze: Maze, marked: Marks, hints: Hints): PlacedEnds {
    maze.title = this.title;
    const skipped = this.checkSize(maze);
    return this.locateEnds(maze, marked, hints) ?? { marks: marked, notices: skipped, alternatives: [] };
  }

  /** Refuses a maze that is not the size it is said to be, since it may have been cut short. */
  private checkSize({ width, height }: Maze): Message[] {
    if (this.size) {
      const { line, numbers } = this.size;
      const [small, large] = numbers.toSorted((a, b) => a - b);
      // Some files count the cells between the walls, not the blocks.
      const fits = (blocks: (cells: number) => number): boolean =>
        blocks(small) === Math.min(width, height) && blocks(large) === Math.max(width, height);
      if (!fits((cells) => cells) && !fits((cells) => 2 * cells + 1))
        refuse('otherSizeStated', line, ...numbers, width, height);
    }
    const numbers = [...new Set(this.lines.map(({ number }) => number))];
    return numbers.length > 0 ? [message('notesSkipped', numbers[0], numbers.length)] : [];
  }

  private locateEnds(maze: Maze, marked: Marks, hints: Hints): PlacedEnds | undefined {
    const start = marked.start === undefined ? this.start : undefined;
    const goal = marked.goals.length === 0 ? this.goal : undefined;
    const given = [start, goal].filter((pair) => pair !== undefined);
    if (given.length === 0) return undefined;

    const cellOf = ({ numbers }: Pair, axes: Axes, base: number): Cell => {
      const [x, y] = axes === 'xy' ? numbers : numbers.toReversed();
      return maze.grid.cellAt(x - base, y - base);
    };
    const known = hints.axes ?? given[0].axes;
    for (const base of [0, 1]) {
      const possible = (known ? [known] : AXES).filter((axes) =>
        given.every((pair) => cellOf(pair, axes, base) !== NONE && maze.isFloor(cellOf(pair, axes, base))),
      );
      if (possible.length === 0) continue;
      const matters = possible.length > 1 && given.some(({ numbers: [a, b] }) => a !== b);
      const axes = matters ? (this.usualAxes ?? this.axesOfSize(maze)) : possible[0];
      const alternatives = matters
        ? AXES.filter((each) => each !== axes).map((each) => ({ ...hints, axes: each }))
        : [];
      if (!axes) throw new AmbiguousError(message('whichAxes', given[0].line), alternatives);
      const marks = {
        start: start ? cellOf(start, axes, base) : marked.start,
        goals: goal ? [cellOf(goal, axes, base)] : marked.goals,
      };
      return { marks, notices: [message('endsFromNotes', given[0].line, axes, base)], alternatives };
    }
    return refuse('statedEndsInWall', given[0].line);
  }

  /** A file that gives its width before its height gives x before y. */
  private axesOfSize({ width, height }: Maze): Axes | undefined {
    if (!this.size || width === height) return undefined;
    const [first, second] = this.size.numbers;
    return first > second === width > height ? 'xy' : 'row-column';
  }
}

function pairsOn({ number, text }: Line): Pair[] {
  const numbers = numbersOn(text);
  if (numbers.length % 2 === 1) return [];
  return numbers.flatMap((first, i) =>
    i % 2 === 0 ? [{ line: number, numbers: [first, numbers[i + 1]] }] : [],
  );
}
