import { surveyInBackground } from '../../../analysis/background.ts';
import { GENERATOR_FIGURES, SOLVER_FIGURES } from '../../../analysis/figures.ts';
import type { Sample } from '../../../analysis/survey.ts';
import { reasonOf } from '../../../messages/message.ts';
import { racesGenerators, runnersOf } from '../../document/races.ts';
import { recipeOf, type Settings } from '../../document/settings.ts';
import { nameOf, say, words } from '../../text/words.ts';
import { openDialog } from '../../ui/dialog.ts';
import { button, el } from '../../ui/dom.ts';
import { download, fileName } from '../../ui/download.ts';
import { spreadPlot } from './spread-plot.ts';
import { surveyCsv } from './survey-csv.ts';

export const SURVEY_SEEDS = 100;
const REPLOT_MS = 400;

/** Runs the current race on many seeds in the background, and plots the figures as they arrive. */
export function showSurvey(settings: Settings): void {
  const text = words.compare;
  const runners = runnersOf(settings);
  const columns = racesGenerators(settings) ? GENERATOR_FIGURES : SOLVER_FIGURES;
  const samples: Sample[] = [];
  const progress = el('progress', { max: SURVEY_SEEDS, value: 0, ariaLabel: text.surveyProgress });
  const status = el('p', {}, text.seedsDone(0, SURVEY_SEEDS));
  const plots = el('div', 'plots');
  const work = new AbortController();
  let plottedAt = Number.NEGATIVE_INFINITY;

  const plot = (): void => {
    plottedAt = performance.now();
    const drawn = columns.flatMap((column) => {
      const values = runners.map((_, i) => samples.flatMap(({ figures }) => figures[i][column] ?? []));
      return values.flat().length > 0 ? [spreadPlot(column, runners.map(nameOf), values)] : [];
    });
    plots.replaceChildren(...drawn);
  };
  const finish = (): void => {
    work.abort();
    plot();
    cancel.hidden = true;
    for (const [i, id] of runners.entries()) {
      for (const ending of ['no-route', 'gave-up', 'cannot-run'] as const) {
        const count = samples.filter(({ endings }) => endings[i] === ending).length;
        if (count > 0) status.append(` ${text.endedOn[ending](nameOf(id), count)}`);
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

  const { diagonal, heuristic, hand } = settings;
  const survey = {
    runners,
    recipe: recipeOf(settings),
    rules: { diagonal, heuristic, hand },
    seeds: SURVEY_SEEDS,
  };
  surveyInBackground(survey, { signal: work.signal, onNews: receive }).catch(fail);
  const cancel = button(words.cancel, finish);
  const save = button(text.saveCsv, () =>
    download(
      fileName(`race-${settings.seed}`, 'csv'),
      new Blob([surveyCsv(runners, columns, samples)], { type: 'text/csv' }),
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
