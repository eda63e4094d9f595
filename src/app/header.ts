import { el } from './dom.ts';
import { type ModeName, SETTINGS } from './settings.ts';
import type { Store } from './store.ts';
import { words } from './text/words.ts';

/** The name, the tabs of the modes, and `actions` on the right. */
export function createHeader(
  store: Store,
  choose: (mode: ModeName) => void,
  actions: readonly HTMLElement[],
): HTMLElement {
  const modes = SETTINGS.mode.choices;
  const tabs = modes.map((mode) =>
    el('button', { role: 'tab', onclick: () => choose(mode) }, words.modes[mode]),
  );
  const tabList = el('div', { className: 'tabs', role: 'tablist', ariaLabel: words.modesLabel }, ...tabs);
  tabList.addEventListener('keydown', (event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    // Only the focus moves: choosing a tab hands the arrow keys to its mode.
    event.preventDefault();
    tabs.at((tabs.indexOf(event.target as HTMLButtonElement) + direction) % tabs.length)?.focus();
  });
  const markCurrent = (): void => {
    tabs.forEach((tab, i) => {
      const isCurrent = modes[i] === store.settings.mode;
      if (isCurrent && tab.ariaSelected === 'false') tab.blur();
      tab.ariaSelected = String(isCurrent);
      tab.tabIndex = isCurrent ? 0 : -1;
    });
  };
  store.subscribe((changes) => changes.has('mode') && markCurrent());
  markCurrent();
  return el('header', {}, el('h1', {}, 'Mazescope'), tabList, el('div', 'actions', ...actions));
}
