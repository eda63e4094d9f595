import type { VNode } from 'preact';
import type { Option } from '../../algorithms/common/options.ts';
import { PAPER_NAMES } from '../../formats/common/paper.ts';
import { LONGEST_TITLE } from '../../maze/maze.ts';
import { words } from '../text/words.ts';
import { CHOICES, type ChoiceName } from './choices.ts';

interface Props {
  readonly name: ChoiceName;
  readonly given: unknown;
  onInput(given: unknown): void;
}

/** A labelled native control for one choice. It reports what was typed, right or wrong. */
export const Field = (props: Props): VNode => (
  <label class="field row">
    <span>{words.exporting.labels[props.name]}</span>
    <Control {...props} />
  </label>
);

function Control({ name, given, onInput }: Props): VNode {
  const { fallback, min, max }: Option<unknown> & { min?: number; max?: number } = CHOICES[name];
  const common = {
    value: String(given),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onInput(currentTarget.value),
  };
  if (name === 'paper' || name === 'phases' || name === 'frame' || name === 'embedding' || name === 'style') {
    const names: Record<string, string> = words.exporting.choices;
    const choices = name === 'paper' ? PAPER_NAMES : CHOICES[name].choices;
    return (
      <select {...common}>
        {choices.map((each) => (
          <option value={each}>{names[each] ?? each.replace('x', ' × ')}</option>
        ))}
      </select>
    );
  }
  if (typeof fallback === 'boolean')
    return (
      <input
        type="checkbox"
        checked={given === true}
        onInput={({ currentTarget }) => onInput(currentTarget.checked)}
      />
    );
  if (name === 'ink' || name === 'background') return <input type="color" {...common} />;
  if (name === 'walls') return <input type="range" min={min} max={max} step={0.01} {...common} />;
  if (name === 'title') return <input type="text" maxLength={LONGEST_TITLE} {...common} />;
  if (typeof fallback === 'string') return <input type="text" spellcheck={false} {...common} />;
  if (name !== 'size') return <input type="number" min={min} max={max} {...common} />;
  // An empty size is the size 0, which suits the maze.
  return (
    <input
      type="number"
      min={min}
      max={max}
      placeholder={words.exporting.autoSize}
      value={given === 0 ? '' : common.value}
      onInput={({ currentTarget }) => onInput(currentTarget.value || 0)}
    />
  );
}
