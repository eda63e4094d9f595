import { number, some } from '../../../algorithms/text/en-numbers.ts';
import type { Sentence } from '../../../algorithms/text/types.ts';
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
  tools: { draw: 'Draw', goals: 'Goals', terrain: 'Terrain', outline: 'Outline', stairs: 'Stairs' },
  hints: {
    blocks: 'Click, tap or drag to set and clear blocks. Drag the start or a goal to move it.',
    walls:
      'Click or tap a wall, drag to draw a line of them, or drag through walls to remove them. Drag the start or a goal to move it.',
    goals:
      'Click or tap a cell to add a goal, or a goal to remove it. Solvers stop at the first one they reach.',
    terrain: 'Paint ground that costs more to cross. Paint over it again to make it plain.',
    stairs: 'Click or tap a cell to build a stair to the floor above, or a stair to take it away.',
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

const DIRECTIONS = [
  'up',
  'up right',
  'right',
  'down right',
  'down',
  'down left',
  'left',
  'up left',
  'upstairs',
  'downstairs',
];

export const walk = {
  /** Directions count clockwise from up, in eighths of a turn, and then come the stairs. */
  ways: (directions: readonly number[]) =>
    directions.length === 0 ? 'walled in' : `open ${directions.map((each) => DIRECTIONS[each]).join(', ')}`,
  stairs: { up: 'Upstairs', down: 'Downstairs' },
  heading: 'Find your way out',
  rules: [
    'Move the pointer from the colored cells along a passage; there is no need to hold a button. On a touch screen, drag from the dot, or swipe anywhere else.',
    'Or use the arrow keys or W A S D. Where passages slant, Q E Z C help.',
    'Stuck? Point at any colored cell to go on from there, or press H for a hint.',
  ],
  touchRules: [
    'Drag from the dot along a passage, or swipe anywhere else.',
    'Stuck? Touch any colored cell to go on from there, or ask for a hint.',
  ],
  onSolid:
    'Drag beside the solid to turn it. A ring shows an end that is behind it, and a triangle is a stair.',
  hint: 'Hint',
  restart: 'Start over',
  status(walked: number, hasRoute: boolean, hasKeys: boolean): Sentence {
    if (!hasRoute) return ['This maze has no route.', 'You can walk it, but nothing leads to the goal.'];
    return walked === 0
      ? [
          'Walk from the start to the red square.',
          hasKeys ? 'Trace the way, swipe, or use the arrow keys.' : 'Trace the way, or swipe.',
        ]
      : [`${some(walked, 'move')} so far.`];
  },
  won: 'You found the way out.',
  score: (walked: number, shortest: number) =>
    `You made ${some(walked, 'move')}; the shortest route has ${number(shortest)}.`,
  congratulations: 'Congratulations!',
  praise: (isPerfect: boolean, hints: number) =>
    `You found the way out${isPerfect ? ' without a wrong move' : ''}${hints > 0 ? `, with ${some(hints, 'hint')}` : ''}.`,
  time: 'time',
  movesMade: 'moves',
  shortestRoute: 'on the shortest route',
  playAgain: 'Play again',
};
