import type { Maze } from '../../maze/maze.ts';
import type { Axes } from '../cells/axes.ts';
import type { Corrections } from '../cells/corrections.ts';
import type { Reading } from '../cells/read-maze.ts';
import type { Survey } from '../cells/survey.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Roles } from '../roles/roles.ts';
import { deniesRoute } from '../roles/statements.ts';
import { type Latest, withCauses } from '../verdict/causes.ts';
import { judgeFailure, judgeGenerate, judgeSolve, mazeCarvedBy } from '../verdict/endings.ts';
import { stepOfMove } from '../verdict/fault-step.ts';
import { type Finding, finding, type Judgment } from '../verdict/findings.ts';
import { judgeGenerator } from '../verdict/generators.ts';
import { Referee } from '../verdict/referee.ts';
import { judgeScript } from '../verdict/scripts.ts';
import { excuseFor, whyNoMaze, withStandIns } from '../verdict/unchecked.ts';
import { machineFor, type Request } from './result.ts';

const FINISHED: readonly Finding['key'][] = ['shortest', 'longer', 'dearer', 'connected', 'throughWall'];

/** What is judged: one maze of a run, under one reading. */
export interface Subject {
  readonly maze: Maze;
  readonly axes: Axes;
  /** How the script's maze is understood; missing unless the program is a script whose maze was found. */
  readonly reading?: Reading;
  readonly corrections: Corrections;
}

/** What is known of a run once the second pass has reached its end. */
interface FinishedRun {
  readonly request: Request;
  readonly survey: Survey;
  readonly subject: Subject;
  readonly picture: Picture;
  /** The roles of a script's values; undefined unless the program is a script whose maze was found. */
  readonly roles: Roles | undefined;
  readonly latest: Latest;
  readonly lastLine: number;
}

/**
 * Tells whether a script says that there is no route by raising an exception, as in `raise Exception("no
 * solution")`.
 */
export function raisesNone({ ending: { error, stop } }: Request): boolean {
  const [, words = ''] =
    /^(?:Exception|Error|ValueError|RuntimeError|No\w+): (.*(?:path|route|way|sol|reach).*)/i.exec(
      error?.text ?? '',
    ) ?? [];
  return !stop && deniesRoute(words);
}

/** Judges the answer and how the run ended, finds the step of the first fault, and puts a script's ends on its maze. */
export function judgeRun({
  request,
  survey,
  subject,
  picture,
  roles,
  latest,
  lastLine,
}: FinishedRun): Judgment {
  const { kind, source, language } = request;
  const { maze, reading } = subject;
  const { machine } = picture.drawing;
  const { from = 0, to = Infinity } = reading ?? {};
  // How the run ended is no part of an earlier maze's turn.
  const { error } = request.ending;
  const ending =
    machine.step < to
      ? { ...request.ending, error: error && { ...error, line: error.line || lastLine } }
      : { ...request.ending, error: undefined, stop: undefined };
  const answered = ((): Judgment => {
    const judgeSearch = (): Judgment | undefined =>
      reading && roles && judgeScript(reading, roles, subject.corrections);
    if (reading?.kept?.carving) return judgeGenerator(reading.kept, roles, judgeSearch);
    // Rows that the script neither reads nor searches need not be its maze.
    const isUsed =
      reading && roles && (reading.use.reads > 0 || roles.reached.size > 0 || roles.candidates.length > 0);
    if (kind === 'script')
      return (
        (isUsed && judgeSearch()) || {
          grade: 'unknown',
          findings: [whyNoMaze(source, language, machine, survey, ending)],
        }
      );
    return kind === 'generate'
      ? judgeGenerate(mazeCarvedBy(ending, maze))
      : judgeSolve(ending, new Referee(maze));
  })();
  Object.assign(maze, answered.ends);
  const excuse = excuseFor(source, ending);
  if (excuse) return { grade: 'unknown', findings: [excuse] };
  // A program that has done its work may wait in its window until it is stopped.
  const wasDone = kind === 'script' && ending.stop === 'user' && FINISHED.includes(answered.findings[0].key);
  if (wasDone)
    return withStandIns(
      { ...answered, findings: [...answered.findings, finding('stopped', 'user')] },
      ending,
    );
  const failure = roles && raisesNone(request) ? undefined : judgeFailure(ending);
  const judged = failure
    ? {
        ...failure,
        step: machine.step + 1,
        ends: answered.ends,
        findings: [...failure.findings, ...answered.findings.flatMap(background)],
      }
    : answered;
  const step =
    judged.move && (stepOfMove(judged.move, machineFor(request), picture, from) ?? machine.step + 1);
  return withStandIns(
    withWrap(withCauses({ step, ...judged }, ending, picture, latest), picture, reading),
    ending,
  );
}

/** What is still worth saying of the maze when a run has failed. */
function background(each: Finding): Finding[] {
  if (each.key === 'neverArrives') return [finding('routeExists', each.values[1])];
  if (each.key === 'missed') return [finding('routeExists', each.values[0])];
  return ['routeExists', 'noRouteExists', 'ends', 'wantsArguments'].includes(each.key) ? [each] : [];
}

/** A negative index is the first fault, whether the route is then legal by luck or the script crashes. */
function withWrap(judgment: Judgment, { drawing }: Picture, reading: Reading | undefined): Judgment {
  const wrap = reading?.wrap;
  if (!wrap) return judgment;
  const fault = finding('wraps', wrap.at, drawing.maze.grid.coordinates(drawing.cellAt(wrap.at)));
  const findings = [fault, ...judgment.findings.slice(judgment.choices ? 1 : 0)];
  return {
    ...judgment,
    grade: 'wrong',
    step: wrap.step,
    findings,
    choices: undefined,
    move: judgment.findings[0].key === 'leavesMaze' ? judgment.move : undefined,
  };
}
