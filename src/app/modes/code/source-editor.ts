import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import {
  type ChangeSet,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from '@codemirror/state';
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
import { words } from '../../text/words.ts';

const SYNTAX = { python: pythonLanguage, javascript: javascriptLanguage };

/** Returns the language in which the source has fewer syntax errors, or `usual` if nothing tells them apart. */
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

interface ShownLine {
  /** The line's number from 1, or 0 for none. */
  readonly line: number;
  readonly isAtFault: boolean;
  runsOf(line: number): number;
}

const setShownLine = StateEffect.define<ShownLine | undefined>();
/** Holds the line on show until an edit, after which the lines are no longer those that ran. */
const shownLine = StateField.define<ShownLine | undefined>({
  create: () => undefined,
  update: (now, { effects, docChanged }) =>
    effects.reduce(
      (value, effect) => (effect.is(setShownLine) ? effect.value : value),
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

const litLine = EditorView.decorations.compute([shownLine], (state) => {
  const { line = 0, isAtFault } = state.field(shownLine) ?? {};
  if (line < 1 || line > state.doc.lines) return Decoration.none;
  const attributes = { class: isAtFault ? 'is-lit is-fault' : 'is-lit', 'aria-current': 'step' };
  return Decoration.set(Decoration.line({ attributes }).range(state.doc.line(line).from));
});

interface Listeners {
  onEdit(source: string, isAnother: boolean): void;
  run(): void;
  /** `isQuiet` is true for a click that may only have been meant to place the caret. */
  goToRun(line: number, direction: -1 | 1, isQuiet: boolean): void;
}

/** The program's source, with the line of the current step lit and a count beside each. */
export class SourceEditor {
  private readonly view = new EditorView();
  readonly element = this.view.dom;
  private readonly syntax = new Compartment();

  /** The files that have been in the editor, each with its undo history, and the one that is now. */
  private readonly states = new Map<string, EditorState>();
  private path = '';

  constructor(private readonly listeners: Listeners) {}

  /** Opens a file. Unless it is of `isAnotherProgram`, it has the undo history that it had before. */
  load(path: string, source: string, language: Language, isAnotherProgram: boolean): void {
    const { states, view } = this;
    states.set(this.path, view.state);
    if (isAnotherProgram) states.clear();
    this.path = path;
    // A file that is being typed in has this text already, and the editor takes no changes while it reports one of its own.
    if (!isAnotherProgram && view.state.doc.toString() === source) return;
    const known = states.get(path);
    view.setState(
      known?.doc.toString() === source
        ? known
        : EditorState.create({ doc: source, extensions: this.extensions(language) }),
    );
  }

  setLanguage(language: Language): void {
    this.view.dispatch({ effects: this.syntax.reconfigure(syntaxFor(language)) });
  }

  show(now: ShownLine | undefined, scrolls: boolean): void {
    const { state, scrollDOM } = this.view;
    this.view.dispatch({ effects: setShownLine.of(now) });
    if (!now || !scrolls || now.line < 1 || now.line > state.doc.lines) return;
    // CodeMirror's own scrolling would move the page around it too.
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
      shownLine,
      litLine,
      gutter({
        class: 'counts',
        lineMarker({ state }, { from }) {
          const runs = state.field(shownLine)?.runsOf(lineAt(from));
          return runs ? new Count(words.code.times(runs)) : null;
        },
        lineMarkerChange: ({ state, startState }) => state.field(shownLine) !== startState.field(shownLine),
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
        'aria-label': words.code.program,
        'aria-description': words.code.leaveEditor,
        tabindex: '0',
      }),
      EditorView.domEventHandlers({
        // The page opens dropped files, so the editor must not paste their text.
        drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0,
        click({ detail }, { state }) {
          const { empty, head } = state.selection.main;
          if (detail === 1 && empty && state.field(shownLine)) goToRun(lineAt(head), 1, true);
        },
      }),
      EditorView.updateListener.of(({ docChanged, state, startState, changes }) => {
        // An edit that replaces over nine tenths of the text counts as another program, so that the old one is kept.
        const kept = changes.desc.length - removedBy(changes);
        if (docChanged)
          onEdit(state.doc.toString(), kept < 0.1 * startState.doc.length || startState.doc.length === 0);
      }),
    ];
  }
}

function removedBy(changes: ChangeSet): number {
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
