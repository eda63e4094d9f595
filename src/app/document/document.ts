import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { withDiagonals } from '../../algorithms/solving.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Message } from '../../messages/message.ts';
import type { Bookmark } from '../../timeline/clock/phases.ts';
import type { Framing } from '../../views/scene/camera.ts';
import { NO_TWEAKS, outdatedTweaks, withoutEmptyTweaks } from './outdated-tweaks.ts';
import type { OwnMaze } from './own-maze.ts';
import { freshSeed } from './seeds.ts';
import {
  isInRecipe,
  isSameMaze,
  type ModeName,
  mazeSettingsOf,
  type Settings,
  viewerSettingsOf,
  withinLimits,
} from './settings.ts';
import { type DocumentState, forEachMode, overridesOf, ownInView, settingsInView } from './state.ts';
import { UndoHistory } from './undo-history.ts';

/** Changes that name the same gesture, such as one drag of a slider, are undone together. */
export type Gesture = symbol;

export interface Kept {
  readonly state: DocumentState;
  readonly history: UndoHistory;
}

/**
 * All that the user has, and every way to change it. The link, the browser's storage and the page follow the document:
 * an effect that reads one of its parts runs again when that part changes.
 */
export class MazeDocument {
  private readonly stateNow: Signal<DocumentState>;
  private readonly historyNow: Signal<UndoHistory>;
  private readonly stored = this.part('settings');
  private readonly ownState = this.part('own');
  private readonly race = this.part('race');
  private readonly bookmarks = this.part('bookmarks');
  private readonly framing = this.part('view');
  private readonly inView = computed(() => {
    const choices = { settings: this.stored.value, own: this.ownState.value, race: this.race.value };
    return { settings: settingsInView(choices), own: ownInView(choices) };
  });
  /** The user's own state and history, while a lesson shows something else. */
  private readonly setAside = signal<Kept | undefined>(undefined);
  private readonly ownInView = computed(() => this.inView.value.own);
  private readonly visits = computed(() => this.setAside.value !== undefined);
  private readonly modeNow = computed(() => this.stored.value.mode);
  private lastGesture: Gesture | undefined;
  /** The last tweaks that were dropped because they no longer fit. */
  readonly dropped = signal<readonly string[]>([]);

  /** `report` tells the user of a value that could not be used. `earlier` is the undo history from before a reload. */
  constructor(
    state: DocumentState,
    readonly report: (problem: Message) => void,
    earlier?: UndoHistory,
  ) {
    this.historyNow = signal(earlier ?? historyFrom(state));
    this.stateNow = signal(state);
    this.load(state);
  }

  get state(): DocumentState {
    return this.stateNow.value;
  }

  get history(): UndoHistory {
    return this.historyNow.value;
  }

  /** The state and history that go into the address and the browser's storage. A lesson's mazes are left out. */
  get kept(): Kept {
    return this.setAside.value ?? { state: this.state, history: this.history };
  }

  get isVisiting(): boolean {
    return this.visits.value;
  }

  /** The settings as the current mode sees them. */
  get settings(): Settings {
    return this.inView.value.settings;
  }

  get mode(): ModeName {
    return this.modeNow.value;
  }

  /** The user's own maze, if the current mode shows it. */
  get own(): Maze | undefined {
    return this.ownInView.value;
  }

  get view(): Framing | undefined {
    return this.framing.value;
  }

  set view(view: Framing | undefined) {
    this.commit({ view });
  }

  bookmarkOf(timeline: ModeName): Bookmark {
    return this.bookmarks.value[timeline];
  }

  setBookmark(timeline: ModeName, bookmark: Bookmark): void {
    this.commit({ bookmarks: { ...this.stateNow.peek().bookmarks, [timeline]: bookmark } });
  }

  /** Changes settings. Any part of a recipe among them asks for a generated maze, even in place of the user's own. */
  change(patch: Partial<Settings>, gesture?: Gesture): void {
    const state = this.stateNow.peek();
    const before = settingsInView(state);
    const wanted = { ...before, ...patch };
    const kept = wanted.height !== before.height && wanted.width === before.width ? 'height' : 'width';
    const { width, height, floors, wrap } = withinLimits(wanted, kept, this.report);
    const grid = { width, height, floors, wrap };
    const leavesOwn = ownInView(state) !== undefined && Object.keys(patch).some(isInRecipe);
    const outdated = outdatedTweaks(before, { ...wanted, ...grid }, leavesOwn);
    const changes = { ...('mask' in patch && { word: '' }), ...patch, ...outdated, ...grid };

    const { compare: _, ...overrides } = overridesOf(state);
    const entries = Object.entries(changes);
    const settings = {
      ...state.settings,
      ...Object.fromEntries(entries.filter(([name]) => !(name in overrides))),
    };
    const race = {
      ...state.race,
      // A change of runners keeps Compare's overrides, so that the new runners get the same maze.
      ...(patch.compare !== undefined && overrides),
      ...Object.fromEntries(entries.filter(([name]) => name in overrides)),
    };
    let { own } = state;
    if (leavesOwn) own = undefined;
    else if (own && ownInView(state) && patch.diagonal !== undefined)
      own = own.adjusted(withDiagonals(own.maze, patch.diagonal));
    this.commit({ settings, race, own: own?.maze === state.own?.maze ? state.own : own }, gesture);
    if (Object.keys(outdated).length > 0) this.dropped.value = Object.keys(outdated);
  }

