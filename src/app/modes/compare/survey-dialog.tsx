import { ALGORITHMS } from '../../../algorithms/catalogue.ts';
import { pickOptions } from '../../../algorithms/common/options.ts';
import { surveyInBackground } from '../../../analysis/background.ts';
import { GENERATOR_STATISTICS, SOLVER_STATISTICS } from '../../../analysis/statistics.ts';
import type { Sample } from '../../../analysis/survey.ts';
import { reasonOf } from '../../../messages/message.ts';
import { racesGenerators, runnersOf } from '../../document/races.ts';
import { recipeOf, type Settings } from '../../document/settings.ts';
import { runnerNames } from '../../text/runner-names.ts';
import { say, words } from '../../text/words.ts';
import { openDialog } from '../../ui/dialog.tsx';
import { button, el } from '../../ui/dom.ts';
import { download, fileName } from '../../ui/download.ts';
import { spreadPlot } from './spread-plot.tsx';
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
  const samples: Sample[] = [];
  const progress = el('progress', { max: SURVEY_SEEDS, value: 0, ariaLabel: text.surveyProgress });
  const status = el('p', {}, text.seedsDone(0, SURVEY_SEEDS));
  const plots = el('div', 'plots');
  const work = new AbortController();
  let plottedAt = Number.NEGATIVE_INFINITY;

  const plot = (): void => {
    plottedAt = performance.now();
    const drawn = columns.flatMap((column) => {
      const values = runners.map((_, i) => samples.flatMap(({ statistics }) => statistics[i][column] ?? []));
      return values.flat().length > 0 ? [spreadPlot(column, names, values)] : [];
    });
    plots.replaceChildren(...drawn);
  };
  const finish = (): void => {
    work.abort();
    plot();
    cancel.hidden = true;
    for (const [i, name] of names.entries()) {
      for (const ending of ['no-route', 'gave-up', 'cannot-run'] as const) {
        const count = samples.filter(({ endings }) => endings[i] === ending).length;
        if (count > 0) status.append(` ${text.endedOn[ending](name, count)}`);
      }
    }
  };
  const receive = (sample: Sample): void => {
    progress.value = samples.push(sample);
    status.textContent = text.seedsDone(samples.length, SURVEY_SEEDS);
    save.disabled = false;
    if (samples.length === SURVEY_SEEDS) finish();
    else if (performance.now() - plottedAt > REPLOT_MS) plot();
  };
  const fail = (error: unknown): void => {
    if (work.signal.aborted) return;
    finish();
    status.append(` ${say(reasonOf(error))}`);
  };

  const survey = {
    runners,
    recipe: recipeOf(settings),
    diagonal: settings.diagonal,
    seeds: SURVEY_SEEDS,
  };
  surveyInBackground(survey, { signal: work.signal, onNews: receive }).catch(fail);
  const cancel = button(words.cancel, finish);
  const save = button(text.saveCsv, () =>
    download(
      fileName(`race-${settings.seed}`, 'csv'),
      new Blob([surveyCsv(runnersOf(settings), columns, samples)], { type: 'text/csv' }),
    ),
  );
  save.disabled = true;
  const dialog = openDialog(
    text.surveyHeading(SURVEY_SEEDS),
    el('div', 'survey-bar', progress, status, cancel, save),
    plots,
    el('p', 'small', text.plotKey),
  );
  dialog.classList.add('is-wide');
  dialog.addEventListener('close', () => work.abort());
}
