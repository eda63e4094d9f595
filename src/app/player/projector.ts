import { stepOnClock } from '../../analysis/race.ts';
import { type Pacing, type Presenter, presenterOf } from '../../views/scene/presenter.ts';
import { NO_PICTURE, type Picture } from '../stage/picture.ts';
import { Arranger, type Showing } from './arranger.ts';
import { type PlacedRun, type Playlist, placeRuns } from './run.ts';

/** A playlist at one step. */
export interface Projection extends Partial<PlacedRun> {
  /** The picture is the same object as before if nothing in it has changed. */
  readonly picture: Picture;
  /** The presenter of the run that the step belongs to. A race has none. */
  readonly presenter?: Presenter;
  /** The presenters in the picture. This is usually `presenter`, but a finished maze is drawn by the solver that follows it. */
  readonly pictured: readonly Presenter[];
  /** The picture will change again even if the step does not. */
  readonly isBusy?: boolean;
}

export interface PictureSettings {
  readonly heat: boolean;
  readonly flood: boolean;
  readonly show: Showing;
}

/** Moves a playlist's runs to a step of the timeline, and makes their picture. */
export class Projector {
  private readonly arranger = new Arranger();
  private last: Projection = { picture: NO_PICTURE, pictured: [] };

  /** Returns undefined while the runs have not begun to arrive. */
  project(
    playlist: Playlist,
    step: number,
    pacing: Pacing,
    { heat, flood, show }: PictureSettings,
  ): Projection | undefined {
    const { runs, phases, isRace, tree } = playlist;
    const placed = placeRuns(runs);
    // A run's last step belongs to it, and not to the next.
    const index = Math.max(
      0,
      placed.findLastIndex(({ offset }) => offset < step),
    );
    const wanted = isRace ? runs : runs.slice(index, index + 1);
    if (runs.length === 0 && !phases.every(({ isComplete }) => isComplete)) return undefined;
    if (!wanted.every(({ recording }) => recording.replay ?? recording.failure)) return undefined;
    const shown = wanted.filter(({ recording }) => recording.replay);
    const presenters = shown.flatMap(({ recording }) => presenterOf(recording) ?? []);
    const arranged = this.arranger.arrange(show, tree, presenters[0]?.replay.cells ?? 0, pacing.seconds);
    if (arranged === 'waiting' && !phases.every(({ isComplete }) => isComplete)) return undefined;
    const arrangement = arranged === 'waiting' ? undefined : arranged;

    const changes = presenters.map((presenter) =>
      presenter.goTo(isRace ? stepOnClock(presenter.recording, step) : step - placed[index].offset, pacing),
    );
    const presenter = isRace ? undefined : presenters[0];
    // The finished maze is the solver's board before its first step, with its terrain and heat map.
    const next =
      presenter?.isAtEnd && !presenter.isGliding ? presenterOf(runs[index + 1]?.recording) : undefined;
    if (next) changes.push(next.goTo(0, { ...pacing, glides: false }));
    const pictured = next ? [next] : presenters;
    const floods = flood && !isRace && index === phases.length - 1;
    changes.push(...pictured.map((each) => each.showDistance(heat, floods, pacing)));

    const { last } = this;
    const isSame =
      !changes.includes(true) &&
      arrangement === last.picture.arrangement &&
      pictured.length === last.pictured.length &&
      pictured.every((each, i) => each === last.pictured[i]);
    const draw = (): Picture => ({
      scenes: pictured.flatMap(
        (each, i) => (shown[i].decorate ? shown[i].decorate(each.scene()) : each.scene()) ?? [],
      ),
      arrangement,
      captions: isRace ? shown.map(({ name }) => name) : undefined,
      // The steps that pass by on the way to an awaited position are nothing to follow.
      action: Number.isFinite(pacing.stepsPerSecond)
        ? (presenter?.actionCell ?? presenter?.replay.maze.start)
        : last.picture.action,
    });
    this.last = {
      ...(presenter && { ...placed[index], presenter }),
      picture: isSame ? last.picture : draw(),
      pictured,
      isBusy: [...presenters, ...pictured].some(({ isBusy }) => isBusy) || this.arranger.isMorphing,
    };
    return this.last;
  }
}
