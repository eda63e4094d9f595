import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { ALGORITHMS } from '../../../algorithms/catalogue.ts';
import { pickOptions } from '../../../algorithms/common/options.ts';
import { recipeOf } from '../../../algorithms/recipe.ts';
import { surveyInBackground } from '../../../analysis/background.ts';
import { GENERATOR_STATISTICS, SOLVER_STATISTICS } from '../../../analysis/statistics.ts';
import type { Sample } from '../../../analysis/survey.ts';
import { reasonOf } from '../../../messages/message.ts';
import { racesGenerators, runnersOf } from '../../document/races.ts';
import type { Settings } from '../../document/settings.ts';
import { runnerNames } from '../../text/runner-names.ts';
import { say, words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { openDialog } from '../../ui/dialog.tsx';
import { downloadText, fileName } from '../../ui/download.ts';
import { SpreadPlot } from './spread-plot.tsx';
import { surveyCsv } from './survey-csv.ts';

export const SURVEY_SEEDS = 100;
const REPLOT_MS = 400;

/** Runs the current race on many seeds in the background, and plots the statistics as they arrive. */
export function showSurvey(settings: Settings): void {
  const text = words.compare;
  const runners = runnersOf(settings).map(({ id, dials }) => ({
    id,
    dials: { ...pickOptions(ALGORITHMS[id].dials, settings), ...dials },
  }));
  const names = runnerNames(runners);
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
  const onNews = (sample: Sample): void => {
    samples.value = [...samples.value, sample];
    if (samples.value.length === SURVEY_SEEDS) finish();
    else if (performance.now() - plottedAt > REPLOT_MS)
      [plotted.value, plottedAt] = [samples.value, performance.now()];
  };
  const survey = { runners, recipe: recipeOf(settings), diagonal: settings.diagonal, seeds: SURVEY_SEEDS };
  surveyInBackground(survey, { signal: work.signal, onNews }).catch((error) => finish(say(reasonOf(error))));

  const save = (): void =>
    downloadText(
      fileName(`race-${settings.seed}`, 'csv'),
      surveyCsv(runnersOf(settings), columns, samples.value),
      'text/csv',
    );
  const Plots = (): VNode => (
    <div class="plots">
      {columns.map((column) => {
        const values = runners.map((_, i) =>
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
