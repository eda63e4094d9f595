import { signal } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { readOptions } from '../../algorithms/common/options.ts';
import { InputError, quote, reasonOf } from '../../messages/message.ts';
import { say, words } from '../text/words.ts';
import { ActionLink, Button } from '../ui/buttons.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Revision } from '../ui/revision.ts';
import { CHOICES, type ChoiceName, type Choices } from './choices.ts';
import { Field } from './fields.tsx';
import { fileKind } from './file-kind.tsx';
import { filmKind } from './film-kind.tsx';
import { FilmRuns } from './film-runs.ts';
import type { Kind, Outlook, Subject } from './kind.ts';
import { embedKind } from './page-kinds.tsx';
import { stillKind } from './still-kind.ts';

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
  new ExportDialog(subject, subject.ownRun && isStill ? 'video' : remembered.kind);
}

class ExportDialog {
  private readonly kinds: Record<KindName, Kind>;
  /** What stands in for a kind that is made for print, when the picture is wanted as it is shown. */
  private readonly asShown: Partial<Record<KindName, Kind>>;
  private readonly changes = new Revision();
  private readonly preview = signal<ComponentChild>(undefined);
  private readonly outlook = signal<Outlook & { readonly isRefused?: boolean; readonly offersGif?: boolean }>(
    { summary: '' },
  );
  private readonly activity = signal<'previewing' | 'exporting' | undefined>(undefined);
  private readonly progress = signal<number | undefined>(undefined);
  /** The preview or the export that is under way. */
  private work = new AbortController();

  constructor(subject: Subject, kind: KindName) {
    const runs = new FilmRuns(subject);
    const files = [...GROUPS.paper, ...GROUPS.games].map((name) => [name, fileKind(subject, name)]);
    this.kinds = {
      ...Object.fromEntries(files),
      video: filmKind(subject, runs, 'video'),
      gif: filmKind(subject, runs, 'gif'),
      still: stillKind(subject, 'png'),
      embed: embedKind(subject),
    };
    this.asShown = { png: this.kinds.still, svg: stillKind(subject, 'svg') };
    this.choose(kind);
    openDialog(
      words.exporting.heading,
      () => this.content(),
      'is-export',
      () => this.activity.value !== undefined,
    ).addEventListener('close', () => {
      this.work.abort();
      runs.drop();
    });
  }

  private get kind(): Kind {
    const { kind: name, given } = this.changes.follow(remembered);
    const shown = this.asShown[name];
    const kind = shown && given[name]?.style === 'shown' ? shown : this.kinds[name];
    return shown ? { ...kind, choices: ['style', ...kind.choices] } : kind;
  }

  private get given(): Given {
    remembered.given[remembered.kind] ??= {
      paper: LOCAL_PAPER,
      pageSize: LOCAL_PAPER,
      ...Object.values(this.kind.presets ?? {})[0],
    };
    return remembered.given[remembered.kind] as Given;
  }

  private choose(name: KindName): void {
    [remembered.kind, this.preview.value] = [name, undefined];
    this.give({});
  }

  private give(choices: Given, delay = 0): void {
    Object.assign(this.given, choices);
    this.changes.advance();
    this.refresh(delay);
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

  /** Ends whatever was under way and starts `work`, whose failure is reported unless it has been ended in turn. */
  private async begin(
    activity: 'previewing' | 'exporting',
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    [this.activity.value, this.progress.value] = [activity, undefined];
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      const [reason, isRefused] = [reasonOf(error), activity === 'previewing'];
      this.outlook.value = {
        summary: '',
        warnings: [say(reason)],
        isRefused,
        offersGif: reason.key === 'cannotEncodeVideo',
      };
      if (isRefused) this.preview.value = undefined;
    }
    if (!signal.aborted) this.activity.value = undefined;
  }

  private refresh(delay = 0, news?: string): void {
    void this.begin('previewing', async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      signal.throwIfAborted();
      const { summary, warnings } = await this.kind.check(this.choices());
      signal.throwIfAborted();
      this.outlook.value = { summary: news ?? summary, warnings };
      const preview = await this.kind.preview(this.choices(), signal);
      signal.throwIfAborted();
      this.preview.value = preview;
    });
  }

  private run(): Promise<void> {
    return this.begin('exporting', async (signal) => {
      const choices = this.choices();
      await this.kind.check(choices);
      const news = await this.kind.run(choices, signal, (share) => (this.progress.value = share));
      signal.throwIfAborted();
      this.refresh(0, news);
    });
  }

  private content(): VNode {
    const text = words.exporting;
    const { kind, given } = this;
    const { summary, warnings, isRefused, offersGif } = this.outlook.value;
    const isExporting = this.activity.value === 'exporting';
    const groups = (Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => (
      <div role="group" aria-label={text.groups[group]}>
        <h3>{text.groups[group]}</h3>
        {GROUPS[group].map((name) => (
          <Button
            aria-pressed={name === remembered.kind}
            ref={name === remembered.kind ? reveal : undefined}
            onClick={() => this.choose(name)}
          >
            {text.kinds[name][0]}
          </Button>
        ))}
      </div>
    ));
    const presets = Object.entries(kind.presets ?? {}).map(([name, preset]) => {
      const isSet = Object.entries(preset).every(
        ([choice, value]) => String(given[choice as ChoiceName]) === String(value),
      );
      return (
        <Button aria-pressed={isSet} onClick={() => this.give(preset)}>
          {text.presets[name as keyof typeof text.presets]}
        </Button>
      );
    });
    // The second click of a double click would cancel what the first began.
    const go = ({ detail }: MouseEvent): unknown =>
      detail < 2 && (isExporting ? this.refresh(0, text.cancelled) : this.run());
    return (
      <>
        <div class="export">
          <div class="export-kinds is-quiet">{groups}</div>
          <div class="export-preview preview" role="group" aria-label={text.preview}>
            {this.preview.value}
          </div>
          <div class="export-side">
            <p>{text.kinds[remembered.kind][1]}</p>
            <fieldset class="export-fields" disabled={isExporting}>
              {presets.length > 0 && (
                <div class="button-row row" role="group" aria-label={text.presetsLabel}>
                  {presets}
                </div>
              )}
              {kind.choices.map((name) => (
                <Field
                  key={name}
                  name={name}
                  given={given[name] ?? CHOICES[name].fallback}
                  onInput={(value) => this.give({ [name]: value }, PAUSE_MS)}
                />
              ))}
            </fieldset>
          </div>
        </div>
        <div class="dialog-foot row">
          <div class="export-status" role="status">
            <span>{summary}</span>
            {warnings?.map((warning) => (
              <em>{warning}</em>
            ))}
            {offersGif && <ActionLink label={text.useGif} run={() => this.choose('gif')} />}
          </div>
          {isExporting && <progress aria-label={text.progress} value={this.progress.value} />}
          <Button class={isExporting ? '' : 'is-primary'} disabled={isRefused} onClick={go}>
            {isExporting ? words.cancel : (kind.verb ?? text.download)}
          </Button>
        </div>
      </>
    );
  }
}

/** Scrolls a tab into sight, once its dialog is open. */
const reveal = (tab: Element | null): void =>
  queueMicrotask(() => tab?.scrollIntoView({ block: 'nearest', inline: 'center' }));
