import { number } from './numbers.ts';

export const panel = {
  maze: 'Maze',
  more: 'Loops, terrain, outline',
  playback: 'Playback',
  appearance: 'Appearance',
  newMaze: 'New maze',
  ownMaze: 'Your own maze',
  rings: 'Rings',
  autoSpeed: 'Auto speed',
  unavailable: (name: string) => `${name} (not here)`,
  timePerStep(seconds: number): string {
    const [size, unit] = seconds >= 1 ? [1, 's'] : seconds >= 1e-3 ? [1e3, 'ms'] : [1e6, 'µs'];
    return `${number(Number((seconds * size).toPrecision(2)))} ${unit} per step`;
  },
  labels: {
    generator: 'Generator',
    solver: 'Solver',
    shape: 'Shape',
    width: 'Width',
    height: 'Height',
    seed: 'Seed',
    loops: 'Loops',
    costs: 'Terrain',
    ends: 'Ends',
    randomness: 'Randomness',
    diagonal: 'Diagonals',
    heuristic: 'Heuristic',
    hand: 'Hand',
    speed: 'Steps / s',
    theme: 'Theme',
    walls: 'Wall width',
    heat: 'Heat map',
    follow: 'Follow action',
  },
  choices: {
    shape: { square: 'Square', hex: 'Hexagon', triangle: 'Triangle', polar: 'Circle' },
    ends: { corners: 'Corners', farthest: 'Farthest apart', center: 'Goal in the center' },
    heuristic: {
      auto: 'Best for the grid',
      manhattan: 'Manhattan',
      octile: 'Octile',
      euclidean: 'Euclidean',
      chebyshev: 'Chebyshev',
      zero: 'None',
    },
    hand: { right: 'Right', left: 'Left' },
    theme: { auto: 'Follow the system', dark: 'Dark', light: 'Light' },
  },
};
