import type { Containers } from '../../containers/containers.ts';
import { WordList } from '../../containers/word-list.ts';
import type { Machine } from '../memory/machine.ts';
import { preview } from '../memory/preview.ts';
import {
  type Frame,
  type HeapObject,
  isHeapObject,
  type Observer,
  type Value,
  type Variable,
} from '../memory/values.ts';
import type { Language } from '../protocol/task.ts';

/**
 * The containers that hold the numbers of texts, where 0 is none: one for each variable, and one for each call under way.
 * The counts are the depth of those calls, and how much has been printed.
 */
export const NOTES = { variables: 'variables', calls: 'calls', counts: 'counts' } as const;
export const DEPTH = 0;
export const PRINTED = 1;

const LONGEST_ARGUMENT = 16;

/** Puts what is not drawn on the timeline as text: every variable, the call stack, and the output. */
export class Notes implements Observer {
  readonly texts = [''];
  output = '';
  private readonly numbers = new Map([['', 0]]);
  private readonly lists: Record<keyof typeof NOTES, WordList>;
  private readonly stale = new Set<Variable>();
  /** The objects that variables show, so that a change to one finds them. */
  private readonly shown = new Map<Variable, HeapObject[]>();
  private unnamed: Frame | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly language: Language,
    make: Containers,
  ) {
    this.lists = {
      variables: make.one(NOTES.variables, WordList),
      calls: make.one(NOTES.calls, WordList),
      counts: make.one(NOTES.counts, WordList),
    };
  }

  bound(variable: Variable): void {
    this.stale.add(variable);
  }

  called(frame: Frame): void {
    this.returned(frame);
    this.unnamed = frame;
  }

  returned({ scope }: Frame): void {
    for (const variable of this.machine.variables) if (variable.scope === scope) this.stale.add(variable);
  }

  spliced(object: HeapObject): void {
    this.keyed(object);
  }

  keyed(object: HeapObject): void {
    for (const [variable, each] of this.shown) if (each.includes(object)) this.stale.add(variable);
  }

  printed(text: string): void {
    this.output += text;
  }

  /** Updates the notes at the end of a step. Returns true if a variable has taken a value that none has had before. */
  settle(): boolean {
    const { machine, lists, language, unnamed } = this;
    const known = this.texts.length;
    for (const variable of this.stale) {
      const value = machine.valueOf(variable);
      const isHidden =
        value === undefined ||
        (isHeapObject(value) && /^<(function|module|Maze|window|StandIn|type)>$/.test(value.type));
      const objects: HeapObject[] = [];
      this.write(lists.variables, variable.id, isHidden ? '' : preview(value, language, objects));
      if (objects.length > 0) this.shown.set(variable, objects);
      else this.shown.delete(variable);
    }
    const isNovel = this.texts.length > known;
    this.stale.clear();
    const depth = machine.frames.length - 1;
    if (unnamed)
      this.write(lists.calls, depth - 1, `${machine.scopes[unnamed.scope]}(${this.argumentsOf(unnamed)})`);
    this.unnamed = undefined;
    lists.counts.set(DEPTH, depth);
    lists.counts.set(PRINTED, this.output.length);
    return isNovel;
  }

  /** Words a call's arguments. A long argument is shown by its name instead of its value. */
  private argumentsOf({ values }: Frame): string {
    const brief = ([{ name }, value]: [Variable, Value]): string => {
      const isLong = isHeapObject(value) && (value.size > 3 || value.size === 0);
      const text = isLong ? name : preview(value, this.language);
      return text.length > LONGEST_ARGUMENT ? name : text;
    };
    return [...values].map(brief).join(', ');
  }

  private write(list: WordList, index: number, text: string): void {
    if (!this.numbers.has(text)) this.numbers.set(text, this.texts.push(text) - 1);
    list.set(index, this.numbers.get(text) ?? 0);
  }
}
