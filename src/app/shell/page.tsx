import { computed, effect, signal } from '@preact/signals';
import { Recorder } from '../../timeline/recorder.ts';
import { Autosave } from '../document/autosave.ts';
import type { MazeDocument } from '../document/document.ts';
import { language, languageFor } from '../document/language.ts';
import { Persistence } from '../document/persistence.ts';
import { DEFAULTS, type ModeName } from '../document/settings.ts';
import { hasRefusedWork } from '../document/storage.ts';
import type { Lessons } from '../lessons/lessons.tsx';
import { CurrentMaze } from '../modes/current-maze.ts';
import type { Mode } from '../modes/mode.ts';
import { WatchMode } from '../modes/watch/watch-mode.tsx';
import type { Panel } from '../panel/panel.ts';
import { Stage } from '../stage/stage.ts';
import { words } from '../text/words.ts';
import { announcements } from '../ui/announcer.ts';
import { whileBusy } from '../ui/busy.ts';
import { el } from '../ui/dom.ts';
import { listenForKeys, runKey } from '../ui/keys.ts';
import { sizeForScreen } from '../ui/screen.ts';
import { followTheme } from '../ui/theme.ts';
import { Toasts } from '../ui/toasts.tsx';
import { Actions } from './actions.tsx';
import type { Deferred } from './deferred.ts';
import { createHeader } from './header.tsx';
import { createInvitation } from './invitation.tsx';
import { followLayout } from './layout.ts';
import { tellOfChanges } from './news.ts';
import { SideColumn } from './side-column.tsx';

/** Soon after the first frame, so that the tabs answer at once. */
const PRELOAD_DELAY_MS = 1000;

export async function openPage(): Promise<void> {
  const toasts = new Toasts();
  // It starts first, so that its script is on the way while the address is read.
  const recorder = new Recorder();
  let page: Page | undefined;
  const autosave = new Autosave(() =>
    toasts.warn(words.files.storageFailed, {
      label: words.files.saveAsFile,
      run: () => page?.actions.save(),
    }),
  );
  const unfinished = location.hash.length <= 1 ? autosave.takeUnfinished() : undefined;
  const freshSize = () => sizeForScreen(DEFAULTS);
  page = new Page(
    await Persistence.open({ autosave, report: toasts.warn, freshSize }),
    autosave,
    recorder,
    toasts,
  );
  if (unfinished)
    toasts.tell(words.files.unfinishedKept, {
      label: words.files.goOn,
      run: () => page.withDeferred(({ files }) => files.reopen(unfinished)),
    });
  await page.start();
}

/** Puts the parts together, and shows the mode that the document names. */
class Page {
  readonly actions = new Actions(
    (run) => this.withDeferred(run),
    () => this.doc,
  );
  private readonly doc: MazeDocument;
  private readonly current: CurrentMaze;
  private readonly stage: Stage;
  private readonly panelBox = el('div', { id: 'panel', className: 'panel' });
  private readonly lessonBox = el('div', 'lesson-box');
  private panel: Promise<Panel> | undefined;
  private readonly watch: WatchMode;
  private readonly deferred = signal<Deferred | undefined>(undefined);
  private readonly modeName = computed(() => this.doc.settings.mode);
  /** Undefined while its script is on the way. */
  private readonly mode = computed((): Mode | undefined => {
    const name = this.modeName.value;
    return name === 'watch' ? this.watch : this.deferred.value?.modeNamed(name);
  });

  constructor(
    private readonly persistence: Persistence,
    private readonly autosave: Autosave,
    private readonly recorder: Recorder,
    private readonly toasts: Toasts,
  ) {
    const { doc } = persistence;
    this.doc = doc;
    this.current = new CurrentMaze(doc, recorder);
    this.stage = new Stage(doc);
    this.watch = new WatchMode({
      doc,
      current: this.current,
      recorder,
      stage: this.stage,
      toasts,
      invitation: createInvitation(doc),
      copyLink: (step) => this.withDeferred(({ files }) => files.copyLink(step)),
    });
  }

