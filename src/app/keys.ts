/** Passes on the key presses that no focused control or open dialog has its own use for. */
export function listenForKeys(handle: (event: KeyboardEvent) => boolean): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
    if (!belongsToTarget(event) && handle(event)) event.preventDefault();
  });
  // A button that kept the focus after a click would take the space bar for itself.
  addEventListener('click', ({ target, detail }) => {
    const clicked = target instanceof Element ? target.closest('button') : null;
    if (detail > 0 && !clicked?.closest('dialog')) clicked?.blur();
  });
}

function belongsToTarget({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input[type=text], textarea')) return true;
  if (ctrlKey || metaKey) return false;
  if (target.matches('select')) return true;
  if (target.matches('input[type=range], .entries')) return /^(Arrow|Page|Home|End)/.test(key);
  return target.matches('button, summary, input, a') && (key === ' ' || key === 'Enter');
}

/** Runs the action for a key that was pressed without Ctrl or ⌘. Letters are given in lower case. */
export function runKey(event: KeyboardEvent, actions: Readonly<Record<string, () => void>>): boolean {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey || !Object.hasOwn(actions, key)) return false;
  actions[key]();
  return true;
}
