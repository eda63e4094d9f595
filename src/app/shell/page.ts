import { MAZE_OPTIONS } from '../../algorithms/recipe.ts';
import { withDiagonals } from '../../algorithms/solving.ts';
import type { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import { Recorder } from '../../timeline/recorder.ts';
import { Address } from '../document/address.ts';
import { Autosave } from '../document/autosave.ts';
import { type Changes, Store } from '../document/document.ts';
import { DrawingStore } from '../document/drawing-store.ts';
import { language, languageFor } from '../document/language.ts';
import { type Link, openingSize, readLink, writeLink } from '../document/link.ts';
import { openingRace } from '../document/races.ts';
import { freshSeed } from '../document/seeds.ts';
import { DEFAULTS, type ModeName, recipeOf, type Settings } from '../document/settings.ts';
import { Loan, leaveRace } from '../modes/compare/loan.ts';
import type { Context, Mode } from '../modes/mode.ts';
import { WatchMode } from '../modes/watch/watch-mode.ts';
import { Panel } from '../panel/panel.ts';
import { Source } from '../playback/current-maze.ts';
import { Stage } from '../stage/stage.ts';
import { words } from '../text/words.ts';
import { announcements } from '../ui/announcer.ts';
import { whileBusy } from '../ui/busy.ts';
import { el } from '../ui/dom.ts';
import { listenForKeys, runKey } from '../ui/keys.ts';
import { followTheme } from '../ui/theme.ts';
import { Toasts } from '../ui/toasts.ts';
import { Actions } from './actions.ts';
import type { Extras } from './deferred.ts';
import { createHeader } from './header.ts';
import { SideColumn } from './side-column.ts';

const PRELOAD_DELAY_MS = 1000;

/** The page: it owns what the modes share, and passes changes to the current one. */
export class App implements Context {
  readonly toasts = new Toasts();
  readonly store = new Store(DEFAULTS, this.toasts.warn);
  readonly loan = new Loan();
  readonly recorder = new Recorder();
  readonly source = new Source(this.recorder);
  readonly stage = new Stage(this.store);
  readonly keeper = new Autosave(
    new DrawingStore(() => localStorage),
    new DrawingStore(() => sessionStorage),
    {
      use: (maze) => {
        if (!this.isFollowingLink) this.toasts.clear();
        this.source.use(maze);
        this.store.update({ diagonal: maze.diagonal });
      },
      // Every own maze comes by way of the extras.
      pack: (maze) => (this.extras as Extras).packMaze(maze),
      kept: () => this.address.update(true),
      storageFailed: () =>
        this.toasts.warn(words.files.storageFailed, {
          label: words.files.saveAsFile,
          run: () => this.actions.save(),
        }),
    },
  );
  private readonly watch = new WatchMode(this);
  private extras: Extras | undefined;
  mode: Mode = this.watch;
  private readonly actions = new Actions((run) => this.withExtras(run));
  private readonly panel = new Panel(this, () => this.mode.stepsPerSecond ?? 1);
  private readonly footer = el('div', 'footer');
  private readonly side = el('div', 'mode-side');
  private readonly address = new Address(() =>
    writeLink({ settings: this.store.settings, step: this.mode.restingStep, ...this.keeper.linkKeys }),
  );
  /** A link sets everything at once, and then says itself which maze it means. */
  private isFollowingLink = false;

  async start(): Promise<void> {
    const { store, stage, keeper, actions } = this;
    const sheet = new SideColumn(this.panel.element, this.side);
    stage.element.append(this.toasts.element);
    document.documentElement.lang = words.locale;
    document.body.append(
      createHeader(store, (mode) => this.chooseMode(mode), actions.elements, sheet.toggle),
      el('main', {}, stage.element, this.footer, announcements),
      sheet.element,
    );
    followTheme(store, () => stage.redraw());
    store.subscribe((changes) => this.applySettings(changes));
    this.source.subscribe(() => this.sync());
    listenForKeys(
      (event) =>
        this.mode.onKey(event) ||
        stage.onKey(event) ||
        actions.onKey(event) ||
        runKey(event, { n: () => this.newMaze() }),
    );
    addEventListener('hashchange', () => this.followLink());
    document.addEventListener('visibilitychange', () => keeper.flush());
    addEventListener('beforeunload', (event) => {
      keeper.flush();
      if (keeper.shelf.hasUnsaved) event.preventDefault();
    });

    // After a new build, or without a network, a part that loads on demand may be gone.
    addEventListener('vite:preloadError', () => this.toasts.warn(words.notLoaded));

    this.followLink();
    await stage.start();
    // Soon after the first frame, so that the tabs answer at once.
    setTimeout(() => void this.loadExtras(), PRELOAD_DELAY_MS);
  }

  refreshPanel(): void {
    this.panel.refresh();
  }

  generate(patch: Partial<Settings>): void {
    this.store.update(patch);
    this.followRecipe();
  }

  newMaze(): void {
    this.generate({ seed: freshSeed() });
  }

  open(maze: Maze): void {
    this.keeper.show(maze, 'opened');
    this.stage.fit();
    this.replay();
  }

  replay(): void {
    this.mode.open?.(undefined);
  }

  reload(note: string): void {
    this.keeper.flush();
    this.address.update(true);
    history.replaceState(note, '');
    location.reload();
  }

  placeChanged(): void {
    this.address.update();
  }

  watchSolver(): void {
    this.switchTo('watch');
    this.watch.watchSolver();
  }

  private chooseMode(mode: ModeName): void {
    if (mode === 'watch') this.switchTo(mode);
    else this.withExtras(() => this.switchTo(mode));
  }

  private switchTo(mode: ModeName): void {
    const { store, source, loan } = this;
    const { settings } = store;
    if (mode === settings.mode) return;
    if (mode === 'compare') store.update({ mode, ...loan.open(settings, source.own !== undefined) });
    // A maze that was opened during the race is the user's newest choice.
    else if (settings.mode === 'compare' && !source.own) leaveRace(this, mode);
    else store.update({ mode });
  }

  private withExtras(run: (extras: Extras) => unknown): void {
    if (this.extras) run(this.extras);
    else void whileBusy(this.loadExtras().then((extras) => void run(extras)));
  }

  private async loadExtras(): Promise<Extras> {
    const { createExtras } = await import('./deferred.ts');
    this.extras ??= createExtras(this, this.panel);
    this.panel.refresh();
    return this.extras;
  }

  private followLink(): void {
    this.toasts.clear();
    const { hash } = location;
    const link = readLink(hash, this.toasts.warn, openingSize());
    const isPlain = link.settings.mode === 'watch' && (link.maze ?? link.drawing) === undefined;
    if (languageFor(link.settings.lang) !== language) location.reload();
    else if (isPlain) this.applyLink(link);
    // A later link may have come while the extras were loading.
    else this.withExtras(() => location.hash === hash && this.applyLink(link));
  }

  private applyLink(link: Link): void {
    this.enter(this.mode);
    this.keeper.flush();
    this.isFollowingLink = true;
    const hasOwn = (link.maze ?? link.drawing) !== undefined;
    this.store.update({
      ...link.settings,
      ...(link.settings.mode === 'compare' && openingRace(link.settings, hasOwn)),
    });
    this.loan.forget();
    const own = this.ownMazeOf(link);
    if (own) this.keeper.show(withDiagonals(own, own.diagonal || link.settings.diagonal), 'opened');
    // A link whose maze cannot be read must not take away the one that is there.
    else if (!this.source.own || !hasOwn) this.followRecipe();
    this.isFollowingLink = false;
    this.stage.frame(link.view);
    this.mode.open?.(link.step);
    this.address.markFollowed();
  }

  private ownMazeOf({ maze, drawing }: Link): Maze | undefined {
    const packed = maze ?? (drawing === undefined ? undefined : this.keeper.find(drawing));
    if (packed === undefined && drawing !== undefined) this.toasts.warn(words.files.drawingMissing);
    try {
      return packed === undefined ? undefined : this.extras?.unpackMaze(packed);
    } catch (error) {
      this.toasts.warn(reasonOf(error));
      return undefined;
    }
  }

  /** Shows the generated maze, with a way back to the user's own if that was showing. */
  private followRecipe(): void {
    const { keeper, source } = this;
    const { own } = source;
    if (own) {
      keeper.flush();
      const news = !keeper.hasEntry
        ? words.files.ownMazeLeft
        : keeper.shelf.hasUnsaved
          ? words.files.drawingKeptForNow
          : words.files.drawingKept;
      this.toasts.tell(news, { label: words.files.goBack, run: () => keeper.show(own, 'opened') });
      keeper.letGo();
    }
    source.generate(recipeOf(this.store.settings));
    this.address.update();
  }

  private applySettings(changes: Changes): void {
    if (!this.isFollowingLink) this.toasts.clearWarnings();
    if (changes.has('mode')) {
      if (!this.isFollowingLink) this.toasts.clear();
      this.mode.leave();
      const { mode } = this.store.settings;
      this.enter((mode !== 'watch' && this.extras?.modes[mode]) || this.watch);
    }
    document.body.classList.toggle('is-embedded', this.store.settings.embed);
    const isNewRecipe = [...changes].some((name) => name === 'generator' || name in MAZE_OPTIONS);
    if (isNewRecipe && !this.isFollowingLink) this.followRecipe();
    // An own maze holds its own diagonals, so that they are saved with it.
    const { own } = this.source;
    const moved =
      own && changes.has('diagonal') && !this.isFollowingLink
        ? withDiagonals(own, this.store.settings.diagonal)
        : own;
    if (moved && moved !== own) this.keeper.show(moved, this.keeper.hasEntry ? 'edited' : 'opened');
    this.sync();
    this.stage.redraw();
    if (!this.isFollowingLink) this.address.update(changes.has('mode'));
  }

  private enter(mode: Mode): void {
    this.mode = mode;
    this.footer.replaceChildren(mode.footer);
    this.side.replaceChildren(mode.side);
    this.stage.present(mode);
  }

  private sync(): void {
    this.mode.sync();
    this.panel.refresh();
  }
}
