import { number, some } from '../../../algorithms/text/en-numbers.ts';
import type { Sentence } from '../../../algorithms/text/types.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { RouteState } from '../../drawing/sketch.ts';

export const edit = {
  contestRules: 'Contest rules',
  keepsRules: 'It keeps every micromouse contest rule.',
  breaksRules: 'Against the micromouse rules, counting from the bottom left:',
  drawing: 'Drawing',
  title: 'Title',
  brushCost: 'Brush cost',
  clear: 'Clear',
  fill: 'Fill',
  toBlocks: 'Convert to blocks',
  generateInside: 'Generate a maze in this outline',
  cropped: 'Whatever lies outside is cut off once you draw again. Until then, growing brings it back.',
  undo: 'Undo',
  redo: 'Redo',
  toolsLabel: 'Tools',
  tools: { draw: 'Draw', goals: 'Goals', terrain: 'Terrain', outline: 'Outline' },
  hints: {
    blocks: 'Click, tap or drag to set and clear blocks. Drag the start or a goal to move it.',
    walls:
      'Click or tap a wall, drag to draw a line of them, or drag through walls to remove them. Drag the start or a goal to move it.',
    goals:
      'Click or tap a cell to add a goal, or a goal to remove it. Solvers stop at the first one they reach.',
    terrain: 'Paint ground that costs more to cross. Paint over it again to make it plain.',
    outline: 'Drag over cells to cut them out of the maze, or over the gaps to bring them back.',
  },
  crossingsStay: 'Crossings cannot be changed.',
  cursorAt: (place: string, what: readonly string[]) => `${[place, ...what].join(', ')}.`,
  cell: { start: 'start', goal: 'goal', solid: 'block', absent: 'outside the outline' },
  keyHints: {
    blocks:
      'Arrows move the cursor. Space sets or clears a block; Shift with an arrow draws on. S and G place the ends.',
    walls:
      'Arrows move the cursor. Shift with an arrow builds or removes the wall on that side. S and G place the ends.',
    cells: 'Arrows move the cursor. Space uses the tool; Shift with an arrow draws on.',
  },
  blankHeading: 'Start from a blank grid',
  blankShape: 'Shape of the blank grid',
  blank: { blocks: 'Blocks', walls: 'Thin walls' },
  samplesHeading: 'Or from a sample',
  samples: {
    courtyard: ['Courtyard', 'A small block maze'],
    island: ['Island', 'Thin walls that defeat a wall follower'],
    marsh: ['Marsh', 'Costly ground, and a trap for the greedy'],
    warren: ['Warren', 'Large and devious, with loops'],
  },
  route(state: RouteState, hasCosts: boolean): Sentence {
    if (state.kind === 'searching') return ['Looking for a route…'];
    if (state.kind === 'none')
      return [
        'No route.',
        state.reachable === 1
          ? 'The start is walled in.'
          : `The start reaches only the ${number(state.reachable)} shaded cells.`,
      ];
    if (!hasCosts && state.cost === state.moves)
      return [`The shortest route takes ${some(state.moves, 'move')}.`];
    return [`The cheapest route takes ${some(state.moves, 'move')}.`, `It costs ${number(state.cost)}.`];
  },
};

const DIRECTIONS = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left'];

export const walk = {
  /** Directions count clockwise from up, in eighths of a turn. */
  ways: (directions: readonly number[]) =>
    directions.length === 0 ? 'walled in' : `open ${directions.map((each) => DIRECTIONS[each]).join(', ')}`,
  heading: 'Find your way out',
  rules: [
    'Move the pointer from the colored cells along a passage; there is no need to hold a button. On a touch screen, drag from the dot, or swipe anywhere else.',
    'Or use the arrow keys or W A S D. Where passages slant, Q E Z C help.',
    'Stuck? Point at any colored cell to go on from there, or press H for a hint.',
  ],
  hint: 'Hint',
  restart: 'Start over',
  status(walked: number, hasRoute: boolean): Sentence {
    if (!hasRoute) return ['This maze has no route.', 'You can walk it, but nothing leads to the goal.'];
    return walked === 1
      ? ['Walk from the start to the red square.', 'Trace the way, swipe, or use the arrow keys.']
      : [`${number(walked)} cells walked.`];
  },
  won: 'You found the way out.',
  score: (walked: number, shortest: number) =>
    `You walked ${some(walked, 'cell')}; the shortest route has ${number(shortest)}.`,
  congratulations: 'Congratulations!',
  praise: (isPerfect: boolean, hints: number) =>
    `You found the way out${isPerfect ? ' without a wrong step' : ''}${hints > 0 ? `, with ${some(hints, 'hint')}` : ''}.`,
  time: 'time',
  cellsWalked: 'cells walked',
  shortestRoute: 'on the shortest route',
  playAgain: 'Play again',
};

type Outline = Pick<Maze, 'width' | 'height' | 'shape' | 'kind'>;

function sizeOf({ width, height, shape, kind }: Outline): string {
  const cells = { square: '', hex: ' hexagons', triangle: ' triangles', polar: '' }[shape];
  const size = shape === 'polar' ? some(height, 'ring') : `${width} × ${height}${cells}`;
  return `${kind === 'blocks' ? 'blocks' : 'thin walls'}, ${size}`;
}

export const files = {
  open: 'Open',
  recent: 'Recent',
  save: 'Save',
  export: 'Export',
  copyLink: 'Copy link',
  saveHeading: 'Save this maze',
  seeExport: 'For paper, games and slides, see Export.',
  formats: {
    json: ['Mazescope file (.json)', 'Holds everything that a maze can have.'],
    text: ['Text (.txt)', 'A drawing in characters, to read and edit anywhere.'],
  },
  recentHeading: 'Recent drawings',
  recentNote: 'Saved in this browser as you draw.',
  noDrawings: 'Nothing yet. Whatever you draw in Edit is saved here as you go.',
  untitled: 'Untitled',
  describe: sizeOf,
  delete: (name: string) => `Delete ${name}`,
  deleted: (name: string) => `Deleted ${name}.`,
  drawingKept: 'Your drawing is kept under Recent.',
  drawingKeptForNow: 'Your drawing is under Recent, but only while this page is open.',
  ownMazeLeft: 'This is a generated maze again.',
  goBack: 'Go back',
  storageFailed:
    'This browser’s storage is full or blocked, so your drawing lasts only while this page is open.',
  unfinishedKept: 'The drawing that you were working on is under Recent.',
  goOn: 'Go on with it',
  damaged: 'Damaged drawing',
  cannotBeOpened: 'What this browser has kept of it cannot be read.',
  linkCopied: 'Link copied. It opens exactly this picture.',
  link: 'Link',
  copyByHand: 'This browser did not allow copying. Here is the link:',
  tooLargeForLink: 'This maze is too large for a link.',
  saveAsFile: 'Save as a file',
};
