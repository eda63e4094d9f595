import { words } from '../../text/words.ts';
import { button, el } from '../../ui/dom.ts';
import { iconButton } from '../../ui/icons.tsx';

export const TOOL_NAMES = ['draw', 'goals', 'terrain', 'outline'] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

export interface ToolbarActions {
  choose(tool: ToolName): void;
  go(direction: -1 | 1): void;
  watch(): void;
}

/** The editor's tools, undo and redo, and the way to the solver. */
export class Toolbar {
  readonly element: HTMLElement;
  private readonly tools: HTMLButtonElement[];
  private readonly undo: HTMLButtonElement;
  private readonly redo: HTMLButtonElement;

  constructor(actions: ToolbarActions) {
    const text = words.edit;
    this.tools = TOOL_NAMES.map((name, i) =>
      Object.assign(
        button(text.tools[name], () => actions.choose(name)),
        { title: `${text.tools[name]} (${i + 1})` },
      ),
    );
    this.undo = iconButton('undo', text.undo, () => actions.go(-1), 'Ctrl+Z');
    this.redo = iconButton('redo', text.redo, () => actions.go(1), 'Ctrl+Shift+Z');
    this.element = el(
      'div',
      'toolbar',
      el('div', { className: 'segmented', role: 'group', ariaLabel: text.toolsLabel }, ...this.tools),
      this.undo,
      this.redo,
      button(words.watchSolver, actions.watch, 'is-primary is-last'),
    );
  }

  update(tool: ToolName, canUndo: boolean, canRedo: boolean): void {
    this.tools.forEach((each, i) => {
      each.ariaPressed = String(TOOL_NAMES[i] === tool);
    });
    this.undo.disabled = !canUndo;
    this.redo.disabled = !canRedo;
  }
}
