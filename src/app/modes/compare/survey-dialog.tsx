import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { ALGORITHMS } from '../../../algorithms/catalogue.ts';
import { pickOptions } from '../../../algorithms/common/options.ts';
import { Generation } from '../../../algorithms/generation.ts';
import { recipeOf } from '../../../algorithms/recipe.ts';
import { withDiagonals } from '../../../algorithms/solving.ts';
import { surveyInBackground } from '../../../analysis/background.ts';
import { spellRunner } from '../../../analysis/runners.ts';
import { GENERATOR_STATISTICS, SOLVER_STATISTICS } from '../../../analysis/statistics.ts';
import type { Sample } from '../../../analysis/survey.ts';
import { reasonOf } from '../../../messages/message.ts';
import { MOST_RUNNERS, racesGenerators, runnersOf } from '../../document/races.ts';
import type { Settings } from '../../document/settings.ts';
import { runnerNames } from '../../text/runner-names.ts';
import { say, words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { textCell } from '../../ui/csv.ts';
import { openDialog } from '../../ui/dialog.tsx';
import { downloadText, fileName } from '../../ui/download.ts';
import type { Racer } from '../mode.ts';
import { SpreadPlot } from './spread-plot.tsx';
import { surveyCsv } from './survey-csv.ts';

export const SURVEY_SEEDS = 100;
const REPLOT_MS = 400;

/** Runs the current race on many seeds in the background, and plots the statistics as they arrive. */
export function showSurvey(settings: Settings, entered: Racer | undefined): void {
  const text = words.compare;
  const racers = entered?.generates === racesGenerators(settings) ? [entered] : [];
  const builtIn = runnersOf(settings).slice(0, MOST_RUNNERS - racers.length);
  const runners = builtIn.map(({ id, dials }) => ({
    id,
    dials: { ...pickOptions(ALGORITHMS[id].dials, settings), ...dials },
  }));
  const names = [...racers.map(({ name }) => name), ...runnerNames(runners)];
  const columns = racesGenerators(settings) ? GENERATOR_STATISTICS : SOLVER_STATISTICS;
  const samples = signal<readonly Sample[]>([]);
  /** The samples as they were last plotted. Plotting after each seed would slow the survey. */
  const plotted = signal<readonly Sample[]>([]);
  const remarks = signal<readonly string[] | undefined>(undefined);
  const work = new AbortController();
  let plottedAt = Number.NEGATIVE_INFINITY;

  const finish = (...faults: string[]): void => {
    if (work.signal.aborted) return;
    work.abort();
    plotted.value = samples.value;
    const endings = names.flatMap((name, i) =>
      (['no-route', 'gave-up', 'cannot-run'] as const).flatMap((ending) => {
        const count = samples.value.filter(({ endings }) => endings[i] === ending).length;
        return count > 0 ? text.endedOn[ending](name, count) : [];
      }),
    );
    remarks.value = [...endings, ...faults];
  };
  const add = (sample: Sample): void => {
    if (work.signal.aborted) return;
    samples.value = [...samples.value, sample];
    if (samples.value.length === SURVEY_SEEDS) finish();
    else if (performance.now() - plottedAt > REPLOT_MS)
      [plotted.value, plottedAt] = [samples.value, performance.now()];
  };
  const survey = { runners, recipe: recipeOf(settings), diagonal: settings.diagonal, seeds: SURVEY_SEEDS };
  const fail = (error: unknown): void => finish(say(reasonOf(error)));
  // A user's program runs in its sandbox, and takes each seed after the worker.
  let queue = Promise.resolve();
  const sampleOwn = racers.at(0)?.sampler(work.signal);
  const withRacers = async ({ seed, statistics, endings }: Sample): Promise<Sample> => {
    if (!sampleOwn) return { seed, statistics, endings };
    const maze = withDiagonals(new Generation({ ...survey.recipe, seed }).run(), settings.diagonal);
    const own = await sampleOwn(maze, seed);
    return { seed, statistics: [own.statistics, ...statistics], endings: [own.ending, ...endings] };
  };
  const onNews = (sample: Sample): void => {
    queue = queue.then(() => (work.signal.aborted ? undefined : withRacers(sample).then(add, fail)));
  };
  surveyInBackground(survey, { signal: work.signal, onNews }).catch(fail);

  const save = (): void =>
    downloadText(
      fileName(`race-${settings.seed}`, 'csv'),
      surveyCsv(
        [...racers.map(({ name }) => textCell(name)), ...builtIn.map(spellRunner)],
        columns,
        samples.value,
      ),
      'text/csv',
    );
  const Plots = (): VNode => (
    <div class="plots">
      {columns.map((column) => {
        const values = names.map((_, i) =>
          plotted.value.flatMap(({ statistics }) => statistics[i][column] ?? []),
        );
        return (
          values.flat().length > 0 && <SpreadPlot statistic={column} names={names} valuesByRunner={values} />
        );
      })}
    </div>
  );
  const content = (): VNode => (
    <>
      <div class="survey-bar row">
        <progress max={SURVEY_SEEDS} value={samples.value.length} aria-label={text.surveyProgress} />
        <p>{[text.seedsDone(samples.value.length, SURVEY_SEEDS), ...(remarks.value ?? [])].join(' ')}</p>
        {!remarks.value && <Button onClick={() => finish()}>{words.cancel}</Button>}
        <Button disabled={samples.value.length === 0} onClick={save}>
          {text.saveCsv}
        </Button>
      </div>
      <Plots />
      <p class="small">{text.plotKey}</p>
    </>
  );
  openDialog(text.surveyHeading(SURVEY_SEEDS), content, 'is-wide').addEventListener('close', () =>
    work.abort(),
  );
}
