import { computed, effect, signal, untracked } from '@preact/signals';
import { withDiagonals } from '../algorithms/solving.ts';
import { tweaksIn } from '../algorithms/tweaks.ts';
import { storyPlaylist } from '../app/player/algorithm-runs.ts';
import { generateJob, phaseOf, solveJob } from '../app/player/jobs.ts';
import { Player } from '../app/player/player.ts';
import { Recordings } from '../app/player/recordings.ts';
import type { Playlist, Run } from '../app/player/run.ts';
import { coordinates, words } from '../app/text/words.ts';
import { Lazy } from '../app/ui/lazy.ts';
import { wantsStillness } from '../app/ui/media.ts';
import { Maze } from '../maze/maze.ts';
import type { Message } from '../messages/message.ts';
import type { Bookmark } from '../timeline/clock/phases.ts';
import { record } from '../timeline/recorder/record.ts';
import type { AnyJob, Recording } from '../timeline/recording.ts';
import { loadAlgorithmWords } from './algorithm-words.ts';
import { AuthorInput, DEFAULT_ATTRIBUTES } from './author-input.ts';
import { LocalRecorder } from './local-recorder.ts';
import type { OwnEvents } from './own-events.ts';

/** What one figure plays: the runs that the author's input calls for, on a player. */
export class Story {
  readonly input = new AuthorInput();
  /** While nothing wants the runs, as when the figure is not in a page, there are none. */
  readonly isWanted = signal(false);
  readonly recorder = new LocalRecorder();
  readonly player: Player;

  /** Whether the words of the algorithms in use are at hand. */
  readonly isWorded = signal(false);
  private readonly canRun = computed(() => this.isWanted.value && !this.input.fault);
  private readonly making = this.recordingsOf(
    () => this.input.recipe && generateJob(this.input.recipe, this.input.attributes.picks),
  );
  private readonly made = computed(() =>
    this.canRun.value ? (this.input.maze ?? this.making.all[0]?.maze) : undefined,
  );
  private readonly hasDiagonals = computed(
    () => this.input.attributes.diagonal || this.made.value?.diagonal === true,
  );
  private readonly base = computed(
    () => this.made.value && withDiagonals(this.made.value, this.hasDiagonals.value),
  );
  readonly editing = new Lazy(() => import('./editing.tsx'));
  private readonly edits = computed(() => this.input.attributes.edits);
  /** The maze with its edits. It is undefined until the script for edits has come, and reading it fetches that. */
  readonly edited = computed(
    () => this.base.value && this.editing.value?.applyEdits(this.base.value, this.edits.value),
  );
  private readonly toSolve = computed(() =>
    this.edits.value === '' ? this.base.value : this.edited.value?.maze,
  );
  /** The run that follows the making: the solver's, or that of the author's events. */
  private readonly following = this.recordingsOf(() => {
    const { attributes, events, grid, recipe } = this.input;
    const maze = grid ?? this.toSolve.value;
    if (!maze) return undefined;
    if (events) return { kind: 'program', name: events.name, maze: maze.toData() };
    const needsSolver = attributes.phase !== 'generate' || attributes.show !== 'maze' || !recipe;
    return needsSolver ? solveJob(maze, attributes.solver, attributes, attributes.turns) : undefined;
  });

  constructor() {
    const { input, canRun } = this;
    // Only these and new events send the player to a new step. After any other change it keeps its position in the run.
    const given = computed(() => `${input.attributeTexts.value.step} ${input.attributeTexts.value.autoplay}`);
    const bookmark = computed(() => {
      void [input.events, given.value];
      return untracked(() => firstBookmark(input.attributes.step, input.attributes.autoplay));
    });
    this.player = new Player({
      playlist: () => (canRun.value ? this.playlist() : undefined),
      settings: () => ({
        ...(canRun.value ? input.attributes : DEFAULT_ATTRIBUTES),
        repeats: input.attributes.loop,
      }),
      bookmark: () => bookmark.value,
      tweaks: () => tweaksIn(input.attributes),
    });
    // A computed value that nothing follows would hold on to its last maze.
    effect(() => void this.toSolve.value);
    const ids = computed(() =>
      canRun.value ? `${input.attributes.generator} ${input.attributes.solver}` : undefined,
    );
    effect(() => {
      if (ids.value === undefined) return undefined;
      let isWanted = true;
      const { generator, solver } = untracked(() => input.attributes);
      this.isWorded.value = false;
      void loadAlgorithmWords(generator, solver).then((isLoaded) => {
        if (isWanted) this.isWorded.value = isLoaded;
      });
      return () => {
        isWanted = false;
      };
    });
  }

  /** The finished maze, once there is one. */
  get maze(): Maze | undefined {
    return this.input.grid
      ? this.following.all[0]?.maze
      : this.edits.value === ''
        ? this.made.value
        : this.toSolve.value;
  }

  /** Why the figure cannot show what its author asked for. */
  get fault(): Message | undefined {
    const played = this.player.playlist.value?.runs.map(({ recording }) => recording) ?? [];
    return this.input.fault ?? [...this.making.all, ...played].map(({ failure }) => failure).find(Boolean);
  }

  private playlist(): Playlist {
    const [[generation], [following]] = [this.making.all, this.following.all];
    const { events, attributes } = this.input;
    // The runs take their names from these words, once they have come.
    void this.isWorded.value;
    if (!events || !following)
      return storyPlaylist(
        { generation, maze: this.toSolve.value, solving: following },
        events ? 'solve' : attributes.phase,
      );
    return {
      runs: [runOfEvents(following, events)],
      phases: [phaseOf(events.builds ? 'generate' : 'solve', following)],
    };
  }

  private recordingsOf(wanted: () => AnyJob | undefined): Recordings<AnyJob> {
    const start = (job: AnyJob, signal: AbortSignal, onNews: () => void): Recording => {
      if (job.kind !== 'program') return this.recorder.record(job, record(job), signal, onNews);
      const events = this.input.events as OwnEvents;
      return this.recorder.record(job, events.record(Maze.from(job.maze)), signal, onNews, events.display);
    };
    return new Recordings({ record: start }, () =>
      [this.canRun.value && wanted()].flatMap((job) => job || []),
    );
  }
}

function firstBookmark(step: number | 'end', autoplay: boolean): Bookmark {
  if (!autoplay) return { step };
  // A reader who has asked for less motion gets the result, and can still press Play.
  return wantsStillness() ? { step: 'end' } : { playsFrom: step };
}

/** The author's own algorithm has no sentences, so each step is told as its event. */
const runOfEvents = (recording: Recording, { all }: OwnEvents): Run => ({
  name: words.figure.ownAlgorithm,
  recording,
  findNotable: () => undefined,
  sentence() {
    const { step = 0, record, maze } = recording.replay ?? {};
    if (step === 0 || !record || !maze) return [words.figure.ownAlgorithm];
    const cells = [...new Set([record.from, record.cell])].map((cell) => coordinates(maze.grid, cell));
    return [String(all[step - 1].type), cells.join(' → ')];
  },
});
