import type { Corrections } from '../../../programs/cells/find-mazes.ts';
import type { Texture } from '../../../programs/verdict/textures.ts';
import type { TrialResult } from '../../../programs/verdict/trials.ts';
import { figureText } from '../../text/figure-text.ts';
import { words } from '../../text/words.ts';
import { button, el } from '../../ui/dom.ts';
import { type ShownRun, sayFinding } from './shown-run.ts';
import { text } from './words.ts';

const ASSUMED = ['ends', 'foundIn', 'diagonal'];
const TEXTURE = ['deadEnds', 'junctions', 'meanCorridor', 'routeMoves'] as const;

export interface VerdictActions {
  jumpTo(step: number): void;
  correct(corrections: Corrections): void;
  test(): void;
  race(): void;
  openSmallest(): void;
  backToMaze(): void;
}

type Setting = Readonly<Record<'isEdited' | 'isOnTestMaze' | 'isInLesson', boolean>>;

const link = (label: string, run: () => void): HTMLElement => button(label, run, 'link-button');

/** What the run came to, what was assumed in judging it, and what can be done next. */
export class VerdictCard {
  readonly element = el('section', {
    className: 'verdict',
    ariaLabel: text.verdict,
    ariaLive: 'polite',
    tabIndex: 0,
  });

  constructor(private readonly actions: VerdictActions) {}

  /** For when there is no verdict: why not. */
  say(line: string, isFault = false, isOnTestMaze = false): void {
    this.element.dataset.grade = isFault ? 'unknown' : '';
    const back = isOnTestMaze ? [' ', link(text.backToMaze, this.actions.backToMaze)] : [];
    this.element.replaceChildren(el('p', {}, line, ...back));
  }

  show(
    run: ShownRun,
    trials: TrialResult | undefined,
    { isEdited, isOnTestMaze, isInLesson }: Setting,
  ): void {
    const { actions } = this;
    const { judgment, kind, textures } = run.analysis;
    const said = (isAssumed: boolean): string[] =>
      judgment.findings
        .filter(({ key }) => ASSUMED.includes(key) === isAssumed)
        .map((each) => sayFinding(each, run.isRowFirst));
    const [headline, ...rest] = said(false);
    const { step, grade } = judgment;
    const isFunction = kind !== 'script' && !isInLesson;
    const buttons = [
      ...(step !== undefined && grade === 'wrong' ? [link(text.showStep, () => actions.jumpTo(step))] : []),
      ...(isFunction ? [link(text.test, actions.test)] : []),
      ...(isFunction && grade !== 'wrong' ? [link(text.race, actions.race)] : []),
      ...(isOnTestMaze ? [link(text.backToMaze, actions.backToMaze)] : []),
    ];
    this.element.dataset.grade = isEdited ? '' : grade;
    this.element.replaceChildren(
      ...(isEdited ? [el('p', {}, text.edited)] : []),
      ...(trials ? [this.trialsOf(trials)] : []),
      el('p', {}, el('strong', {}, headline), ' ', words.sentences(rest), ' ', ...buttons),
      ...this.assumptionsOf(run, said(true)),
      ...(textures.length > 0 ? [tableOf(textures)] : []),
    );
  }

  private trialsOf({ passed, tried, total, longer, ignoresCosts }: TrialResult): HTMLElement {
    const remark =
      passed === total && longer > 0
        ? [' ', text.longerOn(longer, ignoresCosts), ' ', link(text.openSmallest, this.actions.openSmallest)]
        : [];
    return el('p', {}, el('strong', {}, text.tested(passed, tried, total)), ...remark);
  }

  private assumptionsOf(
    { analysis: { mazes, chosen }, draft, request }: ShownRun,
    more: readonly string[],
  ): HTMLElement[] {
    if (mazes.length === 0) return [];
    const { correct } = this.actions;
    const { name, width, height, wall, symbols, isRowFirst } = mazes[chosen];
    const written = (symbol: string): string =>
      /^(true|false)$/.test(symbol) && draft.language === 'python'
        ? symbol[0].toUpperCase() + symbol.slice(1)
        : /^(-?\d|true$|false$)/.test(symbol)
          ? symbol
          : `"${symbol}"`;
    const changes = [
      ...symbols
        .filter((symbol) => symbol !== wall)
        .slice(0, 2)
        .map((symbol) =>
          link(text.useWall(written(symbol)), () => correct({ ...request.corrections, wall: symbol })),
        ),
      link(text.useAxes(!isRowFirst), () => correct({ ...request.corrections, isRowFirst: !isRowFirst })),
    ];
    const others = mazes.flatMap((other, maze) => {
      const said = `${text.otherMaze(other.name, other.width, other.height)} ${sayFinding(other.judgment.findings[0], other.isRowFirst)} `;
      return maze === chosen
        ? []
        : [
            el(
              'p',
              {},
              said,
              link(text.showMaze, () => correct({ maze })),
            ),
          ];
    });
    return [
      ...others,
      el(
        'p',
        'assumed',
        words.sentences([text.assumed(name, width, height, wall && written(wall), isRowFirst), ...more]),
        ' ',
        ...changes,
      ),
    ];
  }
}

function tableOf(textures: readonly Texture[]): HTMLElement {
  const head = [words.panel.labels.generator, ...TEXTURE.map((name) => words.compare.figures[name])];
  const rows = textures.map(({ generator, figures }) =>
    el(
      'tr',
      {},
      el('th', { scope: 'row' }, generator ? words.generators[generator].name : text.untitled),
      ...TEXTURE.map((name) => el('td', {}, figureText(name, figures[name]))),
    ),
  );
  return el(
    'table',
    {},
    el('thead', {}, el('tr', {}, ...head.map((title) => el('th', { scope: 'col' }, title)))),
    el('tbody', {}, ...rows),
  );
}
