import type { GeneratorId } from '../../../algorithms/catalogue.ts';
import { number, some } from '../../../algorithms/text/en-numbers.ts';
import type { AlgorithmText } from '../../../algorithms/text/types.ts';

const WALLED = 'Every wall is standing.';

export const generators: Record<GeneratorId, AlgorithmText> = {
  'region-merge': {
    name: 'Region merge',
    about:
      'Regions grow side by side, large or small, into an even maze with little bias. Three steps per cell.',
    opening: ['Every cell starts as its own region.', 'They will merge in pairs until one is left.'],
    code: [
      'every cell is its own region',
      'while regions > 1:',
      [
        '  pick a region',
        (s) => [`Picked a region of ${some(s.size, 'cell')}.`, 'Every region has the same chance.'],
      ],
      [
        '  pick one of its neighbors',
        (s) => [
          `Picked a neighbor of ${some(s.size, 'cell')}.`,
          s.count === 1
            ? 'They share one wall, so it will go.'
            : `They share ${number(s.count)} walls; one will go.`,
        ],
      ],
      [
        '  remove a wall between them',
        (s) => ['Removed a wall.', `The two are now one region of ${number(s.count)} cells.`],
      ],
    ],
  },
  backtracker: {
    name: 'Backtracker',
    about: 'Long winding corridors and few dead ends. Two steps per cell, and a deep stack.',
    opening: [WALLED, 'One walker will carve the whole maze.'],
    code: [
      ['push a random cell', (s) => [`Started at ${s.at}.`]],
      'while the stack is not empty:',
      '  if the top has unvisited neighbors:',
      [
        '    carve to one and push it',
        (s) => [
          `Carved to ${s.at}.`,
          s.count === 1
            ? 'It was the only unvisited neighbor.'
            : `It was one of ${s.count} unvisited neighbors.`,
        ],
      ],
      ['  else: pop', (s) => [`Stepped back to ${s.at}.`, `Every neighbor of ${s.from} is in the maze.`]],
    ],
  },
  kruskal: {
    name: 'Kruskal',
    about: 'An even maze with many short dead ends. A step for nearly every wall.',
    opening: ['Every cell starts as its own region.', 'The walls are shuffled, and each gets one look.'],
    code: [
      'shuffle all the walls',
      'for each wall:',
      '  if it separates two regions:',
      [
        '    remove it, merging them',
        (s) => [`Removed the wall between ${s.from} and ${s.at}.`, 'Two regions became one.'],
      ],
      [
        '  else: keep it',
        (s) => [`Kept the wall between ${s.from} and ${s.at}.`, 'Removing it would make a loop.'],
      ],
    ],
  },
  prim: {
    name: 'Prim',
    about:
      'Passages radiate from the first cell, with very many short dead ends. At most two steps per cell.',
    opening: [WALLED, 'The maze will grow outward from one cell.'],
    code: [
      ['start the maze with one cell', (s) => [`Started at ${s.at}.`, 'Its neighbors are the frontier.']],
      'while there is a frontier:',
      '  take a frontier cell at random',
      [
        '  carve to it from the maze',
        (s) => [`Attached ${s.at} to the maze.`, `It was one of ${some(s.listed + 1, 'frontier cell')}.`],
      ],
      [
        '  its neighbors join the frontier',
        (s) => [`Added ${some(s.count, 'neighbor')} of ${s.at} to the frontier.`],
      ],
    ],
  },
  wilson: {
    name: 'Wilson',
    about: 'No bias: every possible maze is equally likely. Slow to start, then ever faster.',
    opening: [WALLED, 'Random walks will find the maze, one after another.'],
    code: [
      [
        'start the maze with one cell',
        (s) => [`The maze is just ${s.at}.`, 'The first walk has to stumble on it.'],
      ],
      [
        'for each cell outside the maze:',
        (s) => [`Began a walk at ${s.at}.`, 'It goes on until it touches the maze.'],
      ],
      '  until the walk meets the maze:',
      [
        '    step to a random neighbor',
        (s) =>
          s.count
            ? [`Reached the maze at ${s.at}.`, 'The walk becomes a passage.']
            : [`Stepped to ${s.at}.`, `The walk is ${some(s.listed, 'cell')} long.`],
      ],
      [
        '    if that closes a loop: erase it',
        (s) => [`Ran into the walk at ${s.at}.`, `Erased a loop of ${some(s.count, 'cell')}.`],
      ],
      [
        '  carve along the walk',
        (s) => [
          `Carved to ${s.at}.`,
          s.count ? `${some(s.count, 'cell')} of the walk to go.` : 'The whole walk is in the maze.',
        ],
      ],
    ],
  },
  'aldous-broder': {
    name: 'Aldous-Broder',
    about: 'No bias: every possible maze is equally likely. Very slow to find the last cells.',
    opening: [WALLED, 'One walker will wander until it has been everywhere.'],
    code: [
      ['start at a random cell', (s) => [`Started at ${s.at}.`]],
      'until every cell is visited:',
      [
        '  step to a random neighbor',
        (s) => [`Wandered to ${s.at}.`, 'It is in the maze already, so nothing changes.'],
      ],
      [
        '  if it is new: carve to it',
        (s) => [`Entered ${s.at} for the first time.`, 'The wall on the way in goes.'],
      ],
    ],
  },
  'hunt-and-kill': {
    name: 'Hunt and kill',
    about: 'Long corridors and few dead ends, without a stack. It pays by scanning for each new start.',
    opening: [WALLED, 'It will walk until it is stuck, then hunt for a new start.'],
    code: [
      ['begin a walk', (s) => [`Began a walk at ${s.at}.`]],
      'while it has unvisited neighbors:',
      [
        '  carve to one of them',
        (s) => [`Carved to ${s.at}.`, `The walk is ${some(s.listed, 'cell')} long.`],
      ],
      [
        'scan for a new cell beside the maze',
        (s) => [`Stuck, so it hunted and found ${s.at}.`, `The scan read ${some(s.count, 'cell')}.`],
      ],
      ['attach it, and repeat from there', (s) => [`Attached ${s.at} to the maze.`]],
    ],
  },
  'growing-tree': {
    name: 'Growing tree',
    about:
      'From the backtracker’s corridors to Prim’s short dead ends, as randomness rises. Two steps per cell.',
    opening: [WALLED, 'The maze will grow from a list of active cells.'],
    code: [
      ['make one cell active', (s) => [`Started at ${s.at}.`]],
      'while any cell is active:',
      '  take the newest, or one at random',
      '  if it has an unvisited neighbor:',
      [
        '    carve to it and make it active',
        (s) => [
          `Grew to ${s.at}.`,
          s.count ? `${s.from} was taken at random.` : `${s.from} was the newest active cell.`,
        ],
      ],
      ['  else: retire it', (s) => [`Retired ${s.at}.`, 'It has no unvisited neighbor.']],
    ],
  },
  eller: {
    name: 'Eller',
    about: 'Nearly even, but for a long last row. It remembers one row, so it could go on forever.',
    opening: [WALLED, 'The maze will be built a row at a time.'],
    code: [
      [
        'for each row:',
        (s) => [
          `Began row ${number(s.count)}.`,
          s.count ? 'Cells of one color are already connected above.' : 'Each cell is a set of its own.',
        ],
      ],
      '  for each pair in it, toss a coin:',
      [
        '    if sets differ and heads: join',
        (s) => [
          `Joined ${s.from} and ${s.at}.`,
          s.count ? 'The last row must join all sets.' : 'Their sets are now one.',
        ],
      ],
      [
        '    else: keep the wall',
        (s) => [
          `Kept the wall after ${s.from}.`,
          s.count ? 'Both cells are in one set; a gap would make a loop.' : 'The coin showed tails.',
        ],
      ],
      [
        '  send each set down at least once',
        (s) => [
          `Went down to ${s.at}.`,
          s.count ? 'This was the set’s last chance.' : 'The cell below joins the set.',
        ],
      ],
    ],
  },
  sidewinder: {
    name: 'Sidewinder',
    about: 'One corridor along the top, and the way up is never blocked. Quick, and remembers one run.',
    opening: [WALLED, 'Each row will be cut into runs.'],
    code: [
      'for each row:',
      ['  begin a run', (s) => [`Began a run at ${s.at}.`]],
      '  at each cell, toss a coin:',
      [
        '    heads: extend the run',
        (s) => [
          `Extended the run to ${s.at}.`,
          s.count ? undefined : 'The first row has nowhere to go up, so it is one run.',
        ],
      ],
      [
        '    tails: open one of its cells up',
        (s) =>
          s.count
            ? [`Closed a run of ${some(s.count, 'cell')}.`, `It opens upward at ${s.from}.`]
            : ['The first row is done.'],
      ],
    ],
  },
  'binary-tree': {
    name: 'Binary tree',
    about: 'The strongest bias: two open edges and a diagonal grain. One step per cell, and no memory.',
    opening: [WALLED, 'Each cell will make one choice.'],
    code: [
      'for each cell:',
      '  pick up or left at random',
      [
        '  carve that way',
        (s) => [
          `Opened ${s.from} to ${s.at}.`,
          s.count === 1 ? 'On the edge there is no choice.' : undefined,
        ],
      ],
    ],
  },
  division: {
    name: 'Recursive division',
    about: 'Long straight walls and boxes within boxes. The only one that adds walls; two steps per cell.',
    opening: ['It starts as one empty chamber.', 'Walls will cut it in two, again and again.'],
    code: [
      'push the whole grid as a chamber',
      'while there are chambers:',
      [
        '  pop one',
        (s) => [
          `Took a chamber of ${number(s.across)} × ${number(s.down)}.`,
          'A wall will cut its longer side.',
        ],
      ],
      ['  build a wall across it', (s) => [`Built the wall between ${s.from} and ${s.at}.`]],
      [
        '  leave a gap; push both halves',
        (s) => [
          `Left a gap at ${s.at}.`,
          [
            'Both halves are corridors, and done.',
            'One half is still wide enough to cut.',
            'Both halves will be cut in turn.',
          ][s.count],
        ],
      ],
    ],
  },
  'origin-shift': {
    name: 'Origin Shift',
    about: 'A perfect maze after every shift, so it can change during a game. Its bias fades as it runs.',
    opening: [WALLED, 'It needs a maze to begin with; any will do.'],
    code: [
      [
        'point every cell toward an origin',
        (s) => [`Every cell points toward ${s.at}.`, 'That is a perfect maze already, if a dull one.'],
      ],
      'repeat:',
      [
        '  point the origin at a neighbor',
        (s) => [
          `The origin moved to ${s.at}.`,
          s.type === 'wander'
            ? 'The arrow between them just turns around.'
            : 'That opens a wall, and for a moment a loop.',
        ],
      ],
      '  make that neighbor the origin',
      [
        '  drop its own arrow',
        (s) => [`Dropped the arrow of ${s.from}.`, 'A wall closes behind it, and the maze is perfect again.'],
      ],
    ],
  },
  caves: {
    name: 'Caves',
    about: 'Open terrain with many routes, where solvers really differ. A few sweeps of the grid.',
    opening: ['It starts as open floor.', 'Random rock will be smoothed into caves.'],
    code: [
      ['scatter rock at random', (s) => [`Scattered rock along the row of ${s.at}.`]],
      'a few times over, for each cell:',
      [
        '  side with the majority around it',
        (s) => [`Smoothed the row of ${s.at}.`, 'Lone rocks vanish and small holes fill.'],
      ],
      [
        'dig from the start to the goal',
        (s) => [`Dug through ${s.at}.`, 'The tunnel takes the least rock that it can.'],
      ],
    ],
  },
};
