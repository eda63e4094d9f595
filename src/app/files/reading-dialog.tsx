import { computed, type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Hints, type Part, ROLES, type Role } from '../../formats/common/reading.ts';
import { assignedRoles, reassignRole } from '../../formats/common/role-assignment.ts';
import { readHints } from '../../formats/hints.ts';
import { Maze } from '../../maze/maze.ts';
import { message, reasonOf } from '../../messages/message.ts';
import { say, words } from '../text/words.ts';
import { ActionLink, Button } from '../ui/buttons.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { holding } from '../ui/dom.ts';
import type { ReadResult } from './reader-worker.ts';
import type { SourceFile } from './source-file.ts';
import { SourceView } from './source-view.tsx';
import { pictureOf } from './thumbnail.ts';

const PAUSE_MS = 250;
/** A mark between thin walls can be the start, a goal or plain floor, but never a wall. */
const ROLES_OF_MARKS: readonly Role[] = ['floor', 'start', 'goal'];

/** Shows a file beside its maze, and lets the user say what each part of it means. Nothing changes until `use`. */
export class ReadingDialog {
  private readonly reading: Signal<ReadResult | undefined>;
  /** The parts and the size as the controls show them, even if they give no maze. */
  private readonly parts = signal<readonly Part[]>([]);
  private readonly size = signal(['', '']);
  private readonly whyNoMaze = signal<string | undefined>(undefined);
  private readonly isBusy = signal(false);
  private readonly maze = computed(() => this.reading.value && Maze.from(this.reading.value.maze));
  private readonly preview = computed(
    () =>
      this.maze.value &&
      Object.assign(pictureOf(this.maze.value), { role: 'img', ariaLabel: words.reading.maze }),
  );
  private readonly source = computed(() => (
    <SourceView content={this.file.content} reading={this.reading.value} />
  ));
  private readonly dialog: HTMLDialogElement;
  private work = new AbortController();
  private hints: Hints = {};

  /** Without a `first` reading, the dialog waits for a picture's grid. */
  constructor(
    private readonly file: SourceFile,
    private readonly first: ReadResult | undefined,
    private readonly use: (reading: ReadResult) => void,
    private readonly question = first?.question && say(first.question),
  ) {
    this.reading = signal(first);
    this.show(first);
    this.dialog = openDialog(
      question ? words.reading.whichMaze : words.reading.heading,
      () => this.content(),
      'is-reading',
      () => this.isBusy.value,
    );
    this.dialog.addEventListener('close', () => this.work.abort());
  }

  private async change(hints: Hints, delay = 0): Promise<void> {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    [this.hints, this.isBusy.value] = [hints, true];
    try {
      await new Promise((resolve) => setTimeout(resolve, delay));
      signal.throwIfAborted();
      this.show(await this.file.read(hints, signal));
    } catch (error) {
      if (!signal.aborted) this.showNoMaze(say(reasonOf(error)));
    }
  }

  private show(reading: ReadResult | undefined): void {
    [this.reading.value, this.hints, this.parts.value] = [
      reading,
      reading?.hints ?? {},
      reading?.parts ?? [],
    ];
    this.size.value = [this.maze.value?.width, this.maze.value?.height].map((side) => String(side ?? ''));
    this.showNoMaze(reading ? undefined : words.reading.giveGrid);
  }

  private showNoMaze(why: string | undefined): void {
    this.work.abort();
    [this.whyNoMaze.value, this.isBusy.value] = [why, false];
  }

  /** The suggestion's link may be gone afterwards, and the focus with it. */
  private async takeSuggestion(hints: Hints): Promise<void> {
    await this.change(hints);
    requestAnimationFrame(() => {
      if (!this.dialog.matches(':focus-within'))
        this.dialog.querySelector<HTMLElement>('.is-primary')?.focus();
    });
  }

  private setRole(name: string, role: Role): void {
    const hints = reassignRole(this.hints, this.parts.value, name, role);
    this.parts.value = this.parts.value.map((each) => (each.name === name ? { ...each, role } : each));
    void this.change(hints);
  }

  private resize(axis: number, typed: string): void {
    this.size.value = this.size.value.with(axis, typed);
    try {
      void this.change(
        { ...this.hints, grid: readHints({ grid: this.size.value.join('x') }).grid },
        PAUSE_MS,
      );
    } catch (error) {
      const reason = reasonOf(error);
      const why = say(reason.key === 'notAGrid' ? message('gridTooSmall') : reason);
      this.showNoMaze(this.size.value.includes('') ? words.reading.giveGrid : why);
    }
  }

