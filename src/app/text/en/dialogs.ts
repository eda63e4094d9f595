import { number, some } from '../../../algorithms/text/en-numbers.ts';
import type { Part } from '../../../formats/common/reading.ts';
import type { Size } from '../../../maze/grids/grid.ts';

export const opening = {
  reading: (name: string | undefined) => `Reading ${name ?? 'the pasted text'}…`,
  opened: (name: string | undefined, summary: string) => `Opened ${name ?? 'the pasted maze'}: ${summary}`,
  notOpened: (name: string | undefined) => `Could not open ${name ?? 'the pasted text'}.`,
  dragEnds: 'Drag an end to move it.',
  oneAtATime: 'Only the first file was opened.',
  openedFile: 'Opened file',
  useAsOutline: 'Use as an outline',
  scenarios: 'Moving AI scenarios',
  scenario: 'Scenario',
  scenariosOpened: (count: number) => `It has ${some(count, 'scenario')}; pick one in the settings.`,
  needsMap: (map: string) => `The scenarios are read. Now open their map, ${map}.`,
  scenariosLeft: (map: string) => `The scenarios were not used: they are for the map ${map}.`,
  notAsInScenario:
    'That is with the scenario’s own ends and diagonal moves, which the picture no longer has.',
  publishedLength: (published: string) => `Our shortest: searching… Published: ${published}.`,
  lengths: (ours: string, published: string, agrees: boolean) =>
    `Our shortest: ${ours}. Published: ${published}. ${agrees ? 'They agree.' : 'They differ.'}`,
};

export const reading = {
  heading: 'Read it differently',
  whichMaze: 'Which is your maze?',
  pasted: 'Pasted text',
  source: 'Your file',
  maze: 'The maze',
  roles: 'What each part means',
  roleNames: { wall: 'Wall', floor: 'Floor', start: 'Start', goal: 'Goal', ignore: 'Ignore' },
  /** A layer of objects has this role in place of floor. */
  namedEnds: 'Named ends',
  roleOf: (name: string) => `Role of ${name}`,
  blank: 'blank',
  nameOf: ({ name, kind }: Part): string => {
    if (kind === 'layer' || kind === 'objects') return `Layer ${name}`;
    return kind === 'tile'
      ? name.replace('-', ' ').replace(/^./, (first) => first.toUpperCase())
      : name === ' '
        ? 'blank'
        : name;
  },
  grid: 'Grid',
  giveGrid: 'Enter how many columns and rows of cells the picture has.',
  columns: 'Columns',
  rows: 'Rows',
  tryRole: (names: readonly string[], role: 'wall' | 'floor' | 'goal') =>
    `Try ${new Intl.ListFormat('en').format(names.map((name) => `“${name}”`))} as ${role}`,
  tryAxes: { xy: 'Try x, then y', 'row-column': 'Try row, then column' },
  tryInverted: (isPicture: boolean, invert: boolean): string =>
    isPicture
      ? `Try ${invert ? 'light' : 'dark'} walls`
      : `Try the listed sides as ${invert ? 'passages' : 'walls'}`,
  reset: 'Reset',
  use: 'Use this maze',
};

