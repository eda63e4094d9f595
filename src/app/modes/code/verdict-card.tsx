import type { VNode } from 'preact';
import { isSameProgram } from '../../../programs/protocol/sources.ts';
import { type Choice, finding } from '../../../programs/verdict/findings.ts';
import { sayFinding } from '../../../programs/verdict/say.ts';
import type { Texture } from '../../../programs/verdict/textures.ts';
import { byShortest, type TrialResult } from '../../../programs/verdict/trials.ts';
import type { MazeDocument } from '../../document/document.ts';
import type { Player } from '../../player/player.ts';
import { statisticText } from '../../text/statistic-text.ts';
import { words } from '../../text/words.ts';
import { ActionLink } from '../../ui/buttons.tsx';
import { Table } from '../../ui/table.tsx';
import { ShortestSwitch } from './class-dialog.tsx';
import type { ProgramRun } from './program-run.ts';
import type { Workbench } from './workbench.ts';

const ASSUMED = ['ends', 'foundIn', 'omitsGoal', 'diagonal', 'avoids', 'stoodIn', 'pressed'];
const TEXTURE = ['deadEnds', 'junctions', 'meanCorridor', 'routeMoves'] as const;

interface Props {
  readonly bench: Workbench;
  readonly doc: MazeDocument;
  readonly player: Player;
}

type RunProps = Pick<Props, 'bench'> & { readonly run: ProgramRun };

/** Shows a run's verdict, what was assumed in judging it, and what can be done next, or else why there is no run. */
export function VerdictCard(props: Props): VNode {
  const text = words.code;
  const { bench } = props;
  const { shown, refusal, status } = bench.runs;
  const run = status.value === '' ? shown.value : undefined;
  const isEdited = !run || !isSameProgram(run.draft, bench.program.draft);
  const waitingFor = status.value && (status.value === text.testing ? text.testing : text.running);
  const gradeWithoutRun = !waitingFor && refusal.value ? 'unknown' : '';
  const grade = run ? (isEdited ? '' : run.analysis.judgment.grade) : gradeWithoutRun;
  return (
    <section class="verdict" aria-label={text.verdict} aria-live="polite" tabIndex={0} data-grade={grade}>
      {run && isEdited && <p>{text.edited}</p>}
      {run ? (
        <Verdict {...props} run={run} />
      ) : (
        <p>
          {waitingFor || refusal.value || text.noVerdict} {!waitingFor && <BackToMaze bench={bench} />}
        </p>
      )}
    </section>
  );
}

const BackToMaze = ({ bench }: Pick<Props, 'bench'>): VNode | undefined =>
  bench.testMaze && <ActionLink label={words.code.backToMaze} run={() => bench.backToMaze()} />;

const findingsOf = (run: ProgramRun, areAssumed: boolean): string[] =>
  run.analysis.judgment.findings
    .filter(({ key }) => ASSUMED.includes(key) === areAssumed)
    .map((each) => run.say(each));

function Verdict({ bench, doc, player, run }: Props & RunProps): VNode {
  const text = words.code;
  const { judgment, kind, textures } = run.analysis;
  const { step, grade, choices } = judgment;
  const { otherKind } = run.request;
  const [headline, ...rest] = findingsOf(run, false);
  const isFunction = kind !== 'script' && !doc.isVisiting && !run.request.ending.traced;
  const tested = bench.runs.trials.value;
  const trials =
    tested && isSameProgram(tested.draft, run.draft)
      ? byShortest(tested.results, bench.needsShortest.value)
      : [];
  return (
    <>
      {trials.map(
        (result) =>
          result.kind !== 'script' && (
            <Trials bench={bench} run={run} result={result} isOneOfTwo={trials.length > 1} />
          ),
      )}
      <p>
        <strong>{headline}</strong> {words.sentences([...rest, otherKind ? text.ranEntry(kind) : ''])}{' '}
        {step !== undefined && grade === 'wrong' && (
          <ActionLink label={text.showStep} run={() => player.jumpTo(step)} />
        )}
        {isFunction && <ActionLink label={text.test} run={() => bench.test()} />}
        {isFunction && grade !== 'wrong' && <ActionLink label={text.race} run={() => bench.race(run)} />}
        {otherKind && <ActionLink label={text.runEntry(otherKind)} run={() => bench.runEntry(otherKind)} />}
        <BackToMaze bench={bench} />
      </p>
      {choices && (
        <p>
          {choices.map((choice) => (
            <Correction bench={bench} run={run} {...choice} />
          ))}
        </p>
      )}
      <Assumptions bench={bench} run={run} />
      {textures.length > 0 && <Textures textures={textures} name={run.name} />}
    </>
  );
}

