import type { FolderApi, FolderParams, ListBladeApi, Pane } from 'tweakpane';
import { el, setHidden, setText } from '../ui/dom.ts';

/** A control reads its value from wherever that lives, and asks for changes; it never holds the truth. */
export interface Control<Value, Given = Value> {
  readonly label: string | (() => string);
  get(): Value;
  set(value: Given): void;
  /** Hidden unless this holds. */
  when?(): boolean;
}

/** Maps a value to a slider's travel, from 0 to 1, and back. */
export interface Scale {
  toShare(value: number): number;
  fromShare(share: number): number;
  /** For a scale with more values than a slider has positions: the one that an arrow key leads to. */
  next?(value: number, direction: number): number;
}

interface Row {
  readonly element: HTMLElement;
  hidden: boolean;
  label?: string | null;
}

const SLIDER_STEPS = 1000;

/** A Tweakpane folder whose controls follow the page's state, and have names for screen readers. */
export class Folder {
  private readonly refreshers: (() => void)[] = [];
  /** Tweakpane reports our own refreshes as if the user had made them. */
  private isRefreshing = false;
  private readonly api: FolderApi;

  constructor(
    parent: Pane | FolderApi,
    params: FolderParams,
    private readonly when: () => boolean = () => true,
  ) {
    this.api = parent.addFolder(params);
    const toggle = this.api.element.querySelector('button') as HTMLButtonElement;
    toggle.ariaExpanded = String(params.expanded);
    this.api.on('fold', (event) => {
      toggle.ariaExpanded = String(event.expanded);
    });
  }

  refresh(): void {
    this.isRefreshing = true;
    this.api.hidden = !this.when();
    if (!this.api.hidden) for (const refresh of this.refreshers) refresh();
    this.isRefreshing = false;
  }

  expand(): void {
    this.api.expanded = true;
  }

  /** A closed folder inside this one. */
  folder(title: string, when?: () => boolean): Folder {
    const folder = new Folder(this.api, { title, expanded: false }, when);
    this.refreshers.push(() => folder.refresh());
    return folder;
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
    list.on('change', ({ value }) => this.isRefreshing || control.set(value));
    this.follow(list, control, () => {
      const options = read();
      if (JSON.stringify(options) !== JSON.stringify(list.options)) list.options = options;
      list.value = control.get();
    });
    return list.element;
  }

  toggle(control: Control<boolean>): HTMLElement {
    return this.bind(control);
  }

  /** `isLive` applies every keystroke, not only Enter. */
  text(control: Control<string>, isLive = false): HTMLElement {
    const row = this.bind(control);
    const input = row.querySelector('input') as HTMLInputElement;
    input.spellcheck = false;
    if (isLive) input.addEventListener('input', () => input.value !== '' && control.set(input.value));
    return row;
  }

  /** A field for exact values beside a native slider, which unlike Tweakpane's own can be logarithmic. */
  slider(control: Control<number, number | string>, scale: Scale): void {
    const row = this.text({ ...control, get: () => String(control.get()) });
    const slider = el('input', { type: 'range', min: '0', max: String(SLIDER_STEPS) });
    const valueAt = (position: number): number => scale.fromShare(position / SLIDER_STEPS);
    slider.addEventListener('input', () => control.set(valueAt(slider.valueAsNumber)));
    slider.addEventListener('keydown', (event) => {
      const direction = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!direction) return;
      // One press goes to the next different value, however far along the slider that is.
      event.preventDefault();
      if (scale.next) return control.set(scale.next(control.get(), direction));
      let position = slider.valueAsNumber;
      while (
        position >= 0 &&
        position <= SLIDER_STEPS &&
        (valueAt(position) - control.get()) * direction <= 0
      )
        position += direction;
      if (position >= 0 && position <= SLIDER_STEPS) control.set(valueAt(position));
    });
    row.classList.add('has-slider');
    row.querySelector('.tp-lblv_v')?.prepend(slider);
    this.refreshers.push(() => {
      const value = control.get();
      if (valueAt(slider.valueAsNumber) !== value) slider.valueAsNumber = SLIDER_STEPS * scale.toShare(value);
      slider.ariaLabel = labelOf(control);
      slider.ariaValueText = String(value);
      slider.style.setProperty('--share', String(slider.valueAsNumber / SLIDER_STEPS));
    });
  }

  button(title: string, run: () => void, when?: () => boolean): void {
    const row = this.api.addButton({ title }).on('click', run);
    this.refreshers.push(() => {
      row.hidden = when?.() === false;
    });
  }

  /** A line of text under the last control, shown while there is something to say. */
  note(read: () => string | undefined, parent = this.api.children.at(-1)?.element): HTMLElement {
    const note = el('p', 'panel-note');
    parent?.append(note);
    this.refreshers.push(() => {
      const text = read();
      setHidden(note, text === undefined);
      setText(note, text ?? '');
    });
    return note;
  }

  private bind<Value extends string | boolean>(control: Control<Value>): HTMLElement {
    const copy = { value: control.get() };
    // Without the view, a seed such as "#fff" would get a color picker.
    const binding = this.api.addBinding(copy, 'value', { view: 'text', label: '' });
    let isTyping = false;
    const show = (): void => {
      if (isTyping || copy.value === control.get()) return;
      copy.value = control.get();
      binding.refresh();
    };
    const stopTyping = (): void => {
      isTyping = false;
      // After Tweakpane is done with its own change, so that a refused value is put right.
      queueMicrotask(() => this.refresh());
    };
    binding.on('change', ({ value }) => this.isRefreshing || control.set(value as Value));
    binding.element.addEventListener('focusin', ({ target }) => {
      isTyping = target instanceof HTMLInputElement && target.type === 'text';
    });
    binding.element.addEventListener('keydown', ({ target, key }) => {
      isTyping = target instanceof HTMLInputElement && target.type === 'text' && key !== 'Enter';
    });
    binding.element.addEventListener('change', stopTyping);
    binding.element.addEventListener('focusout', stopTyping);
    this.follow(binding, control, show);
    return binding.element;
  }

  private follow(row: Row, control: Pick<Control<unknown>, 'label' | 'when'>, showValue: () => void): void {
    const input = row.element.querySelector('input, select') as HTMLElement;
    this.refreshers.push(() => {
      row.hidden = control.when?.() === false;
      if (row.hidden) return;
      const label = labelOf(control);
      if (input.ariaLabel !== label) {
        row.label = label;
        input.ariaLabel = label;
      }
      showValue();
    });
  }
}

const labelOf = ({ label }: Pick<Control<unknown>, 'label'>): string =>
  typeof label === 'string' ? label : label();
