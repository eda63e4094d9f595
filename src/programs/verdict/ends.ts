import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Reading } from '../cells/find-mazes.ts';
import { countSymbols } from '../cells/grids.ts';
import type { Picture } from '../drawing/picture.ts';

const START_NAME = /start|origin|source|^src|entr|begin|^from$/i;
const GOAL_NAME = /goal|(^|_)end($|_)|^end[A-Z]|finish|target|dest|exit|^to$|_out$/i;
const MOST_LONE_SYMBOLS = 3;

/** Tells where a script's route should begin and end: from its variables' names, the maze's lone symbols, and where it sets out. */
export class Ends {
  private readonly lone: Cell[];

  constructor(
    private readonly reading: Reading,
    private readonly picture: Picture,
  ) {
    const { maze, use } = reading;
    const lone = countSymbols(use.symbols).flatMap(([symbol, count]) =>
      count === 1 ? [use.symbols.cells.indexOf(symbol)] : [],
    );
    this.lone =
      lone.length > MOST_LONE_SYMBOLS || maze.costs ? [] : lone.filter((cell) => maze.isFloor(cell));
  }

  /** NONE if the script shows none. */
  get start(): Cell {
    const { use, maze } = this.reading;
    const { drawing, positions } = this.picture;
    const stood = [...positions.all.values()].find(
      ({ hasStrayed, moves }) => !hasStrayed && moves > 0,
    )?.first;
    const [first = stood ?? [...use.read].find((cell) => maze.isFloor(cell)) ?? NONE] =
      drawing.reached.keys();
    const symbolAt = (cell: Cell): string => use.symbols.cells[cell] ?? '';
    // A flood's first number is written before the maze is read.
    const source = this.lone.find((cell) => symbolAt(cell) === '1' && drawing.touches(cell, first));
    return (
      this.named(START_NAME) ?? this.lone.find((cell) => /^[SA@]$/i.test(symbolAt(cell))) ?? source ?? first
    );
  }

  /** None if the script shows none. */
  get goals(): Cell[] {
    const { start } = this;
    const named = this.named(GOAL_NAME);
    return named === undefined ? this.lone.filter((cell) => cell !== start) : [named];
  }

  /** The last open cell, which is where most mazes end. */
  get corner(): Cell {
    const { maze } = this.reading;
    return maze.ground.findLastIndex((_, cell) => maze.isFloor(cell));
  }

  private named(name: RegExp): Cell | undefined {
    for (const position of this.picture.positions.all.values())
      if (position.first !== NONE && name.test(position.name)) return position.first;
    return undefined;
  }
}