  private content(): VNode {
    const text = words.reading;
    const { first, question } = this;
    const reading = this.whyNoMaze.value ? undefined : this.reading.value;
    const notices = reading?.notices.map(say).filter((notice) => notice !== question) ?? [];
    const { alternatives = [], hints } = this.reading.value ?? {};
    const others = alternatives.filter((other) => JSON.stringify(other) !== JSON.stringify(hints));
    const reset = (): unknown =>
      first ? this.change(first.question ? {} : first.hints) : this.show(undefined);
    return (
      <>
        {question && <p>{question}</p>}
        <div class="reading-panes">
          <div>
            <h3>{this.file.name ?? text.pasted}</h3>
            <div class="reading-pane preview">{this.source.value}</div>
          </div>
          <div>
            <h3>{text.maze}</h3>
            <div class="reading-pane preview">
              {reading && <div class="picture" ref={holding(this.preview.value)} />}
            </div>
          </div>
        </div>
        <p class="reading-status" role="status">
          {reading ? (
            <>
              <strong>{say(reading.summary)}</strong> {words.sentences(notices)}
            </>
          ) : (
            <em>{this.whyNoMaze.value}</em>
          )}
        </p>
        <div class="reading-controls row">
          {(!first || first.pictureGrid) && (
            <div class="reading-grid row">
              {text.grid}
              {[text.columns, text.rows].map((label, axis) => [
                axis > 0 && '×',
                <input
                  type="number"
                  min={2}
                  aria-label={label}
                  autofocus={!first && axis === 0}
                  value={this.size.value[axis]}
                  onInput={({ currentTarget }) => this.resize(axis, currentTarget.value)}
                />,
              ])}
            </div>
          )}
          <div class="reading-roles row" role="group" aria-label={text.roles}>
            {this.parts.value.map((part) => this.roleField(part))}
          </div>
          <div class="reading-suggestions row">
            {others.map((other) => (
              <ActionLink label={this.describe(other)} run={() => this.takeSuggestion(other)} />
            ))}
          </div>
        </div>
        <div class="dialog-foot row">
          <Button onClick={reset}>{text.reset}</Button>
          <Button
            class="is-primary"
            autofocus={first !== undefined}
            disabled={!reading || this.isBusy.value}
            onClick={() => reading && [this.dialog.close(), this.use(reading)]}
          >
            {text.use}
          </Button>
        </div>
      </>
    );
  }

  private roleField(part: Part): VNode {
    const { name, kind } = part;
    const text = words.reading;
    const isSwatch = kind === 'color' && name !== 'transparent';
    return (
      <label class="row" key={`${kind} ${name}`}>
        <span
          class={`part is-${isSwatch ? 'swatch' : kind}`}
          title={name}
          style={{ background: isSwatch ? name : undefined }}
        >
          {!isSwatch && text.nameOf(part)}
        </span>
        <select
          aria-label={text.roleOf(text.nameOf(part))}
          value={part.role}
          onChange={({ currentTarget }) => this.setRole(name, currentTarget.value as Role)}
        >
          {(kind === 'mark' ? ROLES_OF_MARKS : ROLES).map((role) => (
            <option value={role}>
              {kind === 'objects' && role === 'floor' ? text.namedEnds : text.roleNames[role]}
            </option>
          ))}
        </select>
      </label>
    );
  }

  /** Names another reading by what sets it apart from the one on show. */
  private describe({ axes, invert, ...roles }: Hints): string {
    const text = words.reading;
    const current = this.reading.value?.hints ?? {};
    if (axes !== undefined && axes !== current.axes) return text.tryAxes[axes];
    if (invert !== undefined && invert !== current.invert)
      return text.tryInverted(this.reading.value?.pictureGrid !== undefined, invert);
    const hasOtherGoal = roles.goal !== undefined && String(roles.goal) !== String(current.goal);
    const role = hasOtherGoal ? 'goal' : roles.wall ? 'wall' : 'floor';
    const names = assignedRoles(roles).filter((each) => each.role === role);
    return text.tryRole(
      names.map(({ name }) => (name === ' ' ? text.blank : name)),
      role,
    );
  }
}