function Correction({ bench, run, label, correction }: RunProps & Choice): VNode {
  const corrections = { ...run.request.corrections, maze: run.analysis.chosen, ...correction };
  const { key, values } = label;
  const worded = key === 'useWall' ? finding(key, values[0] && asLiteral(values[0], run)) : label;
  return <ActionLink label={run.say(worded)} run={() => bench.runs.correct(corrections)} />;
}

function Trials({
  bench,
  run,
  result,
  isOneOfTwo,
}: RunProps & { result: TrialResult; isOneOfTwo: boolean }): VNode {
  const text = words.code;
  const { kind, passed, tried, total, longer, ignoresCosts, isUnchecked, smallest, detours } = result;
  const isOnShow = run.analysis.kind === kind && bench.testMaze === smallest?.maze;
  return (
    <p>
      <strong>
        {isOneOfTwo && `${kind}: `}
        {isUnchecked ? text.notTested : text.tested(passed, tried, total)}
      </strong>{' '}
      {passed === total && longer > 0 && `${text.longerOn(longer, ignoresCosts)} `}
      {smallest &&
        !isUnchecked &&
        (isOnShow ? (
          text.isSmallest
        ) : (
          <ActionLink label={text.openSmallest} run={() => bench.openSmallest(result)} />
        ))}
      {detours.length > 0 && <ShortestSwitch isOn={bench.needsShortest} />}
    </p>
  );
}

function Assumptions({ bench, run }: RunProps): VNode | null {
  const text = words.code;
  const { mazes, chosen, judgment } = run.analysis;
  // A grid that the script fills in, or never uses, is drawn but is not taken for its maze.
  if (
    mazes.length === 0 ||
    judgment.findings.some(({ key }) => ['carves', 'noMaze', 'nothingCalls', 'isGraph'].includes(key))
  )
    return findingsOf(run, true).length > 0 ? (
      <p class="assumed">{words.sentences(findingsOf(run, true))}</p>
    ) : null;
  const { name, width, height, form, wall, symbols, isRowFirst } = mazes[chosen];
  // The order of a generator's pairs has no part in its verdict.
  const hasPairs = !run.analysis.made || judgment.ends !== undefined;
  const otherWalls = symbols.filter((symbol) => symbol !== wall).slice(0, 2);
  const choices: Choice[] = [
    ...otherWalls.map((symbol) => ({ label: finding('useWall', symbol), correction: { wall: symbol } })),
    ...(hasPairs
      ? [{ label: finding('useOrder', !isRowFirst), correction: { isRowFirst: !isRowFirst } }]
      : []),
  ];
  const hasAnswered = Object.keys(run.request.corrections).some((key) => key !== 'maze');
  const others = mazes.map((other, maze) => (
    <p>
      {text.otherMaze(other.name, other.width, other.height)}{' '}
      {sayFinding(other.judgment.findings[0], text, run.draft, other.isRowFirst)}{' '}
      <ActionLink label={text.showMaze} run={() => bench.runs.correct({ maze })} />
    </p>
  ));
  return (
    <>
      {others.toSpliced(chosen, 1)}
      <p class="assumed">
        {words.sentences([
          text.assumed(
            name,
            width,
            height,
            form === 'symbols' ? text.wallIs(wall && asLiteral(wall, run)) : text.forms[form],
            hasPairs ? isRowFirst : undefined,
          ),
          ...findingsOf(run, true),
        ])}{' '}
        {/* The user is asked one question at a time. */}
        {!judgment.choices && choices.map((choice) => <Correction bench={bench} run={run} {...choice} />)}
        {hasAnswered && (
          <ActionLink label={text.forgetAnswers} run={() => bench.runs.correct({ maze: chosen })} />
        )}
      </p>
    </>
  );
}

/** Writes a symbol as the program's source would. */
function asLiteral(symbol: string, { draft }: ProgramRun): string {
  if (/^(true|false)$/.test(symbol))
    return draft.language === 'python' ? symbol[0].toUpperCase() + symbol.slice(1) : symbol;
  return /^-?\d/.test(symbol) ? symbol : `"${symbol}"`;
}

const Textures = ({ textures, name }: { textures: readonly Texture[]; name: string }): VNode => (
  <Table titles={[words.panel.labels.generator, ...TEXTURE.map((name) => words.compare.statistics[name])]}>
    {textures.map(({ generator, statistics }) => (
      <tr>
        <th scope="row">{generator ? words.generators[generator].name : name}</th>
        {TEXTURE.map((each) => (
          <td>{statisticText(each, statistics[each])}</td>
        ))}
      </tr>
    ))}
  </Table>
);