  /** Keeps only the tweaks that fit the maze. That is part of the change that made the others unfit, and is undone with it. */
  keepFitting(tweaks: Partial<typeof NO_TWEAKS>): void {
    const [history, gesture] = [this.historyNow.peek(), this.lastGesture];
    batch(() => {
      this.change(tweaks);
      this.historyNow.value = history.correct(versionOf(this.stateNow.peek()));
      this.dropped.value = Object.keys(tweaks);
    });
    this.lastGesture = gesture;
  }

  newMaze(): void {
    this.change({ seed: freshSeed() });
  }

  /** Sets Compare's runners, and all the settings that hold there alone. */
  chooseRace({ compare = '', ...race }: Partial<Settings>): void {
    this.commit({ settings: { ...this.stateNow.peek().settings, compare }, race });
  }

  /** Makes `own` the maze of every mode. Any edits are part of it by now. */
  setOwn(own: OwnMaze, gesture?: Gesture): void {
    this.commit({ own, race: {}, settings: this.untweaked }, gesture);
  }

  /** Shows another maze, zoomed out and with its runs from their start. */
  open(own: OwnMaze): void {
    const { settings } = this.stateNow.peek();
    this.commit({
      own,
      race: {},
      settings: this.untweaked,
      view: undefined,
      bookmarks: forEachMode(() => ({})),
    });
    const outdated = Object.keys(outdatedTweaks(settings, settings, true));
    if (outdated.length > 0) this.dropped.value = outdated;
  }

  watchSolver(): void {
    batch(() => {
      this.change({ mode: 'watch' });
      this.setBookmark('watch', { playsFrom: { phase: 'solve', fraction: 0 } });
    });
  }

  /** Takes on all that a link says. The change of maze can be undone like any other. */
  load(state: DocumentState): void {
    batch(() => {
      this.endVisit();
      const { own } = this.historyNow.peek().current;
      const isSameOwn = state.own !== undefined && own?.packed === state.own.packed;
      this.commit({ ...state, view: state.view, own: isSameOwn ? own : state.own });
    });
  }

  /** Shows a lesson's state in place of the user's, with an undo history of its own. */
  visit(shown: DocumentState): void {
    const state = this.stateNow.peek();
    batch(() => {
      this.setAside.value = this.setAside.peek() ?? { state, history: this.historyNow.peek() };
      this.historyNow.value = historyFrom(shown);
      this.commit({
        ...shown,
        own: shown.own,
        view: shown.view,
        settings: { ...shown.settings, ...viewerSettingsOf(state.settings) },
      });
    });
  }

  /** Ends a lesson, and brings back all that the user had. */
  leaveLesson(): void {
    if (this.stateNow.peek().settings.lesson === '') return;
    batch(() => {
      this.endVisit();
      this.change({ lesson: '', beat: 1 });
    });
  }

  /** -1 undoes the last change to the maze, and 1 redoes it. */
  go(direction: -1 | 1): void {
    const history = this.historyNow.peek().go(direction);
    const { recipe, own, raceEdits } = history.current;
    const { settings, race } = this.stateNow.peek();
    // Once Compare has given up its own maze, that maze's edits mean nothing.
    const edits = race.generator && raceEdits;
    batch(() => {
      this.historyNow.value = history.correct({ raceEdits: edits });
      this.commit({
        settings: { ...settings, ...recipe },
        own,
        race: { ...race, edits: edits ?? '' },
      });
    });
    this.lastGesture = undefined;
  }

  private get untweaked(): Settings {
    return { ...this.stateNow.peek().settings, ...NO_TWEAKS };
  }

  private endVisit(): void {
    const kept = this.setAside.peek();
    if (kept)
      [this.stateNow.value, this.historyNow.value, this.setAside.value] = [
        kept.state,
        kept.history,
        undefined,
      ];
  }

  private commit(changes: Partial<DocumentState>, gesture?: Gesture): void {
    const wanted = {
      ...this.stateNow.peek(),
      ...changes,
      ...(changes.race && { race: withoutEmptyTweaks(changes.race) }),
    };
    const { settings, own } = wanted;
    // An own maze holds its own diagonals, so that they are saved with it.
    const state =
      own && settings.diagonal ? { ...wanted, settings: { ...settings, diagonal: false } } : wanted;
    const history = this.historyNow.peek();
    batch(() => {
      this.stateNow.value = state;
      const kept = this.setAside.peek();
      if (kept && changes.settings) {
        const own = { ...kept.state.settings, ...viewerSettingsOf(settings) };
        this.setAside.value = { ...kept, state: { ...kept.state, settings: own } };
      }
      const [version, { current }] = [versionOf(state), history];
      const hasSameEdits = version.raceEdits === current.raceEdits;
      if (own === current.own && isSameMaze(version.recipe, current.recipe) && hasSameEdits) return;
      const amends = gesture !== undefined && gesture === this.lastGesture;
      this.historyNow.value = history.add(version, amends);
      this.lastGesture = gesture;
    });
  }

  private part<Name extends keyof DocumentState>(name: Name): ReadonlySignal<DocumentState[Name]> {
    return computed(() => this.stateNow.value[name]);
  }
}

const versionOf = ({ settings, own, race }: DocumentState) => ({
  recipe: mazeSettingsOf(settings),
  own,
  raceEdits: race.edits,
});

const historyFrom = (state: DocumentState): UndoHistory =>
  new UndoHistory([{ ...versionOf(state), mazeNumber: 0 }]);
