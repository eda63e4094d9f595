import type { VNode } from 'preact';
import { words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.tsx';

type Group = keyof typeof words.help.groups;

/** The keys for each action, with spaces between alternatives. `words.help.keys` has the meanings under the same names. */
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
    tool: '1 2 3 4 5',
  },
  play: { walk: '← ↑ → ↓', letters: 'W A S D', slant: 'Q E Z C', stairs: 'PgUp PgDn', hint: 'H' },
  code: { run: 'Ctrl+Enter', change: ', .', line: 'Ctrl+, Ctrl+.' },
  everywhere: {
    newMaze: 'N',
    present: 'P',
    undo: 'Ctrl+Z Ctrl+Y',
    zoom: '+ − F',
    pan: 'I J K L',
    fold: 'U',
    open: 'Ctrl+O Ctrl+V',
    save: 'Ctrl+S',
    export: 'Ctrl+P',
    help: '?',
  },
};

/** Lists every key, those of the `current` group first. */
export function showHelp(current: Group): void {
  const sections = [...new Set([current, 'everywhere', ...Object.keys(KEYS)] as Group[])].map((group) => {
    const meanings: Record<string, string> = words.help.keys[group];
    const rows = Object.entries(KEYS[group]).map(([name, keys]) => [
      <dt>
        {keys.split(' ').map((key) => (
          <kbd>{key === 'Space' ? words.spaceKey : key}</kbd>
        ))}
      </dt>,
      <dd>{meanings[name]}</dd>,
    ]);
    return (
      <section>
        <h3>{words.help.groups[group]}</h3>
        <dl>{rows}</dl>
      </section>
    );
  });
  // The list takes the focus, which would otherwise go to the link and scroll past the keys.
  const content = (): VNode[] => [
    <div class="key-list" tabIndex={-1} autofocus>
      {sections}
    </div>,
    <p class="licenses">
      <a href="licenses.txt" target="_blank" rel="noopener">
        {words.licenses}
      </a>
    </p>,
  ];
  openDialog(words.keys, content, 'is-wide');
}
