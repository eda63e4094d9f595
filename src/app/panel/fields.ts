import type { Gesture } from '../document/document.ts';
import { takeInHand } from '../document/hand.ts';
import { el } from '../ui/dom.ts';
import type { Scale } from './scales.ts';

export interface Field<Value> {
  readonly element: HTMLInputElement;
  show(value: Value): void;
}

type Change<Given> = (given: Given, gesture: Gesture) => void;

const SLIDER_STEPS = 1000;

/** `isLive` applies every keystroke, not only Enter. */
export function textField(change: Change<string>, isLive = false): Field<string> {
  const element = el('input', { type: 'text', className: 'text-field', spellcheck: false });
  let shown = '';
  /** A gesture is set while the user types, so that a refresh does not overwrite the text. */
  let typing: Gesture | undefined;
  const finish = (): void => {
    const gesture = typing ?? Symbol();
    typing = undefined;
    if (element.value !== shown) change(element.value, gesture);
    // A refused value is put right.
    element.value = shown;
  };
  element.addEventListener('input', () => {
    typing ??= Symbol();
    if (isLive && element.value !== '') change(element.value, typing);
  });
  for (const type of ['change', 'blur']) element.addEventListener(type, finish);
  return {
    element,
    show(value) {
      shown = value;
      if (!typing && element.value !== value) element.value = value;
    },
  };
}

export function sliderField(change: Change<number>, scale: Scale): Field<number> {
  const element = el('input', { type: 'range', min: '0', max: String(SLIDER_STEPS) });
  const valueAt = (position: number): number => scale.fromShare(position / SLIDER_STEPS);
  let shown = 0;
  let gesture = Symbol();
  element.addEventListener('input', () => change(valueAt(element.valueAsNumber), gesture));
  element.addEventListener('change', () => {
    gesture = Symbol();
  });
  element.addEventListener('keydown', (event) => {
    const direction = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    if (!event.repeat) gesture = Symbol();
    if (scale.next) return change(scale.next(shown, direction), gesture);
    // One press goes to the next different value, however far along the slider that is.
    for (let at = element.valueAsNumber; at >= 0 && at <= SLIDER_STEPS; at += direction)
      if ((valueAt(at) - shown) * direction > 0) return change(valueAt(at), gesture);
  });
  element.addEventListener('pointerdown', () => {
    gesture = Symbol();
    takeInHand();
  });
  return {
    element,
    show(value) {
      shown = value;
      if (valueAt(element.valueAsNumber) !== value)
        element.valueAsNumber = SLIDER_STEPS * scale.toShare(value);
      element.style.setProperty('--share', String(element.valueAsNumber / SLIDER_STEPS));
    },
  };
}