export const exporting = {
  heading: 'Export',
  groups: { paper: 'Paper', games: 'Games and robots', slides: 'Slides and notes' },
  kinds: {
    pdf: ['PDF', 'One maze or a booklet, ready to print.'],
    book: [
      'Puzzle book',
      'Mazes that rise in size and difficulty, with answers. A size with no room for a puzzle or its outline is raised. A page can be any size, such as a5 or 6x9in.',
    ],
    svg: ['SVG', 'Lines that stay sharp at any size, for a drawing program or a cutter.'],
    png: ['PNG', 'A picture for any document. It opens here again as the same maze.'],
    csv: ['CSV', 'A row of blocks to a line: 1 is wall and 0 is floor.'],
    array: ['JSON array', 'A list of rows of blocks: 1 is wall and 0 is floor.'],
    tiled: [
      'Tiled map',
      'The map as .tmx and as .tmj, and its two tiles, in a zip. The ends, rooms, doors and costs are objects.',
    ],
    micromouse: ['Micromouse text', 'Posts and walls, with S and G, as simulators read them.'],
    num: ['Micromouse .num', 'A line for each cell: x, y, and its four walls.'],
    video: ['Video', 'Drawn frame by frame, so it is smooth on any machine.'],
    gif: ['GIF', 'It loops, and plays wherever a picture can go.'],
    still: ['This frame', 'The picture on the page, as a PNG.'],
    embed: [
      'Embed',
      'The maze, live in your own page. A frame holds any mode; a figure, made from Watch, is light and takes your page’s colors.',
    ],
  },
  labels: {
    count: 'Mazes',
    paper: 'Paper size',
    first: 'First maze',
    last: 'Last maze',
    seeds: 'Print the seeds',
    pageSize: 'Page size',
    gutter: 'Gutter in mm',
    perPage: 'Mazes per page',
    answersPerPage: 'Answers per page',
    answers: 'Answer pages',
    title: 'Title',
    walls: 'Wall width',
    route: 'Show the route',
    size: 'Size in pixels',
    ink: 'Wall color',
    background: 'Background',
    marks: 'Start is 2, goal is 3',
    details: 'Room 4, door 5, cost × 10',
    corridor: 'Corridor width',
    phases: 'Show',
    seconds: 'Seconds',
    frame: 'Size',
    sentence: 'Caption',
    style: 'Style',
    enlargement: 'Times the size',
    embedding: 'Embed as',
    paused: 'Open paused at this step',
    pseudocode: 'With the pseudocode',
    legend: 'With the legend',
    predict: 'With ten questions to predict',
  },
  choices: {
    frame: 'A frame',
    figure: 'A figure',
    print: 'For print',
    shown: 'As it is shown',
    a4: 'A4',
    letter: 'Letter',
    a5: 'A5',
    a3: 'A3',
    legal: 'Legal',
    both: 'Both phases',
    generate: 'Generating',
    solve: 'Solving',
  },
  presetsLabel: 'Begin with a book for',
  presets: { child: 'Child', class: 'Class', adult: 'Adult' },
  leaf: 'Pages to preview',
  pageNumbers: (numbers: string) => `Page ${numbers}`,
  autoSize: 'Auto',
  preview: 'Preview',
  noPreview: 'This maze is too large to preview.',
  progress: 'Progress',
  download: 'Download',
  pages: (count: number) => some(count, 'page'),
  frames: (count: number) => some(count, 'frame'),
  upTo: ({ width, height }: Size) => `mazes of up to ${number(width)} × ${number(height)}`,
  pixels: ({ width, height }: Size) => `${number(width)} × ${number(height)} pixels`,
  done: (name: string) => `Downloaded ${name}.`,
  cancelled: 'Cancelled.',
  useGif: 'Make a GIF',
  snippets: { frame: 'HTML to embed', figure: 'HTML for a figure' },
  onlyInFrame: 'A figure has no pseudocode, legend or Predict.',
  copy: 'Copy',
  copied: 'Copied. Paste it into your page’s HTML.',
  copyByHand: 'This browser did not allow copying. Copy the selected text.',
  notTheRace: 'This shows the run from Watch. For a picture of the race, choose “This frame”.',
  onlyHere: 'This address works only on this computer. Put Mazescope on a web host first.',
};

export const help = {
  groups: { timeline: 'On a timeline', edit: 'Edit', play: 'Play', code: 'Code', everywhere: 'Everywhere' },
  keys: {
    timeline: {
      play: 'Play or pause',
      step: 'One step',
      leap: 'Many steps',
      reverse: 'Play backward',
      ends: 'To the start or the end',
      phase: 'To the previous or next phase',
      speed: 'Faster or slower',
      notable: 'To the previous or next notable step',
      cell: 'The steps that touched a cell',
      show: 'Maze, tree or both',
    },
    edit: {
      move: 'Move the cursor',
      slant: 'The same, on a slant',
      apply: 'Use the tool on the cell',
      draw: 'Draw that way, or flip that wall',
      start: 'Put the start here',
      goal: 'Put the goal here',
      tool: 'Choose a tool',
    },
    play: {
      walk: 'Walk',
      letters: 'The same',
      slant: 'Walk on a slant',
      stairs: 'Take a stair up or down',
      hint: 'Hint',
    },
    code: {
      run: 'Run',
      change: 'To the previous or next change in the picture',
      line: 'To the previous or next run of the caret’s line',
    },
    everywhere: {
      newMaze: 'New maze',
      present: 'Present, for a projector',
      undo: 'Undo or redo a change to the maze',
      zoom: 'Zoom in, zoom out, fit',
      pan: 'Pan, or turn a solid',
      fold: 'Unfold or fold a solid',
      open: 'Open or paste a maze',
      save: 'Save',
      export: 'Export or print',
      help: 'This list',
    },
  },
};
