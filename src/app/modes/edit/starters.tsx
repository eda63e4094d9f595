import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { SHAPES, type Shape, type Size } from '../../../maze/grids/grid.ts';
import type { Maze, MazeKind } from '../../../maze/maze.ts';
import { blankMaze } from '../../../maze/reshape.ts';
import { words } from '../../text/words.ts';
import { Button, ChoiceButton } from '../../ui/buttons.tsx';
import { sizeForScreen } from '../../ui/screen.ts';
import { SAMPLES, type SampleName } from './samples.ts';

/** A blank grid is large enough to hold a maze, with cells that are easy to hit. */
const BLANK_SIZES: Record<Shape, Size> = {
  square: { width: 25, height: 15 },
  hex: { width: 22, height: 15 },
  triangle: { width: 33, height: 12 },
  polar: { width: 1, height: 9 },
  cube: { width: 1, height: 6 },
  sphere: { width: 1, height: 6 },
};

export function Starters({ begin }: { begin(maze: Maze): void }): VNode {
  const text = words.edit;
  const shape = useSignal<Shape>(SHAPES[0]);
  const beginBlank = (kind: MazeKind): void => {
    const { width, height } = sizeForScreen(BLANK_SIZES[shape.value]);
    begin(blankMaze(kind, shape.value, width, height));
  };
  return (
    <section class="starters">
      <div class="heading-row row">
        <h2>{text.blankHeading}</h2>
        <select
          aria-label={text.blankShape}
          onChange={({ currentTarget }) => (shape.value = SHAPES[currentTarget.selectedIndex])}
        >
          {SHAPES.map((value) => (
            <option value={value}>{words.panel.choices.shape[value]}</option>
          ))}
        </select>
      </div>
      <div class="button-row row">
        {(['blocks', 'walls'] as const).map((kind) => (
          <Button onClick={() => beginBlank(kind)}>{text.blank[kind]}</Button>
        ))}
      </div>
      <h2>{text.samplesHeading}</h2>
      {(Object.keys(SAMPLES) as SampleName[]).map((name) => {
        const [title, about] = text.samples[name];
        return (
          <ChoiceButton
            name={title}
            about={about}
            onClick={() => begin(Object.assign(SAMPLES[name](), { title }))}
          />
        );
      })}
    </section>
  );
}
