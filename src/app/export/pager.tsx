import { words } from '../text/words.ts';
import { el, setText } from '../ui/dom.ts';

/** Leafs through a PDF's pages. Each pair is drawn when it is turned to, until `signal` says that they are out of date. */
export function createPager(
  first: HTMLElement,
  spreads: readonly (readonly number[])[],
  signal: AbortSignal,
  draw: (spread: number, turning: AbortSignal) => Promise<HTMLElement>,
): HTMLElement {
  const slider = el('input', {
    type: 'range',
    min: '0',
    max: String(spreads.length - 1),
    value: '0',
    ariaLabel: words.exporting.leaf,
  });
  const [sheet, caption] = [el('div', {}, first), el('span')];
  const name = (): void => {
    slider.ariaValueText = words.exporting.pageNumbers(
      spreads[slider.valueAsNumber].map((index) => index + 1).join('–'),
    );
    setText(caption, slider.ariaValueText);
  };
  let turning = new AbortController();
  slider.addEventListener('input', () => {
    name();
    turning.abort();
    turning = new AbortController();
    const either = AbortSignal.any([signal, turning.signal]);
    draw(slider.valueAsNumber, either).then(
      (image) => either.aborted || sheet.replaceChildren(image),
      () => either.aborted || sheet.replaceChildren(el('p', {}, words.exporting.noPreview)),
    );
  });
  name();
  return el('div', 'pager', sheet, slider, caption);
}
