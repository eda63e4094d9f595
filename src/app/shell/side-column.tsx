import { words } from '../text/words.ts';
import { button, el } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.tsx';

/** How far a finger pulls the handle down to close the sheet, in CSS pixels. */
const PULL = 30;

/** The side column. On a small screen it is a sheet, which stays out of the way until it is asked for. */
export class SideColumn {
  readonly toggle = iconButton('settings', words.settings, () =>
    this.setOpen(this.toggle.ariaExpanded !== 'true'),
  );
  readonly element: HTMLElement;

  constructor(...content: HTMLElement[]) {
    const handle = Object.assign(
      button('', () => this.setOpen(false), 'sheet-handle'),
      { ariaLabel: words.closeSettings },
    );
    let pressedAt = Number.POSITIVE_INFINITY;
    handle.addEventListener('pointerdown', ({ clientY }) => {
      pressedAt = clientY;
    });
    handle.addEventListener(
      'pointermove',
      ({ clientY, buttons }) => buttons > 0 && clientY > pressedAt + PULL && this.setOpen(false),
    );
    this.element = el('aside', { ariaLabel: words.settingsLabel }, handle, ...content);
    this.element.addEventListener('keydown', ({ key }) => key === 'Escape' && this.setOpen(false));
    this.toggle.classList.add('sheet-button');
    this.setOpen(false);
  }

  private setOpen(isOpen: boolean): void {
    const wasInside = this.element.contains(document.activeElement);
    this.toggle.ariaExpanded = String(isOpen);
    document.body.classList.toggle('has-sheet', isOpen);
    if (!isOpen && wasInside) this.toggle.focus();
  }
}
