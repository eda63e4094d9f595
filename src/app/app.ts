import { MAZE_OPTIONS } from '../engine/recipe.ts';
import { Studio } from '../playback/studio.ts';
import { Address } from './address.ts';
import { el } from './dom.ts';
import { createHeader } from './header.ts';
import { listenForKeys, runKey } from './keys.ts';
import { readLink, writeLink } from './link.ts';
import type { Context, Mode } from './mode.ts';
import { Panel } from './panel/panel.ts';
import { freshSeed } from './seeds.ts';
import { DEFAULTS, type ModeName, recipeOf } from './settings.ts';
import { Source } from './source.ts';
import { Stage } from './stage/stage.ts';
import { type Changes, Store } from './store.ts';
import { words } from './text/words.ts';
import { followTheme } from './theme.ts';
import { Toasts } from './toasts.ts';
import { WatchMode } from './watch/watch-mode.ts';

/** The page: it owns what the modes share, and passes changes to the current one. */
export class App implements Context {
  readonly toasts = new Toasts();
  readonly store = new Store(DEFAULTS, this.toasts.warn);
  readonly studio = new Studio();
  readonly source = new Source(this.studio);
  readonly stage = new Stage(this.store);
  private readonly modes: Record<ModeName, Mode> = { watch: new WatchMode(this) };
  private mode: Mode = this.modes.watch;
  private readonly panel = new Panel(this, () => this.mode.stepsPerSecond ?? 1);
  private readonly footer = el('div', 'footer');
  private readonly side = el('div', 'mode-side');
  private readonly address = new Address(() => writeLink({ settings: this.store.settings }));

  async start(): Promise<void> {
    const { store, stage } = this;
    stage.element.append(this.toasts.element);
    document.body.append(
      createHeader(store, []),
      el('main', {}, stage.element, this.footer),
      el('aside', { ariaLabel: words.settingsLabel }, this.panel.element, this.side),
    );
    followTheme(store, () => stage.redraw());
    store.subscribe((changes) => this.applySettings(changes));
    this.source.subscribe(() => this.sync());
    const newMaze = (): void => store.update({ seed: freshSeed() });
    listenForKeys((event) => this.mode.onKey(event) || stage.onKey(event) || runKey(event, { n: newMaze }));
    addEventListener('hashchange', () => this.followLink());

    this.enter(this.mode);
    this.followLink();
    await stage.start();
  }

  refreshPanel(): void {
    this.panel.refresh();
  }

  private followLink(): void {
    const { settings, step } = readLink(location.hash, this.toasts.warn);
    this.store.update(settings);
    this.source.generate(recipeOf(this.store.settings));
    this.stage.fit();
    this.mode.open?.(step);
    this.address.update();
  }

  private applySettings(changes: Changes): void {
    const { settings } = this.store;
    if (changes.has('mode')) {
      this.mode.leave();
      this.enter(this.modes[settings.mode]);
    }
    if ([...changes].some((name) => name === 'generator' || name in MAZE_OPTIONS))
      this.source.generate(recipeOf(settings));
    this.sync();
    this.stage.redraw();
    this.address.update();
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
