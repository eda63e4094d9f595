import { some } from '../../../algorithms/text/en-numbers.ts';
import type { Form } from '../../../maze/grids/grid.ts';
import { descriptorOf } from '../../../maze/grids/shapes.ts';
import type { Maze } from '../../../maze/maze.ts';

type Outline = Form & Pick<Maze, 'width' | 'height' | 'kind'>;

const CELLS = {
  square: '',
  hex: ' hexagons',
  triangle: ' triangles',
  polar: '',
  cube: ' cube',
  sphere: ' sphere',
};
const WRAPS = { none: '', cylinder: ' cylinder', torus: ' torus', mobius: ' Möbius strip' };

function sizeOf({ width, height, shape, floors = 1, wrap = 'none', kind }: Outline): string {
  const size = descriptorOf({ shape }).hasRings
    ? some(height, 'ring')
    : `${width} × ${height}${CELLS[shape]}${WRAPS[wrap]}`;
  return `${kind === 'blocks' ? 'blocks' : 'thin walls'}, ${size}${floors > 1 ? `, ${floors} floors` : ''}`;
}

export const files = {
  open: 'Open',
  recent: 'Recent',
  save: 'Save',
  export: 'Export',
  copyLink: 'Copy link',
  share: 'Share',
  sharedLinkCopied: 'Link copied. It plays this maze from the start.',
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
