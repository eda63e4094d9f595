import type { Candidate, Choice, Exclusion, Fill } from '../../algorithms/common/display.ts';
import type { EventType } from '../../algorithms/common/events.ts';
import { type Cell, distanceBetween } from '../../maze/grids/grid.ts';
import type { Replay } from '../../timeline/replay.ts';

const MOST_OPTIONS = 5;
/** A question about a random pick offers at most this many right answers. */
const MOST_POSSIBLE = 3;

/** Why an answer is wrong. */
export type WhyWrong =
  | { readonly kind: 'number'; readonly name: string; readonly value: number; readonly best: number }
  /** The answer is a candidate, but at this rank in their order, from 1. */
  | { readonly kind: 'rank'; readonly rank: number }
  | { readonly kind: 'fill'; readonly fill: Fill }
  | {
      readonly kind:
        | 'isHere'
        | 'isPicked'
        | 'notBeside'
        | 'walledOff'
        | 'noCandidate'
        | 'closesLoop'
        | 'closesNoLoop'
        | Exclusion;
    };

/** A cell or, with `from`, a wall. */
export interface Answer extends Pick<Candidate, 'cell' | 'from' | 'outcome'> {
  /** Why the answer is wrong; undefined for a right answer. */
  readonly whyWrong?: WhyWrong;
}

/** What to ask before a step. A question is made from the step's choice alone. */
export interface Question {
  readonly step: number;
  readonly choice: Choice;
  /** Which cell, chamber or way is taken, where a walker returns to, whether a wall can go, or all that could be picked. */
  readonly asks: 'cell' | 'chamber' | 'way' | 'return' | 'wall' | 'could';
  /** The cell at which all the candidates' moves begin or end, if there is one. */
  readonly pivot: Cell | undefined;
  /** The answer that the step gives. */
  readonly taken: Cell;
  /** The answers are in reading order, which gives nothing away. */
  readonly answers: readonly Answer[];
}

type QuestionStem = Omit<Question, 'answers'>;

/**
 * The question before a step, or undefined if there is nothing to think about: no choice, only one candidate,
 * or no wrong answer.
 */
export function questionAt(replay: Replay, step: number): Question | undefined {
  const { choice, record } = replay.at(step, ({ choice, record }) => ({
    choice: choice && firstPickOf(choice),
    record,
  }));
  // What was picked at an earlier step, or only goes on a list, is not decided now.
  if (!choice || choice.isAnywhere || choice.pickedAgo || record.type === 'discover') return undefined;
  const { candidates } = choice;
  const [first] = candidates;
  if (candidates.length < 2 && !first.outcome) return undefined;
  const ends = choice.of
    ? []
    : (['from', 'cell'] as const).filter((end) => candidates.every((each) => each[end] === first[end]));
  const pivot = ends.map((end) => first[end]).find((cell) => cell !== undefined);
  const asks = kindOfQuestion(choice, record.type, pivot);
  const stem = { step, choice, asks, pivot, taken: farEnd(candidates[choice.taken], pivot) } as const;
  if (asks === 'wall') return { ...stem, answers: wallAnswers(choice) };
  const answers = replay.at(step - 1, (earlier) =>
    asks === 'could' ? mixedAnswers(earlier, stem) : rankedAnswers(earlier, stem),
  );
  const place = ({ cell, from = cell }: Answer): number => cell + from;
  return answers.some(({ whyWrong }) => whyWrong)
    ? { ...stem, answers: answers.sort((a, b) => place(a) - place(b)) }
    : undefined;
}

function kindOfQuestion(choice: Choice, type: EventType, pivot: Cell | undefined): Question['asks'] {
  if (choice.candidates[0].outcome) return 'wall';
  if (choice.rule === 'random' || choice.isHabit) return 'could';
  if (type === 'backtrack') return 'return';
  if (type === 'chamber-pick') return 'chamber';
  return pivot === undefined ? 'cell' : 'way';
}

/** Where a step picks a cell and then a way on from it, the question is about the cell, unless that is certain. */
function firstPickOf(choice: Choice): Choice {
  const origins = choice.picksFromFirst ? choice.candidates.map(({ cell, from = cell }) => from) : [];
  if (new Set(origins).size < 2) return choice;
  return { ...choice, candidates: choice.candidates.map(({ chance }, i) => ({ cell: origins[i], chance })) };
}

/** Judges a cell that the question did not offer. */
export const answerAt = (replay: Replay, question: Question, cell: Cell): Answer =>
  replay.at(question.step - 1, (earlier) => judged(earlier, question, cell));

const farEnd = ({ cell, from = cell }: Candidate, pivot: Cell | undefined): Cell =>
  cell === pivot ? from : cell;

function wallAnswers({ candidates }: Choice): Answer[] {
  const [{ from, cell }] = candidates;
  const canGo = candidates.some(({ outcome }) => outcome === 'open');
  const whyWrong = { kind: canGo ? 'closesNoLoop' : 'closesLoop' } as const;
  return (['open', 'keep'] as const).map((outcome) => ({
    from,
    cell,
    outcome,
    ...((outcome === 'open') !== canGo && { whyWrong }),
  }));
}

/** Offers ranked candidates as answers: the winner, the runner-up, the last, and some between. */
function rankedAnswers(earlier: Replay, stem: QuestionStem): Answer[] {
  const cells = [...new Set(stem.choice.candidates.map((each) => farEnd(each, stem.pivot)))];
  const others = MOST_OPTIONS - 2;
  const places = [
    0,
    1,
    ...Array.from({ length: others }, (_, i) => Math.ceil(((i + 1) * (cells.length - 1)) / others)),
  ];
  return [...new Set(places)].flatMap((place) =>
    place < cells.length ? judged(earlier, stem, cells[place]) : [],
  );
}

