import type { Clock } from '../../timeline/clock/clock.ts';
import { keyOf, type Phase, phaseIndexAt, startOf } from '../../timeline/clock/phases.ts';
import { words } from '../text/words.ts';
import { button, el } from '../ui/dom.ts';
import type { Profile } from './profile.ts';

/** A short phase still gets this much of an even share of the bar, so that it can be scrubbed. */
const SMALLEST_SHARE = 0.7;
/** Of the bar's height, the part that shows where a curve is at its lowest. */
const LOWEST = 0.14;

interface Segment {
  readonly element: HTMLElement;
  readonly recorded: HTMLElement;
  readonly played: HTMLElement;
  readonly rail: HTMLElement;
  readonly ticks: HTMLElement;
  readonly caption: HTMLElement;
  profile?: Profile;
}

/** The timeline: a native slider for keys and screen readers, over a bar with a segment for each phase. */
export class TimelineBar {
  isScrubbing = false;
  private readonly slider = el('input', { type: 'range', min: '0', max: '0', ariaLabel: words.timeline });
  private readonly segmentRow = el('div', 'segments');
  private readonly thumb = el('div', 'thumb');
  readonly element = el('div', 'timeline', this.slider, this.segmentRow, this.thumb);
  private segments: Segment[] = [];
  private segmentNames = '';

  constructor(
    private readonly player: Clock,
    private readonly onSeek: () => void,
  ) {
    const { slider } = this;
    slider.addEventListener('input', () => this.seek(slider.valueAsNumber));
    // The bar is not linear in steps, so the pointer is followed here and not by the slider.
    slider.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      slider.setPointerCapture(event.pointerId);
      this.isScrubbing = true;
      this.seek(this.stepUnder(event));
    });
    slider.addEventListener('mousedown', (event) => event.preventDefault());
    slider.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
    slider.addEventListener('pointermove', (event) => this.isScrubbing && this.seek(this.stepUnder(event)));
    slider.addEventListener('lostpointercapture', () => {
      this.isScrubbing = false;
      onSeek();
    });
  }

  update(): void {
    const { phases, step, length } = this.player;
    const names = phases.map(keyOf).join();
    if (names !== this.segmentNames) this.buildSegments(phases);
    this.segmentNames = names;

    const shares = sharesOf(phases);
    let thumbAt = 0;
    phases.forEach((phase, i) => {
      const part = (steps: number): number =>
        Math.min(1, Math.max(0, steps / Math.max(1, phase.expectedLength)));
      const { element, recorded, played } = this.segments[i];
      const playedPart = part(step - startOf(phases, i));
      element.style.width = `${100 * shares[i]}%`;
      recorded.style.transform = `scaleX(${part(phase.length)})`;
      played.style.transform = `scaleX(${playedPart})`;
      element.classList.toggle('is-current', i === phaseIndexAt(phases, step));
      thumbAt += shares[i] * playedPart;
    });
    this.thumb.style.transform = `translateX(${100 * thumbAt}%)`;
    this.element.ariaBusy = String(phases.some(({ isComplete }) => !isComplete));
    if (this.slider.max !== String(length)) this.slider.max = String(length);
    if (this.slider.valueAsNumber !== step) this.slider.valueAsNumber = step;
  }

  /** By phase. */
  showProfiles(profiles: readonly (Profile | undefined)[]): void {
    this.segments.forEach((segment, i) => {
      if (segment.profile === profiles[i]) return;
      segment.profile = profiles[i];
      const { curve = [], ticks = [], caption = '' } = profiles[i] ?? {};
      const corners = curve.map(
        (height, at) => `${(100 * at) / (curve.length - 1)}% ${100 * (1 - LOWEST) * (1 - height)}%`,
      );
      segment.rail.style.clipPath = curve.length > 0 ? `polygon(0 100%, ${corners.join()}, 100% 100%)` : '';
      segment.ticks.replaceChildren(...ticks.map(() => el('i')));
      for (const [at, tick] of [...segment.ticks.querySelectorAll('i')].entries())
        tick.style.left = `${100 * ticks[at]}%`;
      segment.caption.textContent = segment.caption.title = caption;
    });
  }

  private buildSegments(phases: readonly Phase[]): void {
    this.segments = phases.map((phase, index) => {
      const { name, label = words.phases[name] } = phase;
      const [recorded, played] = [el('div', 'recorded'), el('div', 'played')];
      const jump = (): void => {
        this.player.goTo(index === 0 ? 0 : { phase: keyOf(phase), fraction: 0 });
        this.onSeek();
      };
      const [rail, ticks, caption] = [el('div', 'rail', recorded, played), el('div', 'ticks'), el('span')];
      const heading = el('div', 'phase-name', button(label, jump), caption);
      heading.dataset.name = label;
      const element = el('div', 'segment', rail, ticks, heading);
      return { element, recorded, played, rail, ticks, caption };
    });
    this.segmentRow.replaceChildren(...this.segments.map(({ element }) => element));
  }

  private seek(step: number): void {
    this.player.pause();
    this.player.goTo(Math.min(step, this.player.length));
    this.update();
    this.onSeek();
  }

  private stepUnder({ clientX }: PointerEvent): number {
    const { left, width } = this.slider.getBoundingClientRect();
    const { phases } = this.player;
    let rest = Math.max(0, (clientX - left) / width);
    for (const [i, share] of sharesOf(phases).entries()) {
      if (rest <= share) return startOf(phases, i) + Math.round((rest / share) * phases[i].expectedLength);
      rest -= share;
    }
    return this.player.length;
  }
}

function sharesOf(phases: readonly Phase[]): number[] {
  const total = phases.reduce((sum, { expectedLength }) => sum + expectedLength + 1, 0);
  const least = SMALLEST_SHARE / phases.length;
  const extras = phases.map(({ expectedLength }) => Math.max(0, (expectedLength + 1) / total - least));
  const allExtras = extras.reduce((sum, extra) => sum + extra, 0);
  return extras.map((extra) => least + ((1 - SMALLEST_SHARE) * extra) / allExtras);
}
