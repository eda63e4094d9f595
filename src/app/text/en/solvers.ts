import type { SolverId } from '../../../algorithms/catalogue.ts';
import { number, some } from '../../../algorithms/text/en-numbers.ts';
import type { AlgorithmText, Facts, Sentence } from '../../../algorithms/text/types.ts';

const READY = 'The maze is ready.';
const started = (s: Facts): Sentence => [`Starting at ${s.at}.`];
const traced = (): Sentence => ['Reached the goal.', 'The route is traced back from it.'];
const newWalls = (s: Facts): string =>
  s.count ? `It sees ${some(s.count, 'new wall')}.` : 'It sees no new walls.';

export const solvers: Record<SolverId, AlgorithmText> = {
  crossroads: {
    name: 'Crossroads',
    about:
      'Plain backtracking. It always finds a route, though not always the shortest, and enters no cell twice.',
    opening: [READY, 'A walker will try it, one way at a time.'],
    code: [
      ['stand at the start', (s) => [`Starting at ${s.at}.`, 'It walks straight on for as long as it can.']],
      'until the goal is reached:',
      '  if several ways are open:',
      [
        '    mark a crossroad',
        (s) => [`Marked a crossroad at ${s.at}.`, `It has ${s.count} unvisited ways out.`],
      ],
      [
        '  if a way is open: move',
        (s) => [
          `Moved to ${s.at}.`,
          s.listed
            ? `${some(s.listed, 'crossroad still has', 'crossroads still have')} a way to try.`
            : 'There is no crossroad to fall back on.',
        ],
      ],
      [
        '  else: back to the last crossroad',
        (s) => [
          `Stuck at ${s.from}, so back to ${s.at}.`,
          `${some(s.count, 'cell is', 'cells are')} abandoned.`,
        ],
      ],
    ],
  },
  dfs: {
    name: 'Depth-first search',
    about: 'It always finds a route, but with loops often a very long one. Quick only by luck.',
    opening: [READY, 'The search will follow one way as deep as it goes.'],
    code: [
      ['push the start', started],
      'while the stack is not empty:',
      [
        '  pop the newest cell',
        (s) => [
          s.count ? `A dead end, so back to ${s.at}.` : `Looking at ${s.at}.`,
          `It is ${s.g} deep, with ${number(s.listed)} left on the stack.`,
        ],
      ],
      ['  if it is the goal: done', traced],
      '  for each unvisited neighbor:',
      ['    push it', (s) => [`Pushed ${s.at}.`, 'The last one in is the first one out.']],
    ],
  },
  bfs: {
    name: 'Breadth-first search',
    about: 'It finds the fewest moves, whatever they cost. It looks at everything nearer than the goal.',
    opening: [READY, 'The search will spread in rings of equal distance.'],
    code: [
      ['queue the start', started],
      'while the queue is not empty:',
      [
        '  take the oldest cell',
        (s) => [`Looking at ${s.at}.`, `Its distance is ${s.g}; everything nearer is done.`],
      ],
      ['  if it is the goal: done', traced],
      '  for each new neighbor:',
      ['    queue it', (s) => [`Queued ${s.at}.`, `Its distance is ${s.g}.`]],
    ],
  },
  dijkstra: {
    name: 'Dijkstra',
    about: 'It finds the cheapest route, with any costs. It looks at everything cheaper than the goal.',
    opening: [READY, 'The search will spread in rings of equal cost.'],
    code: [
      ['open the start, at cost 0', started],
      'while any cell is open:',
      [
        '  take the cheapest',
        (s) => [`Settled ${s.at} at cost ${s.g}.`, 'No cheaper way to it can turn up.'],
      ],
      ['  if it is the goal: done', traced],
      '  for each neighbor:',
      [
        '    if this way is cheaper: open it',
        (s) => [`Found a way to ${s.at}.`, `It costs ${s.g}, the best so far.`],
      ],
    ],
  },
  astar: {
    name: 'A*',
    about: 'It finds the cheapest route. The better its estimate h, the fewer cells it looks at.',
    opening: [READY, 'The search will lean toward the goal.'],
    code: [
      ['open the start, with g = 0', (s) => [`Starting at ${s.at}.`, `The goal is at least ${s.h} away.`]],
      'while any cell is open:',
      [
        '  take the lowest f = g + h',
        (s) => [`Looking at ${s.at}.`, `Its f is the lowest: ${s.g} so far + ${s.h} to go = ${s.f}.`],
      ],
      ['  if it is the goal: done', traced],
      '  for each neighbor:',
      ['    if this way is cheaper: open it', (s) => [`Opened ${s.at}.`, `g ${s.g} + h ${s.h} = f ${s.f}.`]],
    ],
  },
  greedy: {
    name: 'Greedy best-first',
    about: 'It always finds a route, but not the shortest. Very quick in the open; walls lead it astray.',
    opening: [READY, 'The search will head straight for the goal.'],
    code: [
      ['open the start', started],
      'while any cell is open:',
      [
        '  take the lowest h',
        (s) => [`Looking at ${s.at}.`, `It seems nearest the goal: ${s.h} to go, walls aside.`],
      ],
      ['  if it is the goal: done', traced],
      '  for each new neighbor:',
      ['    open it', (s) => [`Opened ${s.at}.`, `It seems ${s.h} from the goal.`]],
    ],
  },
  bidirectional: {
    name: 'Bidirectional',
    about: 'It finds the cheapest route, with any costs. Two small searches often beat one large one.',
    opening: [READY, 'Two searches will set out toward each other.'],
    code: [
      ['open the start and the goal', (s) => [`One search starts at ${s.at}.`]],
      'while a better meeting is possible:',
      [
        '  take the cheapest of either side',
        (s) => [`Settled ${s.at}.`, `It costs ${s.g} from the ${s.count ? 'goal' : 'start'}.`],
      ],
      [
        '  open its neighbors',
        (s) => [`Found a way to ${s.at}.`, `It costs ${s.g} from the ${s.count ? 'goal' : 'start'}.`],
      ],
      [
        '  if the sides meet: note the cost',
        (s) => [
          `The searches meet at ${s.at}.`,
          `That route costs about ${number(s.count)}; a cheaper one may still turn up.`,
        ],
      ],
      ['join the halves of the best meeting', () => ['No better meeting is possible.']],
    ],
  },
  'jump-point': {
    name: 'Jump point search',
    about:
      'It finds the shortest route among equal square blocks. It glances at many cells and keeps very few.',
    opening: [READY, 'The search will leap from corner to corner.'],
    code: [
      ['open the start', started],
      'while any point is open:',
      [
        '  take the lowest f = g + h',
        (s) => [`Looking from ${s.at}.`, `Its f is the lowest: ${s.g} so far + ${s.h} to go = ${s.f}.`],
      ],
      ['  if it is the goal: done', traced],
      '  for each direction worth trying:',
      [
        '    run until a wall ends or blocks',
        (s) => [`Ran from ${s.from} to ${s.at}.`, `It glanced at ${some(s.count, 'cell')}.`],
      ],
      [
        '    if a way opened there: open it',
        (s) => [`${s.at} is a jump point.`, 'A shortest route might turn here.'],
      ],
    ],
  },
  'wall-follower': {
    name: 'Wall follower',
    about: 'It solves any maze without loops, with no memory. It cannot reach a goal on an island.',
    opening: [READY, 'A walker will keep one hand on the wall.'],
    code: [
      ['stand at the start', started],
      ['walk until you touch a wall', (s) => [`Moved to ${s.at}.`, 'It is looking for a wall to follow.']],
      'until the goal, or a full circle:',
      '  turn toward your hand if you can',
      [
        '  take the first open way',
        (s) => [
          `Moved to ${s.at}.`,
          s.count ? 'It has been here before: the wall leads back out.' : 'Its hand is still on the wall.',
        ],
      ],
    ],
  },
  tremaux: {
    name: 'Trémaux',
    about: 'It always finds a route, with nothing but chalk. It walks each passage at most twice.',
    opening: [READY, 'A walker will chalk every passage that it takes.'],
    code: [
      ['stand at the start', started],
      'until the goal is reached:',
      '  if a passage is unmarked:',
      [
        '    mark it and walk it',
        (s) => [`Walked to ${s.at}.`, 'The passages marked once lead back to the start.'],
      ],
      [
        '    if you were there before: return',
        (s) => [`${s.at} has chalk on it already.`, 'It turns back, so this passage is marked twice.'],
      ],
      [
        '  else: go back, marking it twice',
        (s) => [`Went back to ${s.at}.`, 'A passage marked twice is never taken again.'],
      ],
    ],
  },
  'dead-end-filling': {
    name: 'Dead-end filling',
    about: 'It finds the fewest moves, but must see the whole maze from above and look at every cell.',
    opening: [READY, 'Everything that cannot be the route will be filled in.'],
    code: [
      [
        'queue every dead end',
        (s) => [`Found ${some(s.listed, 'dead end')}.`, 'None of them can be on the route.'],
      ],
      'while the queue is not empty:',
      [
        '  fill the oldest',
        (s) => [
          `Filled ${s.at}.`,
          s.count ? 'That makes its neighbor a dead end.' : 'The filling stops at a junction.',
        ],
      ],
      '  queue any dead end that this makes',
      [
        'search what is left, breadth first',
        (s) => [
          s.type === 'visit' ? `Looking at ${s.at}.` : `Queued ${s.at}.`,
          'Only the route and any loops are left.',
        ],
      ],
    ],
  },
  'flood-fill': {
    name: 'Flood fill',
    about:
      'A micromouse’s first run: it always arrives, learning the walls on the way. Surprises cost a new flood.',
    opening: [READY, 'The mouse knows where the goal is, but none of the walls.'],
    code: [
      [
        'number cells as if without walls',
        () => [
          'Numbered every cell by its distance to the goal.',
          'The mouse assumes that there are no walls.',
        ],
      ],
      ['put the mouse at the start', (s) => [`The mouse is at ${s.at}.`, newWalls(s)]],
      'until the goal is reached:',
      '  if new walls prove numbers wrong:',
      [
        '    flood them again',
        (s) => [
          'The new walls prove the numbers wrong.',
          `${some(s.count, 'cell is', 'cells are')} farther than it thought.`,
        ],
      ],
      [
        '  move downhill, and look around',
        (s) => [`Moved to ${s.at}, which seems ${s.g} from the goal.`, newWalls(s)],
      ],
    ],
  },
};