  async start(): Promise<void> {
    const { doc, stage, actions, toasts } = this;
    const [top, footer, side] = [el('div', 'top'), el('div', 'footer'), el('div', 'mode-side')];
    const column = new SideColumn(this.panelBox, side);
    stage.element.append(toasts.element);
    document.documentElement.lang = words.locale;
    document.body.append(
      createHeader(
        doc,
        (mode) => this.chooseMode(mode),
        actions,
        createInvitation(doc),
        actions.lessonsButton,
        column.toggle,
      ),
      this.lessonBox,
      el('main', {}, top, stage.element, footer, announcements),
      column.element,
    );
    followTheme(() => doc.settings.theme);
    followLayout(doc, stage.element);
    effect(() => void this.lessons);
    effect(() => this.showMode(top, footer, side));
    tellOfChanges(this.persistence, this.autosave, toasts);
    this.followBrowser();
    listenForKeys(
      (event) =>
        this.lessons?.onKey(event) ||
        this.mode.value?.onKey(event) ||
        stage.onKey(event) ||
        actions.onKey(event) ||
        this.onKey(event),
    );
    await whileBusy(stage.start().then(() => this.loadPanel()));
    setTimeout(() => void this.loadDeferred(), PRELOAD_DELAY_MS);
  }

  withDeferred(run: (deferred: Deferred) => unknown): void {
    const deferred = this.deferred.peek();
    if (deferred) run(deferred);
    else void whileBusy(this.loadDeferred().then((loaded) => void run(loaded)));
  }

  /** Undefined outside a lesson, and while its script is on the way. */
  private get lessons(): Lessons | undefined {
    if (this.doc.settings.lesson === '') return undefined;
    if (!this.deferred.value) this.withDeferred(() => {});
    return this.deferred.value?.late.lessons.value;
  }

  /** Returns what undoes it. */
  private showMode(top: HTMLElement, footer: HTMLElement, side: HTMLElement): (() => void) | undefined {
    const mode = this.mode.value;
    if (!mode) return void this.withDeferred(() => {});
    top.replaceChildren(mode.top ?? '');
    footer.replaceChildren(mode.footer);
    side.replaceChildren(mode.side);
    this.stage.present(mode);
    const stopFollowing = effect(() => {
      if (this.mode.value === mode) mode.sync();
    });
    return () => {
      stopFollowing();
      mode.leave();
    };
  }

  private followBrowser(): void {
    const { persistence, doc, toasts } = this;
    addEventListener('hashchange', () => {
      toasts.clear();
      void whileBusy(persistence.follow());
    });
    document.addEventListener('visibilitychange', () => document.hidden && persistence.leave());
    addEventListener('beforeunload', (event) => {
      persistence.leave();
      if (this.autosave.recent.hasUnsaved || hasRefusedWork()) event.preventDefault();
    });
    effect(() => {
      if (languageFor(doc.settings.lang) === language) return;
      // After the document's other effects, so that the address has the new language.
      queueMicrotask(() => {
        persistence.leave();
        location.reload();
      });
    });
    // After a new build, or without a network, a part that loads on demand may be gone.
    addEventListener('vite:preloadError', () => toasts.warn(words.notLoaded));
  }

  private onKey(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y'))
      return (
        !this.doc.settings.embed && !this.doc.isVisiting && runKey(event, { n: () => this.doc.newMaze() })
      );
    this.doc.go(key === 'y' || event.shiftKey ? 1 : -1);
    return true;
  }

  private chooseMode(mode: ModeName): void {
    if (mode !== this.modeName.peek()) this.doc.leaveLesson();
    if (mode === 'watch') this.doc.change({ mode });
    else this.withDeferred(() => this.doc.change({ mode }));
  }

  /** Tweakpane is a sixth of the script, so the picture does not wait for it. */
  private loadPanel(): Promise<Panel> {
    this.panel ??= import('../panel/panel.ts').then(
      ({ Panel }) => new Panel(this.panelBox, this.doc, this.toasts.tell),
    );
    return this.panel;
  }

  private async loadDeferred(): Promise<Deferred> {
    const [{ Deferred }, panel] = await Promise.all([import('./deferred.ts'), this.loadPanel()]);
    const { doc, current, recorder, autosave, stage, toasts } = this;
    const showing = () => this.mode.value;
    this.deferred.value ??= new Deferred({
      doc,
      current,
      recorder,
      autosave,
      stage,
      panel,
      toasts,
      lessonBox: this.lessonBox,
      showing,
    });
    return this.deferred.value;
  }
}
