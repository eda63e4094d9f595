import { readOptions } from '../../algorithms/common/options.ts';
import { InputError, quote, reasonOf } from '../../messages/message.ts';
import { say, words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.tsx';
import { button, el, setText } from '../ui/dom.ts';
import { CHOICES, type ChoiceName, type Choices } from './choices.ts';
import { createField } from './fields.tsx';
import { fileKind } from './file-kind.ts';
import { filmKind } from './film-kind.ts';
import { FilmRuns } from './film-runs.ts';
import type { Kind, Subject } from './kind.ts';
import { embedKind, stillKind } from './page-kinds.tsx';

const GROUPS = {
  paper: ['pdf', 'book', 'svg', 'png'],
  games: ['csv', 'array', 'tiled', 'micromouse', 'num'],
  slides: ['video', 'gif', 'still', 'embed'],
} as const;
type KindName = (typeof GROUPS)[keyof typeof GROUPS][number];

/** While typing or dragging, the preview waits for a pause this long. */
const PAUSE_MS = 90;

type Given = Partial<Record<ChoiceName, unknown>>;

/** The dialog opens as it was left. Each kind has its own choices, so that none is made unseen for another. */
const remembered: { kind: KindName; given: Partial<Record<KindName, Given>> } = { kind: 'pdf', given: {} };
const LOCAL_PAPER = /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4';

export function showExport(subject: Subject): void {
  const isStill = !(GROUPS.slides as readonly KindName[]).includes(remembered.kind);
  new ExportDialog(subject).choose(subject.ownRun && isStill ? 'video' : remembered.kind);
}

class ExportDialog {
  private readonly kinds: Record<KindName, Kind>;
  private readonly tabs = new Map<KindName, HTMLButtonElement>();
  private readonly preview = el('div', {
    className: 'export-preview',
    role: 'group',
    ariaLabel: words.exporting.preview,
  });
  private readonly about = el('p');
  private readonly fields = el('fieldset', 'export-fields');
  private readonly status = el('div', { className: 'export-status', role: 'status' });
  private readonly progress = el('progress', { hidden: true, ariaLabel: words.exporting.progress });
  private readonly go = el('button', {
    type: 'button',
    className: 'is-primary',
    // The second click of a double click would cancel what the first began.
    onclick: ({ detail }) =>
      detail < 2 && (this.isRunning ? this.refresh(0, words.exporting.cancelled) : this.run()),
  });
  private readonly dialog: HTMLDialogElement;
  /** The preview or the export that is under way. */
  private work = new AbortController();
  private isRunning = false;

  constructor(subject: Subject) {
    const runs = new FilmRuns(subject);
    const files = [...GROUPS.paper, ...GROUPS.games].map((name) => [name, fileKind(subject, name)]);
    this.kinds = {
      ...Object.fromEntries(files),
      video: filmKind(subject, runs, 'video'),
      gif: filmKind(subject, runs, 'gif'),
      still: stillKind(subject),
      embed: embedKind(subject),
    };
    const groups = (Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => {
      const title = words.exporting.groups[group];
      const tabs = GROUPS[group].map((name) => {
        const tab = button(words.exporting.kinds[name][0], () => this.choose(name));
        this.tabs.set(name, tab);
        return tab;
      });
      return el('div', { role: 'group', ariaLabel: title }, el('h3', {}, title), ...tabs);
    });
    this.dialog = openDialog(
      words.exporting.heading,
      el(
        'div',
        'export',
        el('div', 'export-kinds', ...groups),
        this.preview,
        el('div', 'export-side', this.about, this.fields),
      ),
      el('div', 'export-foot', this.status, this.progress, this.go),
    );
    this.dialog.classList.add('is-export');
    this.dialog.addEventListener('close', () => {
      this.work.abort();
      runs.drop();
    });
  }

  private get kind(): Kind {
    return this.kinds[remembered.kind];
  }

  private get given(): Given {
    remembered.given[remembered.kind] ??= {
      paper: LOCAL_PAPER,
      pageSize: LOCAL_PAPER,
      ...Object.values(this.kind.presets ?? {})[0],
    };
    return remembered.given[remembered.kind] as Given;
  }

  choose(name: KindName): void {
    remembered.kind = name;
    for (const [each, tab] of this.tabs) tab.ariaPressed = String(each === name);
    setText(this.about, words.exporting.kinds[name][1]);
    const fields = this.kind.choices.map((choice) =>
      createField(choice, this.given[choice] ?? CHOICES[choice].fallback, (given) => {
        this.given[choice] = given;
        this.refresh(PAUSE_MS);
      }),
    );
    this.fields.replaceChildren(...this.presetButtons(), ...fields);
    this.preview.replaceChildren();
    this.tabs.get(name)?.scrollIntoView({ block: 'nearest', inline: 'center' });
    this.refresh();
  }

  private presetButtons(): HTMLElement[] {
    const buttons = Object.entries(this.kind.presets ?? {}).map(([name, preset], i) =>
      button(words.exporting.presets[name as keyof typeof words.exporting.presets], () => {
        Object.assign(this.given, preset);
        this.choose(remembered.kind);
        this.fields.querySelectorAll('button')[i].focus();
      }),
    );
    return buttons.length > 0
      ? [
          el(
            'div',
            { className: 'presets', role: 'group', ariaLabel: words.exporting.presetsLabel },
            ...buttons,
          ),
        ]
      : [];
  }

  /** A wrong value is refused under the name that its field has. */
  private choices(): Choices {
    const given = this.kind.choices.map((name) => [name, this.given[name]] as const);
    for (const [name, value] of given) {
      if (value !== undefined && CHOICES[name].parse(value) === undefined)
        throw new InputError(CHOICES[name].complaint(words.exporting.labels[name], quote(value)));
    }
    return readOptions(CHOICES, Object.fromEntries(given));
  }

  /** Ends whatever was under way, and reports the failure of `work` unless it is ended in turn. */
  private async begin(isRunning: boolean, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    this.setRunning(isRunning);
    this.dialog.ariaBusy = 'true';
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      const reason = reasonOf(error);
      this.report('', [say(reason)]);
      if (reason.key === 'cannotEncodeVideo')
        this.status.append(button(words.exporting.useGif, () => this.choose('gif'), 'link-button'));
      if (!isRunning) this.preview.replaceChildren();
      this.go.disabled = !isRunning;
    }
    if (signal.aborted) return;
    this.setRunning(false);
    this.dialog.ariaBusy = 'false';
  }

  private refresh(delay = 0, news?: string): void {
    Object.values(this.kind.presets ?? {}).forEach((preset, i) => {
      const isSet = Object.entries(preset).every(
        ([name, value]) => String(this.given[name as ChoiceName]) === String(value),
      );
      this.fields.querySelectorAll('button')[i].ariaPressed = String(isSet);
    });
    void this.begin(false, async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      signal.throwIfAborted();
      const { summary, warnings } = await this.kind.check(this.choices());
      signal.throwIfAborted();
      this.report(news ?? summary, warnings);
      this.go.disabled = false;
      const preview = await this.kind.preview(this.choices(), signal);
      signal.throwIfAborted();
      this.preview.replaceChildren(preview);
    });
  }

  private run(): Promise<void> {
    return this.begin(true, async (signal) => {
      const choices = this.choices();
      await this.kind.check(choices);
      const news = await this.kind.run(choices, signal, (share) => {
        this.progress.value = share;
      });
      signal.throwIfAborted();
      this.refresh(0, news);
    });
  }

  private setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    this.fields.disabled = isRunning;
    this.progress.hidden = !isRunning;
    this.progress.removeAttribute('value');
    this.go.classList.toggle('is-primary', !isRunning);
    setText(this.go, isRunning ? words.cancel : (this.kind.verb ?? words.exporting.download));
  }

  private report(summary: string, warnings: readonly string[] = []): void {
    this.status.replaceChildren(el('span', {}, summary), ...warnings.map((warning) => el('em', {}, warning)));
  }
}
