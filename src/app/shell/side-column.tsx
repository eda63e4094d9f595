import { effect, signal } from '@preact/signals';
import { type ComponentChildren, createRef, type VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { words } from '../text/words.ts';
import { Button } from '../ui/buttons.tsx';
import { holding } from '../ui/dom.ts';
import { IconButton } from '../ui/icons.tsx';

/** How far a finger pulls the handle down to close the sheet. */
const PULL_PX = 30;

const isOpen = signal(false);
const toggle = createRef<HTMLButtonElement>();
effect(() => void document.body.classList.toggle('has-sheet', isOpen.value));

export const SheetButton = (): VNode => (
  <IconButton
    icon="settings"
    label={words.settings}
    class="sheet-button"
    aria-expanded={isOpen.value}
    ref={toggle}
    onClick={() => (isOpen.value = !isOpen.value)}
  />
);

/** The side column. On a small screen it is a sheet, which stays out of the way until it is asked for. */
export function SideColumn({ panel, children }: { panel: HTMLElement; children: ComponentChildren }): VNode {
  const column = useRef<HTMLElement>(null);
  const pressedAt = useRef(Number.POSITIVE_INFINITY);
  const close = (): void => {
    if (column.current?.contains(document.activeElement)) toggle.current?.focus();
    isOpen.value = false;
  };
  return (
    <aside aria-label={words.settingsLabel} ref={column} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <Button
        class="sheet-handle"
        aria-label={words.closeSettings}
        onClick={close}
        onPointerDown={({ clientY }) => (pressedAt.current = clientY)}
        onPointerMove={({ clientY, buttons }) =>
          buttons > 0 && clientY > pressedAt.current + PULL_PX && close()
        }
      />
      <div ref={holding(panel)} />
      <div class="mode-side">{children}</div>
    </aside>
  );
}
