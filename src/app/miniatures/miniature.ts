import { computed, effect, signal, untracked } from '@preact/signals';
import { recipeOf } from '../../algorithms/recipe.ts';
import { withDiagonals } from '../../algorithms/solving.ts';
import { isGenerator, racePhase } from '../../analysis/race.ts';
import type { Position } from '../../timeline/clock/phases.ts';
import type { Recorder } from '../../timeline/recorder.ts';
import { paletteOf } from '../../views/colors/palette.ts';
import { wallShareOf } from '../../views/playback-options.ts';
import { CanvasSurface } from '../../views/surfaces/flat/canvas-surface.ts';
import { runnersOf } from '../document/races.ts';
import type { Settings } from '../document/settings.ts';
import { algorithmRun, type PHASE_CHOICES, storyPlaylist } from '../player/algorithm-runs.ts';
import { generateJob, solveJob } from '../player/jobs.ts';
import { Player } from '../player/player.ts';
import { Recordings } from '../player/recordings.ts';
import type { Playlist } from '../player/run.ts';
import { Stage } from '../stage/stage.ts';
import { wantsStillness } from '../ui/media.ts';
import { currentPalette } from '../ui/theme.ts';

/** However many steps a miniature has, it plays them in about this time. */
const PLAY_SECONDS = 4;

/** What a miniature shows: the maze or the race of some settings, and which part of its story. */
export interface Subject {
  readonly settings: Settings;
  readonly phase: (typeof PHASE_CHOICES)[number];
  /** Where the miniature stands while it does not play. The default is the end. */
  readonly restsAt?: Position;
}

/** A small picture that the engine draws. It rests on one step of its run, and plays from the start on request. */
export class Miniature {
  readonly stage: Stage;
  private readonly player: Player;

  /** Nothing is computed until the miniature comes into sight, and all is given up when its effects end. */
  constructor(
    recorder: Recorder,
    private readonly subject: () => Subject,
  ) {
    const isWanted = signal(false);
    const now = computed(subject);
    const making = new Recordings(recorder, () =>
      isWanted.value ? [generateJob(recipeOf(now.value.settings))] : [],
    );
    const made = computed(() => making.all[0]?.maze);
    const solvings = new Recordings(recorder, () => {
      const { settings, phase } = now.value;
      if (!made.value || phase === 'generate') return [];
      const maze = withDiagonals(made.value, settings.diagonal);
      const runners =
        settings.mode === 'compare' ? runnersOf(settings) : [{ id: settings.solver, dials: {} }];
      return runners.flatMap(({ id, dials }) =>
        isGenerator(id) ? [] : solveJob(maze, id, { ...settings, ...dials }),
      );
    });
    const playlist = (): Playlist =>
      now.value.settings.mode === 'compare'
        ? {
            runs: solvings.all.map((each) => algorithmRun(each)),
            phases: [racePhase(solvings.all)],
            isRace: true,
          }
        : storyPlaylist(
            { generation: making.all[0], maze: made.value, solving: solvings.all[0] },
            now.value.phase,
          );
    const length = computed(() => playlist().phases.reduce((sum, phase) => sum + phase.length, 0));

    this.player = new Player({
      playlist: () => (isWanted.value ? playlist() : undefined),
      settings: () => ({
        ...now.value.settings,
        speed: Math.max(1, length.value / PLAY_SECONDS),
        repeats: true,
      }),
    });
    effect(() => {
      void this.player.loads.value;
      untracked(() => this.rest());
    });
    this.stage = new Stage({
      picture: () => {
        const { scenes, arrangement } = this.player.picture.value;
        // There is no room for numbers and outlines.
        return { arrangement, scenes: scenes.map((scene) => ({ ...scene, pace: 'fast', ahead: undefined })) };
      },
      animation: () => this.player,
      styling: () => {
        const { settings } = now.value;
        const palette = paletteOf(currentPalette().isDark, settings.look, settings.palette);
        return { palette, walls: wallShareOf(settings), isSnug: true, fold: settings.fold };
      },
      framing: () => undefined,
      follows: () => false,
    });
    effect(() => {
      const observer = new IntersectionObserver((entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        isWanted.value = true;
        this.stage.use(new CanvasSurface());
      });
      observer.observe(this.stage.element);
      return () => {
        observer.disconnect();
        isWanted.value = false;
        // The recordings are dropped when they are next read.
        void [making.all, solvings.all];
      };
    });
  }

  play(): void {
    if (wantsStillness()) return;
    this.player.goTo(0);
    this.player.play();
  }

  rest(): void {
    this.player.jumpTo(this.subject().restsAt ?? 'end');
  }
}
