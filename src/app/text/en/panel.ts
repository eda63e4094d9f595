import { DIALS, type DialName } from '../../../algorithms/catalogue.ts';

/** Each dial's label, its help and the names of any choices. The English words are in the dial's own row. */
const dials: {
  readonly [Name in DialName]: Pick<
    (typeof DIALS)[Name],
    keyof (typeof DIALS)[Name] & ('label' | 'help' | 'names')
  >;
} = DIALS;

export const panel = {
  dials,
  maze: 'Maze',
  more: 'Word, loops, seed',
  choose: { generator: 'Choose a generator', solver: 'Choose a solver' },
  appearance: 'Appearance and language',
  newMaze: 'New maze',
  ownMaze: 'Your own maze',
  word: 'Word',
  wordExample: 'Type a name',
  silhouette: 'Outline from a picture…',
  removeOutline: 'Remove the outline',
  replacesOwn: 'A change of generator or size makes a new maze. To change this one, use Edit.',
  rings: 'Rings',
  edge: 'Face size',
  levels: ['Any', '1, easiest', '2', '3', '4', '5, hardest'],
  auto: 'Auto',
  perSecond: (steps: number) => `${steps} / s`,
  unavailable: (name: string) => `${name} (n/a)`,
  labels: {
    generator: 'Generator',
    solver: 'Solver',
    shape: 'Shape',
    width: 'Width',
    height: 'Height',
    floors: 'Floors',
    seed: 'Seed',
    loops: 'Loops',
    costs: 'Terrain',
    ends: 'Ends',
    weave: 'Weave',
    difficulty: 'Difficulty',
    diagonal: 'Diagonals',
    speed: 'Speed',
    theme: 'Theme',
    lang: 'Language',
    walls: 'Wall width',
    palette: 'Palette',
    look: 'Look',
    flood: 'Final flood',
    heat: 'Heat map',
    follow: 'Follow action',
  },
  choices: {
    shape: {
      square: 'Square',
      hex: 'Hexagon',
      triangle: 'Triangle',
      polar: 'Circle',
      floors: 'Floors',
      cylinder: 'Cylinder',
      torus: 'Torus',
      mobius: 'Möbius strip',
      cube: 'Cube',
      sphere: 'Sphere',
    },
    ends: { corners: 'Corners', farthest: 'Farthest apart', center: 'Goal in the center' },
    lang: { auto: 'Follow the browser', en: 'English', zh: '简体中文' },
    palette: { sunset: 'Sunset', ocean: 'Ocean', forest: 'Forest', ember: 'Ember', graphite: 'Graphite' },
    look: { corridors: 'Corridors', lines: 'Lines' },
    theme: { auto: 'Follow the system', dark: 'Dark', light: 'Light' },
  },
};
