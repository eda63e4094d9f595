import type { Option } from '../../algorithms/common/options.ts';
import { PAPER_NAMES } from '../../formats/common/paper.ts';
import { LONGEST_TITLE } from '../../maze/maze.ts';
import { words } from '../text/words.ts';
import { el } from '../ui/dom.ts';
import { CHOICES, type ChoiceName } from './choices.ts';

type Input = HTMLInputElement | HTMLSelectElement;

/** A labelled native control for one choice. It reports what was typed, right or wrong. */
export function createField(
  name: ChoiceName,
  value: unknown,
  onInput: (given: unknown) => void,
): HTMLElement {
  const input = inputFor(name, value);
  input.addEventListener('input', () => {
    const isSwitch = input instanceof HTMLInputElement && input.type === 'checkbox';
    onInput(isSwitch ? input.checked : name === 'size' && input.value === '' ? 0 : input.value);
  });
  return el('label', 'field', el('span', {}, words.exporting.labels[name]), input);
}

function inputFor(name: ChoiceName, given: unknown): Input {
  const option: Option<unknown> & { min?: number; max?: number } = CHOICES[name];
  const value = String(given);
  const limits = { min: String(option.min), max: String(option.max) };
  if (name === 'paper' || name === 'phases' || name === 'frame') {
    const names: Record<string, string> = words.exporting.choices;
    const options = (name === 'paper' ? PAPER_NAMES : CHOICES[name].choices).map((each) =>
      el('option', { value: each, selected: each === value }, names[each] ?? each.replace('x', ' × ')),
    );
    return el('select', {}, ...options);
  }
  if (typeof option.fallback === 'boolean') return el('input', { type: 'checkbox', checked: given === true });
  if (name === 'ink' || name === 'background') return el('input', { type: 'color', value });
  if (name === 'walls') return el('input', { type: 'range', ...limits, step: '0.01', value });
  if (name === 'title') return el('input', { type: 'text', maxLength: LONGEST_TITLE, value });
  if (typeof option.fallback === 'string') return el('input', { type: 'text', value, spellcheck: false });
  const isAuto = name === 'size' && given === 0;
  return el('input', {
    type: 'number',
    ...limits,
    value: isAuto ? '' : value,
    placeholder: name === 'size' ? words.exporting.autoSize : '',
  });
}
