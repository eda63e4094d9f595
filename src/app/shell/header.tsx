import { useSignal } from '@preact/signals';
import type { TargetedKeyboardEvent, TargetedMouseEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type ModeName, SETTINGS } from '../document/settings.ts';
import { Invitation } from '../modes/invitation.tsx';
import { words } from '../text/words.ts';
import { Button } from '../ui/buttons.tsx';
import { holding } from '../ui/dom.ts';
import { IconButton } from '../ui/icons.tsx';
import { isTouchOnly } from '../ui/media.ts';
import { MODES } from './modes.ts';
import type { Page } from './page.ts';
import { SheetButton } from './side-column.tsx';

interface Props {
  readonly page: Page;
}

const listLessons = (page: Page): void => page.lessons.use((lessons) => lessons.showList());

export const Header = ({ page }: Props): VNode => (
  <header class="is-quiet">
    <h1>Mazescope</h1>
    <Tabs page={page} />
    <WayBack page={page} />
    <Invitation doc={page.doc} />
    <Button class="gallery-button" onClick={() => page.showGallery()}>
      {words.galleryButton}
    </Button>
    <Button class="lessons-button" onClick={() => listLessons(page)}>
      {words.lessonsButton}
    </Button>
    {MODES[page.doc.mode].offersNewMaze && !page.doc.isVisiting && (
      <Button class="new-maze-button on-small-screens" onClick={() => page.doc.newMaze()}>
        {words.panel.newMaze}
      </Button>
    )}
    <SheetButton />
    <FileMenu page={page} />
  </header>
);

function WayBack({ page }: Props): VNode | undefined {
  const hands = page.hands.value;
  return hands && <hands.WayBack />;
}

function Tabs({ page }: Props): VNode {
  const { mode: current } = page.doc;
  const visited = useRef(new Set<ModeName>()).current.add(current);
  const shown = SETTINGS.mode.choices.filter((mode) => !MODES[mode].isHiddenAtFirst || visited.has(mode));
  const list = useRef<HTMLDivElement>(null);
  // The last tab is one more than a phone has room for.
  useLayoutEffect(
    () => void (MODES[current].isHiddenAtFirst && list.current?.scrollTo(list.current.scrollWidth, 0)),
    [current],
  );
  const choose = (mode: ModeName, { currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
    // Someone who came by keyboard goes on in the maze.
    if (mode !== current && currentTarget.matches(':focus-visible')) page.parts.stage.focus();
    page.chooseMode(mode);
  };
  // Only the focus moves: choosing a tab hands the arrow keys to its mode.
  const moveFocus = (event: TargetedKeyboardEvent<HTMLElement>, index: number): void => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    [...(list.current?.querySelectorAll('button') ?? [])].at((index + direction) % shown.length)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={words.modesLabel} ref={list}>
      {shown.map((mode, i) => (
        <button
          type="button"
          role="tab"
          aria-selected={mode === current}
          tabIndex={mode === current ? 0 : -1}
          onClick={(event) => choose(mode, event)}
          onKeyDown={(event) => moveFocus(event, i)}
        >
          {words.modes[mode]}
        </button>
      ))}
    </div>
  );
}

function FileMenu({ page }: Props): VNode {
  const isOpen = useSignal(false);
  const [toggle, menu] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    const closeIfOutside = (event: Event): void => {
      isOpen.value &&= event.composedPath().some((part) => part === menu.current || part === toggle.current);
    };
    menu.current?.addEventListener('click', () => (isOpen.value = false));
    addEventListener('pointerdown', closeIfOutside);
    addEventListener('focusin', closeIfOutside);
    addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape') return;
      if (menu.current?.contains(document.activeElement)) toggle.current?.focus();
      isOpen.value = false;
    });
  }, []);
  const item = (label: string, run: () => unknown, className?: string): VNode => (
    <Button class={className} onClick={run}>
      {label}
    </Button>
  );
  return (
    <>
      <IconButton
        icon="menu"
        label={words.menu}
        class="menu-button"
        aria-expanded={isOpen.value}
        ref={toggle}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        <span>{words.menu}</span>
      </IconButton>
      <div class="actions floating" hidden={!isOpen.value} ref={menu}>
        {item(words.files.open, () => page.picker.click())}
        {(['recent', 'save', 'export', 'copyLink', 'share'] as const).map((name) =>
          item(words.files[name], () => page.files.use((files) => files[name]())),
        )}
        {item(words.present, () => page.togglePresenting())}
        {item(words.galleryButton, () => page.showGallery(), 'gallery-item')}
        {item(words.lessonsButton, () => listLessons(page), 'on-small-screens')}
        {isTouchOnly.value
          ? item(words.licensesItem, () => open('licenses.txt', '_blank', 'noopener'))
          : item(words.keys, () => page.showHelp())}
        <span hidden ref={holding(page.picker)} />
      </div>
    </>
  );
}
