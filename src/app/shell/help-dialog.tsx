import type { ModeName } from '../document/settings.ts';
import { words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.tsx';
import { el } from '../ui/dom.ts';

type Group = keyof typeof words.help.groups;

/** Alternatives are separated by spaces. Each has its meaning under the same name in the page's words. */
const KEYS: { readonly [Name in Group]: Record<keyof (typeof words.help.keys)[Name], string> } = {
  timeline: {
    play: 'Space',
    step: '← →',
    leap: 'Shift+← Shift+→',
    reverse: 'R',
    ends: 'Home End',
    phase: '[ ]',
    speed: '↑ ↓',
    notable: ', .',
    cell: 'C',
    show: 'T',
  },
  edit: {
    move: '← ↑ → ↓',
    slant: 'Q E Z C',
    apply: 'Space',
    draw: 'Shift+←↑→↓',
    start: 'S',
    goal: 'G',
    tool: '1 2 3 4',
  },
  play: { walk: '← ↑ → ↓', letters: 'W A S D', slant: 'Q E Z C', hint: 'H' },
  code: { run: 'Ctrl+Enter', change: ', .', line: 'Ctrl+, Ctrl+.' },
  everywhere: {
    newMaze: 'N',
    present: 'P',
    undo: 'Ctrl+Z Ctrl+Y',
    zoom: '+ − F',
    pan: 'I J K L',
    open: 'Ctrl+O Ctrl+V',
    save: 'Ctrl+S',
    export: 'Ctrl+P',
    help: '?',
  },
};

/** Every key, those of the current mode first. */
export function showHelp(mode: ModeName): void {
  const current: Group = mode === 'edit' || mode === 'play' || mode === 'code' ? mode : 'timeline';
  const sections = [...new Set([current, 'everywhere', ...Object.keys(KEYS)] as Group[])].map((group) => {
    const meanings: Record<string, string> = words.help.keys[group];
    const rows = Object.entries(KEYS[group]).flatMap(([name, keys]) => [
      el('dt', {}, ...keys.split(' ').map((key) => el('kbd', {}, key === 'Space' ? words.spaceKey : key))),
      el('dd', {}, meanings[name]),
    ]);
    return el('section', {}, el('h3', {}, words.help.groups[group]), el('dl', {}, ...rows));
  });
  const dialog = openDialog(words.keys, el('div', 'key-list', ...sections));
  dialog.classList.add('is-wide');
  // The link comes after the opening, which would give it the focus and scroll past the keys.
  const licenses = el('a', { href: 'licenses.txt', target: '_blank' }, words.licenses);
  dialog.firstElementChild?.append(el('p', 'licenses', licenses));
}
