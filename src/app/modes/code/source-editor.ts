import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  type BlockInfo,
  Decoration,
  EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Language } from '../../../programs/protocol/task.ts';
import { el } from '../../ui/dom.ts';
import { text } from './words.ts';

const SYNTAX = { python: pythonLanguage, javascript: javascriptLanguage };

/** The language in which it has fewer errors; `usual` if that does not tell. */
export function languageOf(source: string, usual: Language): Language {
  const errorsAs = (language: Language): number => {
    let errors = 0;
    SYNTAX[language].parser.parse(source.slice(0, 20_000)).iterate({
      enter({ type }) {
        if (type.isError) errors++;
      },
    });
    return errors;
  };
  const lead = errorsAs('javascript') - errorsAs('python');
  if (lead !== 0) return lead > 0 ? 'python' : 'javascript';
  return /\bconsole\.|\b(let|const|var) /.test(source)
    ? 'javascript'
    : /\bprint\(/.test(source)
      ? 'python'
      : usual;
}

/** Where a run stands in the source. */
export interface ShownLine {
  /** From 1; 0 for none. */
  readonly line: number;
  readonly isFault: boolean;
  runsOf(line: number): number;
}

const setPlace = StateEffect.define<ShownLine | undefined>();
/** An edit ends it: the lines are no longer those that ran. */
const place = StateField.define<ShownLine | undefined>({
  create: () => undefined,
  update: (now, { effects, docChanged }) =>
    effects.reduce(
      (value, effect) => (effect.is(setPlace) ? effect.value : value),
      docChanged ? undefined : now,
    ),
});

class Count extends GutterMarker {
  constructor(readonly label: string) {
    super();
  }

  override eq({ label }: Count): boolean {
    return label === this.label;
  }

  override toDOM(): Node {
    return document.createTextNode(this.label);
  }
}

const litLine = EditorView.decorations.compute([place], (state) => {
  const { line = 0, isFault } = state.field(place) ?? {};
  if (line < 1 || line > state.doc.lines) return Decoration.none;
  const attributes = { class: isFault ? 'is-lit is-fault' : 'is-lit', 'aria-current': 'step' };
  return Decoration.set(Decoration.line({ attributes }).range(state.doc.line(line).from));
});

interface Listeners {
  onEdit(source: string, isAnother: boolean): void;
  run(): void;
  /** `isQuiet` if the user may only have meant to put the caret there. */
  goToRun(line: number, direction: -1 | 1, isQuiet: boolean): void;
}

/** The program's source, with the line of the current step lit and a count beside each. */
export class SourceEditor {
  private readonly view = new EditorView();
  readonly element = el('div', 'editor', this.view.dom);
  private readonly syntax = new Compartment();

  constructor(private readonly listeners: Listeners) {}

  /** With an undo history of its own. */
  load(source: string, language: Language): void {
    this.view.setState(EditorState.create({ doc: source, extensions: this.extensions(language) }));
  }

  setLanguage(language: Language): void {
    this.view.dispatch({ effects: this.syntax.reconfigure(syntaxFor(language)) });
  }

  show(now: ShownLine | undefined, scrolls: boolean): void {
    const { state, scrollDOM } = this.view;
    this.view.dispatch({ effects: setPlace.of(now) });
    if (!now || !scrolls || now.line < 1 || now.line > state.doc.lines) return;
    // Its own scrolling would move the page around it too.
    const { top, bottom } = this.view.lineBlockAt(state.doc.line(now.line).from);
    if (top < scrollDOM.scrollTop || bottom + 8 > scrollDOM.scrollTop + scrollDOM.clientHeight)
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  private extensions(language: Language): Extension {
    const { onEdit, run, goToRun } = this.listeners;
    const lineAt = (at: number): number => this.view.state.doc.lineAt(at).number;
    const click = (_: EditorView, { from }: BlockInfo, event: Event): boolean => {
      goToRun(lineAt(from), (event as MouseEvent).shiftKey ? -1 : 1, false);
      return true;
    };
    const handled = (action: () => void) => (): boolean => {
      action();
      return true;
    };
    const fromCaret = (direction: -1 | 1) =>
      handled(() => goToRun(lineAt(this.view.state.selection.main.head), direction, false));
    return [
      place,
      litLine,
      gutter({
        class: 'counts',
        lineMarker({ state }, { from }) {
          const runs = state.field(place)?.runsOf(lineAt(from));
          return runs ? new Count(text.times(runs)) : null;
        },
        lineMarkerChange: ({ state, startState }) => state.field(place) !== startState.field(place),
        domEventHandlers: { click },
      }),
      lineNumbers({ domEventHandlers: { click } }),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      this.syntax.of(syntaxFor(language)),
      keymap.of([
        { key: 'Mod-Enter', run: handled(run) },
        { key: 'Mod-.', run: fromCaret(1) },
        { key: 'Mod-,', run: fromCaret(-1) },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({
        'aria-label': text.program,
        'aria-description': text.leaveEditor,
        tabindex: '0',
      }),
      EditorView.domEventHandlers({
        // The page opens them; the editor would paste their text.
        drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0,
        click({ detail }, { state }) {
          const { empty, head } = state.selection.main;
          if (detail === 1 && empty && state.field(place)) goToRun(lineAt(head), 1, true);
        },
      }),
      EditorView.updateListener.of(({ docChanged, state, startState, changes }) => {
        // What replaces nearly all of the text is another program, and not a change to this one.
        const kept = changes.desc.length - removedBy(changes);
        if (docChanged)
          onEdit(state.doc.toString(), kept < 0.1 * startState.doc.length || startState.doc.length === 0);
      }),
    ];
  }
}

function removedBy(changes: { iterChangedRanges(each: (from: number, to: number) => void): void }): number {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed;
}

const syntaxFor = (language: Language): Extension => [
  SYNTAX[language],
  indentUnit.of(language === 'python' ? '    ' : '  '),
];