/** Offers some candidates near the one taken as answers, with their nearest look-alikes. */
function mixedAnswers(earlier: Replay, stem: QuestionStem): Answer[] {
  const { choice, pivot, taken } = stem;
  const { maze } = earlier;
  const near = [pivot ?? taken];
  for (let i = 0; i < near.length && near.length < 400; i++)
    near.push(...maze.neighbors(near[i]).filter((next) => !near.includes(next)));
  const distance = ({ cell }: Candidate): number =>
    distanceBetween(maze.grid.center(cell), maze.grid.center(taken));
  // A wall is offered once, and a cell once however many moves lead to it.
  const offered = new Map(
    choice.candidates.flatMap((each) => {
      if (choice.of !== 'walls') return [[String(farEnd(each, pivot)), each] as const];
      return each.from === undefined ? [] : [[`${each.from} ${each.cell}`, each] as const];
    }),
  );
  const nearest = [...offered.values()]
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, pivot === undefined ? MOST_POSSIBLE : MOST_OPTIONS - 1);
  if (choice.of === 'walls') {
    const isCandidate = (a: Cell, b: Cell): boolean =>
      choice.candidates.some(({ cell, from }) => (cell === a && from === b) || (cell === b && from === a));
    const walls = near.flatMap((from) =>
      maze.neighbors(from).flatMap((cell) => (cell > from && !isCandidate(from, cell) ? { from, cell } : [])),
    );
    const sets = earlier.drawnAs('tints')[0];
    const unchanged = walls.filter(
      ({ from, cell }) =>
        earlier.container('walls').isOpen(from, cell) === maze.passages(from).includes(cell) &&
        (!sets || sets.find(from) !== sets.find(cell)),
    );
    const wrong = (wall: { from: Cell; cell: Cell }): Answer => ({
      ...wall,
      whyWrong: {
        kind: earlier.display.exclusionOf?.(earlier.moment, wall.from, wall.cell) ?? 'noCandidate',
      },
    });
    return [
      ...nearest.map(({ from, cell }) => ({ from, cell })),
      ...unchanged.slice(0, MOST_OPTIONS - nearest.length).map(wrong),
    ];
  }
  const groups = new Set([
    groupOf(earlier, choice, pivot ?? (choice.of === 'regions' ? earlier.record.cell : taken)),
  ]);
  const wrong: Answer[] = [];
  for (const cell of near) {
    if (wrong.length === MOST_OPTIONS - nearest.length) break;
    if (groups.has(groupOf(earlier, choice, cell))) continue;
    groups.add(groupOf(earlier, choice, cell));
    wrong.push(...[judged(earlier, stem, cell)].filter(({ whyWrong }) => whyWrong));
  }
  return [...nearest.map((each) => ({ cell: farEnd(each, pivot) })), ...wrong];
}

/** Where regions are chosen among, any of a region's cells stands for it. */
const groupOf = (earlier: Replay, { of }: Choice, cell: Cell): Cell =>
  of === 'regions' ? earlier.drawnAs('tints')[0].find(cell) : cell;

/** Judges a cell as an answer. A tie on the first number is right, however the algorithm breaks it. */
function judged(earlier: Replay, stem: QuestionStem, cell: Cell): Answer {
  const { choice, pivot, asks, taken } = stem;
  const group = groupOf(earlier, choice, cell);
  const index = choice.candidates.findIndex(
    (each) => groupOf(earlier, choice, farEnd(each, pivot)) === group,
  );
  if (index < 0) return { cell, whyWrong: whyNoCandidate(earlier, stem, cell) };
  if (asks === 'could' || cell === taken) return { cell };
  if (choice.rule !== 'lowest') return { cell, whyWrong: { kind: 'rank', rank: index + 1 } };
  const [[name, value], [, best]] = [index, choice.taken].map(
    (at) => Object.entries(choice.candidates[at].numbers ?? {})[0],
  );
  return value === best ? { cell } : { cell, whyWrong: { kind: 'number', name, value, best } };
}

function whyNoCandidate(earlier: Replay, { pivot, choice, asks }: QuestionStem, cell: Cell): WhyWrong {
  const { maze, display, record } = earlier;
  const { problem } = earlier.moment;
  if (choice.of === 'regions')
    return {
      kind:
        groupOf(earlier, choice, cell) === groupOf(earlier, choice, record.cell) ? 'isPicked' : 'notBeside',
    };
  if (cell === (pivot ?? (display.hasWalker ? record.cell : undefined))) return { kind: 'isHere' };
  // A walker returns to cells that it has been to, so their color is no reason against them.
  if (asks === 'return') return { kind: 'noCandidate' };
  if (pivot !== undefined) {
    const isOpen = problem.ways(pivot).includes(cell);
    if (!isOpen && !maze.neighbors(pivot).includes(cell)) return { kind: 'notBeside' };
    // A generator's maze has no passages to begin with, and walls are no obstacle to it.
    if (!isOpen && maze.passages(pivot).length > 0) return { kind: 'walledOff' };
    const exclusion = display.exclusionOf?.(earlier.moment, pivot, cell);
    if (exclusion) return { kind: exclusion };
  }
  const [, { fill } = {}] =
    Object.entries(display.styles).findLast(
      ([name, style]) => style?.fill && earlier.container(name).has(cell),
    ) ?? [];
  return fill ? { kind: 'fill', fill } : { kind: 'noCandidate' };
}
