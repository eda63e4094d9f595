import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import { recipeOf } from '../../../algorithms/recipe.ts';
import { Measurer } from '../../../analysis/background.ts';
import type { Measures } from '../../../analysis/measures.ts';
import { isGenerator, racePhase } from '../../../analysis/race.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Job } from '../../../timeline/recorder/job.ts';
import { type ProgramJob, Recording } from '../../../timeline/recording.ts';
import { MOST_RUNNERS, racesGenerators, runnersOf } from '../../document/races.ts';
import { algorithmRun } from '../../player/algorithm-runs.ts';
import { generateJob, solveJob } from '../../player/jobs.ts';
import { Recordings } from '../../player/recordings.ts';
import type { Picture } from '../../stage/picture.ts';
import { jobNames } from '../../text/runner-names.ts';
import { words } from '../../text/words.ts';
import { Revision } from '../../ui/revision.ts';
import type { Mode, Parts, Racer } from '../mode.ts';
import { ModePlayer } from '../mode-player.tsx';
import { fillRaceFolder } from './race-folder.ts';
import { hasNoMaze, type Race, raceViews } from './race-views.tsx';

/** Two to four algorithms side by side, on one clock and with one camera. */
export class CompareMode implements Mode {
  readonly player: ModePlayer;
  readonly views: Mode['views'];

  constructor(private readonly parts: Parts) {
    const { doc, current, recorder, panel, toasts, racer } = parts;
    const isCurrent = (): boolean => doc.mode === 'compare';
    const record: Racer['record'] = (job, ...rest) =>
      racer.peek()?.record(job, ...rest) ?? new Recording(job);
    const programs = new Recordings({ record }, () => (isCurrent() ? programJobs(parts) : []));
    const builtIn = new Recordings(recorder, () => (isCurrent() ? algorithmJobs(parts) : []));
    const runners = (): Recording[] => [...programs.all, ...builtIn.all];
    const player = new ModePlayer(doc, 'compare', () => {
      const names = jobNames(runners().map(({ job }) => job));
      const phase = racePhase(runners());
      return {
        runs: runners().map((recording, i) => algorithmRun(recording, names[i])),
        phases: [{ ...phase, isComplete: phase.isComplete || hasNoMaze(parts, runners()) }],
        isRace: true,
      };
    });
    const race: Race = {
      ...parts,
      player,
      runners,
      shared: measuresOf(() => (isCurrent() && !racesGenerators(doc.settings) ? current.maze : undefined)),
      made: Array.from({ length: MOST_RUNNERS }, (_, i) => measuresOf(() => runners()[i]?.maze)),
    };
    this.player = player;
    this.views = raceViews(race);
    panel.use((loaded) => fillRaceFolder(loaded.addFolderOnTop(words.phases.race, isCurrent), doc, racer));

    // A program from a link waits until the user lets it run.
    const waiting = computed(() => (isCurrent() && !racer.value ? doc.settings.racer : ''));
    const enter = async (): Promise<void> => {
      const { linkedRacer } = await import('../code/racer.ts');
      racer.value = linkedRacer(
        doc.settings.racer,
        racesGenerators(doc.settings),
        () => doc.state.settings.seed,
      );
      if (!racer.value) toasts.warn(words.code.damagedLink);
    };
    effect(
      () =>
        void (
          waiting.value &&
          untracked(() =>
            toasts.tell(words.compare.hasProgram, { label: words.compare.runProgram, run: enter }),
          )
        ),
    );

    const tellOfLeaving = (): void => {
      const { race: settings } = doc.state;
      if (settings.generator)
        toasts.tell(words.compare.mazeIsBack, {
          label: words.compare.useRaceMaze,
          run: () => doc.change(settings),
        });
    };
    effect(() => (isCurrent() ? () => untracked(tellOfLeaving) : undefined));
  }

  get isTouchable(): boolean {
    return !racesGenerators(this.parts.doc.settings);
  }

  picture(): Picture {
    return this.player.picture.value;
  }

  onKey(event: KeyboardEvent): boolean {
    return this.player.onKey(event);
  }
}

function programJobs({ doc, current: { maze }, racer }: Parts): ProgramJob[] {
  const { name, generates } = racer.value ?? {};
  return name && maze && generates === racesGenerators(doc.settings)
    ? [{ kind: 'program', name, maze: maze.toData() }]
    : [];
}

function algorithmJobs(parts: Parts): Job[] {
  const { current } = parts;
  const { settings } = parts.doc;
  return runnersOf(settings)
    .slice(0, MOST_RUNNERS - programJobs(parts).length)
    .flatMap(({ id, dials }): Job[] => {
      const own = { ...settings, ...dials };
      if (isGenerator(id)) return [generateJob({ ...recipeOf(own), algorithm: id })];
      return current.maze ? [solveJob(current.maze, id, own)] : [];
    });
}

/** The measures of a maze, once they are known. */
function measuresOf(mazeNow: () => Maze | undefined): ReadonlySignal<Measures | undefined> {
  const news = new Revision();
  const measurer = new Measurer(() => news.advance());
  const measures = computed(() => news.follow(measurer).of(mazeNow()));
  // This effect keeps `measures` up to date even while nothing shows it, so that the measurer stops when the maze goes.
  effect(() => void measures.value);
  return measures;
}
