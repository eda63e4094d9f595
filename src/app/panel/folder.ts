import { effect } from '@preact/signals';
import type { FolderApi, FolderParams, ListBladeApi } from 'tweakpane';
import type { Gesture } from '../document/document.ts';
import { el } from '../ui/dom.ts';
import { sliderField, textField } from './fields.ts';
import type { Outcome } from './readout.tsx';
import type { Scale } from './scales.ts';

/** A control keeps no value of its own: it reads one with `get`, and asks for changes with `set`. */
export interface Control<Value, Given = Value> {
  readonly label: string | (() => string);
  /** The help is the row's tooltip, and is read to screen readers. */
  readonly help?: string;
  /** Tells screen readers whose control this is, where the label alone does not. */
  readonly owner?: string;
  /** What the control changes, which is then shown in figures beside it. */
  readonly moves?: Outcome;
  get(): Value;
  set(value: Given, gesture?: Gesture): void;
  /** The row is hidden while this returns false. */
  when?(): boolean;
}

interface Row {
  readonly element: HTMLElement;
  hidden: boolean;
  label?: string | null;
}

/** A Tweakpane folder whose rows follow the signals that their controls read, and have names for screen readers. */
export class Folder {
  constructor(private readonly api: FolderApi) {}

  expand(): void {
    this.api.expanded = true;
  }

  folder(params: FolderParams, when: () => boolean = () => true, ...classes: string[]): Folder {
    const api = this.api.addFolder(params);
    api.element.classList.add('folder', ...classes);
    const toggle = api.element.querySelector('button') as HTMLButtonElement;
    toggle.ariaExpanded = String(api.expanded);
    api.on('fold', ({ expanded }) => {
      toggle.ariaExpanded = String(expanded);
    });
    effect(() => {
      api.hidden = !when();
    });
    return new Folder(api);
  }

  list<Value extends string>(
    control: Control<Value>,
    choices: () => readonly (readonly [Value, string])[],
  ): HTMLElement {
    const read = (): { value: Value; text: string }[] => choices().map(([value, text]) => ({ value, text }));
    const list = this.api.addBlade({
      view: 'list',
      label: '',
      options: read(),
      value: control.get(),
    }) as ListBladeApi<Value>;
    // Tweakpane also reports the values that it is given.
    list.on('change', ({ value }) => value !== control.get() && control.set(value));
    return this.follow(list, control, () => {
      const options = read();
      if (JSON.stringify(options) !== JSON.stringify(list.options)) list.options = options;
      list.value = control.get();
    });
  }

  toggle(control: Control<boolean>): HTMLElement {
    const copy = { value: control.get() };
    const row = this.api.addBinding(copy, 'value', { label: '' });
    row.on('change', ({ value }) => value !== control.get() && control.set(value));
    return this.follow(row, control, () => {
      copy.value = control.get();
      row.refresh();
    });
  }

  text(control: Control<string>, isLive = false): HTMLInputElement {
    const { element, show } = textField(control.set, isLive);
    this.follow(this.rowFor(element), control, () => show(control.get()));
    return element;
  }

  /** A slider beside a field for exact values, which shows them as `spell` does. */
  slider(
    control: Control<number, number | string>,
    scale: Scale,
    spell: (value: number) => string = String,
  ): HTMLElement {
    const [slider, exact] = [sliderField(control.set, scale), textField(control.set)];
    return this.follow(this.rowFor(slider.element, exact.element), control, () => {
      slider.show(control.get());
      slider.element.ariaValueText = spell(control.get());
      exact.show(spell(control.get()));
    });
  }

  button(title: string, run: () => void, when: () => boolean = () => true): void {
    const row = this.api.addButton({ title }).on('click', run);
    row.element.classList.add('button-blade');
    effect(() => {
      row.hidden = !when();
    });
  }

  /** A line of text under the last control, shown while there is something to say. */
  note(read: () => string | undefined): HTMLElement {
    const note = el('p', { className: 'panel-note' });
    this.api.children.at(-1)?.element.append(note);
    effect(() => {
      const text = read();
      Object.assign(note, { hidden: text === undefined, textContent: text ?? '' });
    });
    return note;
  }

  private rowFor(...inputs: HTMLElement[]): Row {
    const field = el('div', { className: 'fields row' });
    field.append(...inputs);
    return this.api.addBinding({ value: '' }, 'value', { label: '', field });
  }

  private follow(
    row: Row,
    control: Pick<Control<unknown>, 'label' | 'help' | 'owner' | 'when' | 'moves'>,
    show: () => void,
  ): HTMLElement {
    effect(() => {
      row.hidden = control.when?.() === false;
      if (row.hidden) return;
      const label = typeof control.label === 'string' ? control.label : control.label();
      row.label = label;
      for (const input of row.element.querySelectorAll('input, select'))
        Object.assign(input, {
          ariaLabel: control.owner ? `${control.owner}: ${label}` : label,
          ariaDescription: control.help,
        });
      show();
    });
    row.element.classList.add('panel-row');
    if (control.moves) row.element.dataset.moves = control.moves;
    if (control.help) row.element.title = control.help;
    return row.element;
  }
}
