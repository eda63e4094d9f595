import { SHAPES, type Shape, type Size } from '../../../maze/grids/grid.ts';
import type { Maze, MazeKind } from '../../../maze/maze.ts';
import { blankMaze } from '../../../maze/reshape.ts';
import { words } from '../../text/words.ts';
import { button, choiceButton, el } from '../../ui/dom.ts';
import { sizeForScreen } from '../../ui/screen.ts';
import { SAMPLES, type SampleName } from './samples.ts';

/** Large enough to hold a maze, with cells that are easy to hit. */
const BLANK_SIZES: Record<Shape, Size> = {
  square: { width: 25, height: 15 },
  hex: { width: 22, height: 15 },
  triangle: { width: 33, height: 12 },
  polar: { width: 1, height: 9 },
};

/** Blank grids and samples to begin a new drawing from. */
export function createStarters(begin: (maze: Maze) => void): HTMLElement {
  const text = words.edit;
  const options = SHAPES.map((value) => el('option', { value }, words.panel.choices.shape[value]));
  const shapes = el('select', { ariaLabel: text.blankShape }, ...options);
  const blank = (kind: MazeKind): HTMLElement =>
    button(text.blank[kind], () => {
      const shape = SHAPES[shapes.selectedIndex];
      const { width, height } = sizeForScreen(BLANK_SIZES[shape]);
      begin(blankMaze(kind, shape, width, height));
    });
  const samples = (Object.keys(SAMPLES) as SampleName[]).map((name) => {
    const [title, about] = text.samples[name];
    return choiceButton(title, about, () => begin(Object.assign(SAMPLES[name](), { title })));
  });
  return el(
    'section',
    'starters',
    el('div', 'heading-row', el('h2', {}, text.blankHeading), shapes),
    el('div', 'button-row', blank('blocks'), blank('walls')),
    el('h2', {}, text.samplesHeading),
    ...samples,
  );
}
