import { castIn, recast } from '../../formats/common/casting.ts';
import { type Hints, type Part, ROLES, type Role } from '../../formats/common/reading.ts';
import { readHints } from '../../formats/hints.ts';
import { Maze } from '../../maze/maze.ts';
import { message, reasonOf } from '../../messages/message.ts';
import { say, words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.tsx';
import { button, el } from '../ui/dom.ts';
import type { ReadResult } from './reader-worker.ts';
import type { SourceFile } from './source-file.ts';
import { sourceView } from './source-view.tsx';
import { pictureOf } from './thumbnail.ts';

/** While a size is being typed, the maze waits for a pause this long. */
const PAUSE_MS = 250;
/** What is written between thin walls can be an end, or nothing. */
const ROLES_OF_MARKS: readonly Role[] = ['floor', 'start', 'goal'];

/** Shows a file beside its maze, and lets the user say what each part of it means. Nothing changes until `use`. */
export class ReadingDialog {
  private readonly source = el('div', 'reading-pane');
  private readonly preview = el('div', 'reading-pane');
  private readonly status = el('p', { className: 'reading-status', role: 'status' });
  private readonly suggestions = el('div', 'reading-suggestions');
  private readonly roles = el('div', {
    className: 'reading-roles',
    role: 'group',
    ariaLabel: words.reading.roles,
  });
  private readonly sizeFields: HTMLInputElement[] = [];
  private readonly accept: HTMLButtonElement;
  private readonly dialog: HTMLDialogElement;
  private work = new AbortController();
  /** As the controls stand, even if they give no maze. */
  private hints: Hints;
  private parts: readonly Part[] = [];

  /** Without a reading, it waits for a picture's grid. */
  constructor(
    private readonly file: SourceFile,
    private reading: ReadResult | undefined,
    use: (reading: ReadResult) => void,
    private readonly question = reading?.question && say(reading.question),
  ) {
    const text = words.reading;
    const first = reading;
    this.hints = reading?.hints ?? {};
    this.accept = button(
      text.use,
      () => {
        this.dialog.close();
        if (this.reading) use(this.reading);
      },
      'is-primary',
    );
    const pane = (caption: string, content: HTMLElement): HTMLElement =>
      el('div', {}, el('h3', {}, caption), content);
    this.dialog = openDialog(
      question ? text.whichMaze : text.heading,
      ...(question ? [el('p', {}, question)] : []),
      el('div', 'reading-panes', pane(file.name ?? text.pasted, this.source), pane(text.maze, this.preview)),
      this.status,
      el(
        'div',
        'reading-controls',
        ...(!reading || reading.ruling ? [this.gridFields()] : []),
        this.roles,
        this.suggestions,
      ),
      el(
        'div',
        'reading-foot',
        button(text.reset, () =>
          first ? void this.change(first.question ? {} : first.hints) : this.askForGrid(),
        ),
        this.accept,
      ),
    );
    this.dialog.classList.add('is-reading');
    this.dialog.addEventListener('close', () => this.work.abort());
    if (reading) {
      this.show(reading);
      this.accept.focus();
    } else this.askForGrid();
  }

  private askForGrid(): void {
    this.reading = undefined;
    this.hints = {};
    this.source.replaceChildren(sourceView(this.file.content, undefined, words.reading.source));
    this.showParts([]);
    this.suggestions.replaceChildren();
    for (const field of this.sizeFields) field.value = '';
    this.showNoMaze(words.reading.giveGrid);
    this.sizeFields[0].focus();
  }

  private async change(hints: Hints, delay = 0): Promise<void> {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    this.hints = hints;
    this.accept.disabled = true;
    this.dialog.ariaBusy = 'true';
    try {
      await new Promise((resolve) => setTimeout(resolve, delay));
      signal.throwIfAborted();
      this.show(await this.file.read(hints, signal));
    } catch (error) {
      if (!signal.aborted) this.showNoMaze(say(reasonOf(error)));
    }
  }

  private show(reading: ReadResult): void {
    const maze = Maze.from(reading.maze);
    const notices = reading.notices.map(say).filter((notice) => notice !== this.question);
    this.reading = reading;
    this.hints = reading.hints;
    this.source.replaceChildren(sourceView(this.file.content, reading, words.reading.source));
    this.preview.replaceChildren(
      Object.assign(pictureOf(maze), { role: 'img', ariaLabel: words.reading.maze }),
    );
    this.status.replaceChildren(el('strong', {}, say(reading.summary)), ' ', words.sentences(notices));
    this.sizeFields.forEach((field, axis) => {
      field.value = String(axis === 0 ? maze.width : maze.height);
    });
    this.keepingFocus(() => {
      this.showParts(reading.parts ?? []);
      const others = reading.alternatives?.filter(
        (hints) => JSON.stringify(hints) !== JSON.stringify(reading.hints),
      );
      this.suggestions.replaceChildren(
        ...(others ?? []).map((hints) =>
          button(this.describe(hints), () => void this.change(hints), 'link-button'),
        ),
      );
    });
    this.accept.disabled = false;
    this.dialog.ariaBusy = 'false';
  }

  private showNoMaze(why: string): void {
    this.work.abort();
    this.accept.disabled = true;
    this.preview.replaceChildren();
    this.status.replaceChildren(el('em', {}, why));
    this.dialog.ariaBusy = 'false';
  }

  /** The controls are made anew for each reading; whoever uses keys stays on the same one. */
  private keepingFocus(rebuild: () => void): void {
    const { activeElement } = document;
    const name = activeElement instanceof HTMLSelectElement ? activeElement.name : undefined;
    rebuild();
    if (activeElement?.isConnected) return;
    const selects = [...this.roles.querySelectorAll('select')];
    (
      selects.find((select) => select.name === name) ??
      this.suggestions.querySelector('button') ??
      selects[0]
    )?.focus();
  }

  private showParts(parts: readonly Part[]): void {
    this.parts = parts;
    this.roles.replaceChildren(...parts.map((part) => this.roleField(part)));
  }

  private roleField(part: Part): HTMLElement {
    const { name, kind } = part;
    const text = words.reading;
    const options = (kind === 'mark' ? ROLES_OF_MARKS : ROLES).map((role) =>
      el(
        'option',
        { value: role, selected: role === part.role },
        kind === 'objects' && role === 'floor' ? text.namedEnds : text.roleNames[role],
      ),
    );
    const select = el('select', { name, ariaLabel: text.roleOf(text.nameOf(part)) }, ...options);
    select.addEventListener('change', () => {
      const role = select.value as Role;
      const hints = recast(this.hints, this.parts, name, role);
      this.parts = this.parts.map((each) => (each.name === name ? { ...each, role } : each));
      void this.change(hints);
    });
    const isSwatch = kind === 'color' && name !== 'transparent';
    const sample = el(
      'span',
      { className: `part is-${isSwatch ? 'swatch' : kind}`, title: name },
      isSwatch ? '' : text.nameOf(part),
    );
    if (isSwatch) sample.style.background = name;
    return el('label', {}, sample, select);
  }

  private gridFields(): HTMLElement {
    const text = words.reading;
    const resize = (): void => {
      try {
        const { grid } = readHints({ grid: this.sizeFields.map(({ value }) => value).join('x') });
        void this.change({ ...this.hints, grid }, PAUSE_MS);
      } catch (error) {
        const reason = reasonOf(error);
        const isUnfinished = this.sizeFields.some(({ value }) => value === '');
        this.showNoMaze(
          isUnfinished ? text.giveGrid : say(reason.key === 'notAGrid' ? message('gridTooSmall') : reason),
        );
      }
    };
    for (const ariaLabel of [text.columns, text.rows])
      this.sizeFields.push(el('input', { type: 'number', min: '2', ariaLabel, oninput: resize }));
    return el('div', 'reading-grid', text.grid, this.sizeFields[0], '×', this.sizeFields[1]);
  }

  /** By what sets it apart from the reading on show. */
  private describe({ axes, invert, ...casting }: Hints): string {
    const text = words.reading;
    const current = this.reading?.hints ?? {};
    if (axes !== undefined && axes !== current.axes) return text.tryAxes[axes];
    if (invert !== undefined && invert !== current.invert)
      return text.tryInverted(this.reading?.ruling !== undefined, invert);
    const hasOtherGoal = casting.goal !== undefined && String(casting.goal) !== String(current.goal);
    const role = hasOtherGoal ? 'goal' : casting.wall ? 'wall' : 'floor';
    const names = castIn(casting).filter((each) => each.role === role);
    return text.tryRole(
      names.map(({ name }) => (name === ' ' ? text.blank : name)),
      role,
    );
  }
}
