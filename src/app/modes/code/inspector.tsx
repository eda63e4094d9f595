import { words } from '../../text/words.ts';
import { el, setText } from '../../ui/dom.ts';
import type { ProgramRun } from './program-run.ts';
import { text } from './words.ts';

const MOST_CALLS = 40;
/** Until the run's last step. Laying out more at every step would slow the playing. */
const LONGEST_OUTPUT = 6000;

/** The call stack, the variables and the output, at the current step. */
export class Inspector {
  private readonly calls = el('ol');
  private readonly variables = el('ul');
  private readonly output = el('pre');
  private readonly depth = el('span');
  private readonly outputBox = pane(text.output, this.output);
  readonly element = el(
    'div',
    'inspector',
    el('h2', {}, text.calls, this.depth),
    pane(text.calls, this.calls),
    el('h2', {}, text.variables),
    pane(text.variables, this.variables),
    el('h2', {}, text.output),
    this.outputBox,
  );

  show(run: ProgramRun | undefined): void {
    const { depth = 0, output = '' } = run ?? {};
    const calls = run?.calls(MOST_CALLS) ?? [];
    setText(this.depth, depth > 0 ? ` · ${words.number(depth)}` : '');
    this.calls.replaceChildren(
      ...[...calls, ...(depth > MOST_CALLS ? [text.moreCalls(depth - MOST_CALLS)] : [])].map((call) =>
        el('li', {}, call),
      ),
    );
    this.variables.replaceChildren(
      ...(run?.variables() ?? []).map(({ name, value, hasChanged }) =>
        el(
          'li',
          { className: hasChanged ? 'has-changed' : '', title: value },
          el('strong', {}, name),
          ' ',
          value,
        ),
      ),
    );
    const shown =
      run?.isAtEnd || output.length <= LONGEST_OUTPUT ? output : `…${output.slice(-LONGEST_OUTPUT)}`;
    if (shown === this.output.textContent) return;
    this.output.textContent = shown;
    this.outputBox.scrollTop = this.outputBox.scrollHeight;
  }
}

function pane(ariaLabel: string, content: HTMLElement): HTMLElement {
  return el('section', { ariaLabel, tabIndex: 0 }, content);
}
