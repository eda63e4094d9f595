import { effect } from '@preact/signals';
import type { MazeDocument } from '../document/document.ts';
import { type ModeName, SETTINGS } from '../document/settings.ts';
import { words } from '../text/words.ts';
import { el } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.tsx';
import type { Actions } from './actions.tsx';

/** The name, the tabs of the modes, and the File menu. */
export function createHeader(
  doc: MazeDocument,
  choose: (mode: ModeName) => void,
  { inMenu, helpButton }: Actions,
  ...others: (HTMLElement | string)[]
): HTMLElement {
  const modes = SETTINGS.mode.choices;
  const tabs = modes.map((mode) =>
    el('button', { role: 'tab', hidden: mode === 'mouse', onclick: () => choose(mode) }, words.modes[mode]),
  );
  const tabList = el('div', { className: 'tabs', role: 'tablist', ariaLabel: words.modesLabel }, ...tabs);
  tabList.addEventListener('keydown', (event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    // Only the focus moves: choosing a tab hands the arrow keys to its mode.
    event.preventDefault();
    const shown = tabs.filter(({ hidden }) => !hidden);
    shown.at((shown.indexOf(event.target as HTMLButtonElement) + direction) % shown.length)?.focus();
  });
  effect(() => {
    tabs.forEach((tab, i) => {
      const isCurrent = modes[i] === doc.settings.mode;
      // A mouse has its tab once there is a run to go back to.
      if (isCurrent || doc.settings.live) tab.hidden = false;
      // Someone who came by keyboard goes on in the maze.
      if (isCurrent && tab.ariaSelected === 'false' && tab.matches(':focus-visible'))
        document.querySelector<HTMLElement>('.stage canvas')?.focus();
      if (isCurrent && modes[i] === 'mouse') queueMicrotask(() => tabList.scrollTo(tabList.scrollWidth, 0));
      tab.ariaSelected = String(isCurrent);
      tab.tabIndex = isCurrent ? 0 : -1;
    });
  });
  helpButton.classList.add('help-button');
  const menu = el('div', 'actions', ...inMenu);
  return el(
    'header',
    {},
    el('h1', {}, 'Mazescope'),
    tabList,
    ...others,
    menuButtonFor(menu),
    menu,
    helpButton,
  );
}

function menuButtonFor(menu: HTMLElement): HTMLElement {
  const setOpen = (isOpen: boolean): void => {
    toggle.ariaExpanded = String(isOpen);
  };
  const toggle = iconButton('menu', words.menu, () => setOpen(toggle.ariaExpanded !== 'true'));
  toggle.classList.add('menu-button');
  toggle.append(el('span', {}, words.menu));
  setOpen(false);
  menu.addEventListener('click', () => setOpen(false));
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    if (menu.contains(document.activeElement)) toggle.focus();
    setOpen(false);
  });
  menu.addEventListener(
    'focusout',
    ({ relatedTarget }) =>
      relatedTarget && relatedTarget !== toggle && !menu.contains(relatedTarget as Node) && setOpen(false),
  );
  addEventListener('pointerdown', (event) => {
    if (![menu, toggle].some((part) => event.composedPath().includes(part))) setOpen(false);
  });
  return toggle;
}
