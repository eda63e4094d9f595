/** Passes on the key presses that no focused control or open dialog has its own use for. */
export function listenForKeys(handle: (event: KeyboardEvent) => boolean): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
    if (!belongsToTarget(event) && handle(event)) event.preventDefault();
  });
  returnKeysAfterUse();
}

/** A control that kept the focus after the pointer used it would take the space bar and arrows for itself. */
function returnKeysAfterUse(): void {
  let pointedAt: Element | null = null;
  const release = ({ target }: Event): void => {
    if (pointedAt instanceof HTMLElement && target instanceof Node && pointedAt.contains(target))
      pointedAt.blur();
  };
  addEventListener('pointerdown', ({ target }) => {
    const isOnPage = target instanceof Element && !target.closest('dialog');
    pointedAt = isOnPage ? target.closest('button, select, input:not([type=text], [type=number])') : null;
  });
  addEventListener('change', release);
  addEventListener(
    'click',
    (event) => event.detail > 0 && !(pointedAt instanceof HTMLSelectElement) && release(event),
  );
  addEventListener('keyup', ({ key, target }) => {
    if (key === 'Tab') pointedAt = null;
    if (key === 'Enter' && target instanceof HTMLInputElement && target.type === 'text') target.blur();
  });
}

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.closest('input[type=text], input[type=number], textarea, [contenteditable]') !== null;

/** Whether the control that a key was pressed in has its own use for it. */
export function belongsToTarget({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (isTextField(target)) return true;
  if (ctrlKey || metaKey) return false;
  if (target.matches('select')) return true;
  if (target.matches('input[type=range], .entries, .inspector > *'))
    return /^(Arrow|Page|Home|End)/.test(key);
  return target.matches('button, summary, input, a') && (key === ' ' || key === 'Enter');
}

/** Runs the action for a key that was pressed without Ctrl or ⌘. Letters are given in lower case. */
export function runKey(event: KeyboardEvent, actions: Readonly<Record<string, () => void>>): boolean {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey || !Object.hasOwn(actions, key)) return false;
  actions[key]();
  return true;
}
