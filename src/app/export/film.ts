import type { Sentence } from '../../algorithms/text/types.ts';
import type { Size } from '../../maze/grids/grid.ts';
import { AutoPace } from '../../timeline/clock/pace.ts';
import { css } from '../../views/colors/color.ts';
import { wallShareOf } from '../../views/playback-options.ts';
import { Camera } from '../../views/scene/camera.ts';
import { FINALE_SECONDS } from '../../views/scene/presenter.ts';
import { Turntable } from '../../views/solid/turntable.ts';
import { CanvasSurface } from '../../views/surfaces/flat/canvas-surface.ts';
import type { Settings } from '../document/settings.ts';
import { Player } from '../player/player.ts';
import { type PlacedRun, type Playlist, placeRuns } from '../player/run.ts';
import { panesOf, type Styling, showsSpace } from '../stage/picture.ts';
import { currentPalette } from '../ui/theme.ts';

export interface FilmPlan extends Size {
  readonly seconds: number;
  readonly framesPerSecond: number;
  readonly showsSentence: boolean;
}

/** Draws each frame in turn, and lets the page answer in between. */
export type Frames = AsyncGenerator<number>;

/** The last step has this long, for its flood and a look at it, before a loop begins again. */
const HOLD_SECONDS = 2.6;
/** A sentence stays long enough to be read, however many steps go by. */
const SENTENCE_SECONDS = 0.7;
/** Lines and lettering are sized as on a page of this height. */
const PAGE_HEIGHT = 460;
const CAPTION_HEIGHT = 50;

/** Draws an animation one frame at a time, by the frame's number and never by the clock. */
export class Film {
  readonly frameCount: number;
  private readonly surface = new CanvasSurface();
  private readonly player: Player;
  private readonly runs: readonly PlacedRun[];
  private readonly paces: readonly AutoPace[];
  private readonly styling: Styling;
  private readonly turntable = new Turntable();
  private lastFrame = -1;
  private sentence = { text: [''] as Sentence, until: 0 };

  constructor(
    playlist: Playlist,
    readonly plan: FilmPlan,
    settings: Settings,
  ) {
    this.frameCount = Math.round(plan.seconds * plan.framesPerSecond);
    this.player = new Player({ playlist: () => playlist, settings: () => settings });
    this.runs = placeRuns(playlist.runs);
    this.paces = playlist.runs.map(({ recording }) => new AutoPace(recording.length));
    this.styling = { palette: currentPalette(), walls: wallShareOf(settings), fold: settings.fold };
    this.surface.resize(plan);
  }

  get canvas(): HTMLCanvasElement {
    return this.surface.canvas;
  }

  draw(frame: number): void {
    const { plan, runs, player, styling } = this;
    const now = frame / plan.framesPerSecond;
    const holdSeconds = Math.min(HOLD_SECONDS, plan.seconds / 4);
    const phaseSeconds = (plan.seconds - holdSeconds) / runs.length;
    const phase = Math.min(runs.length - 1, Math.floor(now / phaseSeconds));
    const [{ run, offset }, pace] = [runs[phase], this.paces[phase]];
    // The page's own pace, slow at first and then quick, is fitted into the time that there is.
    const speedUp = pace.seconds / Math.max(phaseSeconds / 2, phaseSeconds - FINALE_SECONDS);
    const step = Math.min(
      pace.length,
      Math.floor(pace.after(0, (now - phase * phaseSeconds) * speedUp) + 1e-6),
    );
    const seconds = (frame - this.lastFrame) / plan.framesPerSecond;
    const glides = seconds > 0 && seconds < 1 / 4 && offset + step >= player.step.value;
    const stepsPerSecond = pace.speedAt(step) * speedUp;
    player.jumpTo(offset + step);
    player.advance(seconds, {
      seconds,
      stepsPerSecond,
      glides,
      isScrubbing: false,
      floodSeconds: holdSeconds / 2,
    });

    const density = plan.height / PAGE_HEIGHT;
    const height = plan.height - (plan.showsSentence ? Math.round(CAPTION_HEIGHT * density) : 0);
    const picture = player.picture.value;
    if (showsSpace(picture))
      this.turntable.advance(picture.scenes, styling.fold, glides ? seconds : Infinity);
    this.surface.draw(
      panesOf(picture, styling, { width: plan.width, height }, density, new Camera(), this.turntable),
      styling.palette,
    );

    if (
      !glides ||
      now >= this.sentence.until ||
      step === pace.length ||
      stepsPerSecond * SENTENCE_SECONDS < 3
    )
      this.sentence = { text: run.sentence(), until: now + SENTENCE_SECONDS };
    if (plan.showsSentence) this.drawCaption(run.name, density);
    this.lastFrame = frame;
  }

  private drawCaption(name: string, density: number): void {
    const context = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    const left = 24 * density;
    const write = (text: string, x: number, line: number, weight: number, color: number): number => {
      const font = `${weight} ${Math.round(15 * density)}px Inter, system-ui, sans-serif`;
      Object.assign(context, { font, fillStyle: css(color), textAlign: 'left', textBaseline: 'alphabetic' });
      context.fillText(text, x, this.plan.height - (34 - 20 * line) * density, this.plan.width - left - x);
      return x + context.measureText(text).width;
    };
    const { text, faintText } = this.styling.palette;
    const [lead, rest = ''] = this.sentence.text;
    write(lead, write(`${name} · `, left, 0, 400, faintText), 0, 650, text);
    write(rest, left, 1, 400, faintText);
  }
}
