import type { Maze } from '../../../maze/maze.ts';
import type { Corrections } from '../../../programs/cells/corrections.ts';
import type { Kind } from '../../../programs/protocol/task.ts';
import { type Choice, finding } from '../../../programs/verdict/findings.ts';
import type { Texture } from '../../../programs/verdict/textures.ts';
import type { TrialResult } from '../../../programs/verdict/trials.ts';
import { statisticText } from '../../text/statistic-text.ts';
import { words } from '../../text/words.ts';
import { button, el } from '../../ui/dom.ts';
import { type ProgramRun, sayFinding } from './program-run.ts';
import { text } from './words.ts';

const ASSUMED = ['ends', 'foundIn', 'omitsGoal', 'diagonal', 'avoids'];
const TEXTURE = ['deadEnds', 'junctions', 'meanCorridor', 'routeMoves'] as const;

export interface VerdictActions {
  jumpTo(step: number): void;
  correct(corrections: Corrections): void;
  test(): void;
  race(): void;
  runEntry(entry: Kind): void;
  openSmallest(result: TrialResult): void;
  backToMaze(): void;
}

interface Setting {
  readonly isEdited: boolean;
  readonly isInLesson: boolean;
  /** The maze that is open, if a test opened it. */
  readonly testMaze: Maze | undefined;
}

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

  show(run: ProgramRun, trials: readonly TrialResult[], { isEdited, isInLesson, testMaze }: Setting): void {
    const { actions } = this;
    const { judgment, kind, textures } = run.analysis;
    const said = (isAssumed: boolean): string[] =>
      judgment.findings
        .filter(({ key }) => ASSUMED.includes(key) === isAssumed)
        .map((each) => sayFinding(each, run.isRowFirst));
    const [headline, ...rest] = said(false);
    if (run.request.otherKind) rest.push(text.ranEntry(kind));
    const { step, grade } = judgment;
    const { otherKind } = run.request;
    const isFunction = kind !== 'script' && !isInLesson;
    const buttons = [
      ...(step !== undefined && grade === 'wrong' ? [link(text.showStep, () => actions.jumpTo(step))] : []),
      ...(isFunction ? [link(text.test, actions.test)] : []),
      ...(isFunction && grade !== 'wrong' ? [link(text.race, actions.race)] : []),
      ...(otherKind ? [link(text.runEntry(otherKind), () => actions.runEntry(otherKind))] : []),
      ...(testMaze ? [link(text.backToMaze, actions.backToMaze)] : []),
    ];
    this.element.dataset.grade = isEdited ? '' : grade;
    this.element.replaceChildren(
      ...(isEdited ? [el('p', {}, text.edited)] : []),
      ...trials.flatMap((each) =>
        each.kind === 'script' ? [] : this.trialsOf(each, run, testMaze, trials.length > 1),
      ),
      el('p', {}, el('strong', {}, headline), ' ', words.sentences(rest), ' ', ...buttons),
      ...(judgment.choices
        ? [el('p', {}, ...judgment.choices.map((choice) => this.buttonFor(choice, run)))]
        : []),
      ...this.assumptionsOf(run, said(true)),
      ...(textures.length > 0 ? [tableOf(textures)] : []),
    );
  }

  private buttonFor({ label, correction }: Choice, run: ProgramRun): HTMLElement {
    const corrections = { ...run.request.corrections, maze: run.analysis.chosen, ...correction };
    const { key, values } = label;
    const worded = key === 'useWall' ? finding(key, values[0] && written(values[0], run)) : label;
    return link(sayFinding(worded, run.isRowFirst), () => this.actions.correct(corrections));
  }

  private trialsOf(
    result: TrialResult,
    run: ProgramRun,
    openMaze: Maze | undefined,
    isOneOfTwo: boolean,
  ): HTMLElement {
    const { kind, passed, tried, total, longer, ignoresCosts, isUnchecked, smallest } = result;
    const isOnShow = run.analysis.kind === kind && openMaze === smallest?.maze;
    return el(
      'p',
      {},
      el(
        'strong',
        {},
        isOneOfTwo ? `${kind}: ` : '',
        isUnchecked ? text.notTested : text.tested(passed, tried, total),
      ),
      ' ',
      passed === total && longer > 0 ? `${text.longerOn(longer, ignoresCosts)} ` : '',
      !smallest || isUnchecked
        ? ''
        : isOnShow
          ? text.isSmallest
          : link(text.openSmallest, () => this.actions.openSmallest(result)),
    );
  }

  private assumptionsOf(run: ProgramRun, more: readonly string[]): HTMLElement[] {
    const { mazes, chosen, judgment } = run.analysis;
    // A grid that the script fills in, or never uses, is drawn but is not taken for its maze.
    if (mazes.length === 0 || ['carves', 'noMaze', 'nothingCalls'].includes(judgment.findings[0].key))
      return [];
    const { correct } = this.actions;
    const { name, width, height, wall, symbols, isRowFirst } = mazes[chosen];
    const otherWalls = symbols.filter((symbol) => symbol !== wall).slice(0, 2);
    const choices: Choice[] = [
      ...otherWalls.map((symbol) => ({ label: finding('useWall', symbol), correction: { wall: symbol } })),
      { label: finding('useOrder', !isRowFirst), correction: { isRowFirst: !isRowFirst } },
    ];
    const hasAnswered = Object.keys(run.request.corrections).some((key) => key !== 'maze');
    const changes = [
      // One question at a time.
      ...(judgment.choices ? [] : choices.map((choice) => this.buttonFor(choice, run))),
      ...(hasAnswered ? [link(text.forgetAnswers, () => correct({ maze: chosen }))] : []),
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
        words.sentences([text.assumed(name, width, height, wall && written(wall, run), isRowFirst), ...more]),
        ' ',
        ...changes,
      ),
    ];
  }
}

/** A symbol as the program's source would have it. */
function written(symbol: string, { draft }: ProgramRun): string {
  if (/^(true|false)$/.test(symbol))
    return draft.language === 'python' ? symbol[0].toUpperCase() + symbol.slice(1) : symbol;
  return /^-?\d/.test(symbol) ? symbol : `"${symbol}"`;
}

function tableOf(textures: readonly Texture[]): HTMLElement {
  const head = [words.panel.labels.generator, ...TEXTURE.map((name) => words.compare.statistics[name])];
  const rows = textures.map(({ generator, statistics }) =>
    el(
      'tr',
      {},
      el('th', { scope: 'row' }, generator ? words.generators[generator].name : text.untitled),
      ...TEXTURE.map((name) => el('td', {}, statisticText(name, statistics[name]))),
    ),
  );
  return el(
    'table',
    {},
    el('thead', {}, el('tr', {}, ...head.map((title) => el('th', { scope: 'col' }, title)))),
    el('tbody', {}, ...rows),
  );
}
