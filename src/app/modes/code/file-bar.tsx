import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import {
  entryPathOf,
  joinedSource,
  languageOfPath,
  readsArguments,
} from '../../../programs/protocol/sources.ts';
import { words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { IconButton } from '../../ui/icons.tsx';
import type { OpenProgram } from './open-program.ts';
import { enteredAt } from './project-files.ts';

const READS_INPUT = /\b(input|prompt)\s*\(|stdin|readline['"]|readFileSync\(0/;

/** A project's files, as tabs above the editor. `shown` is the path of the one in the editor. */
export function FileBar({ program, shown }: { program: OpenProgram; shown: Signal<string> }): VNode | null {
  const { draft } = program;
  const entry = entryPathOf(draft);
  const paths = [entry, ...Object.keys(draft.files)];
  if (paths.length === 1) return null;
  const remove = (path: string): void =>
    program.change({
      files: Object.fromEntries(Object.entries(draft.files).filter(([other]) => other !== path)),
    });
  return (
    <div class="program-files row is-quiet" role="group" aria-label={words.code.files}>
      {paths.map((path) => [
        <Button aria-pressed={path === shown.value} onClick={() => (shown.value = path)}>
          {path}
        </Button>,
        path === shown.value && path !== entry && (
          <IconButton icon="close" label={words.code.removeFile(path)} onClick={() => remove(path)} />
        ),
      ])}
    </div>
  );
}

/** What a program is started with: its entry file, its arguments and its input. Each shows only where it matters. */
export function StartingFields({ program }: { program: OpenProgram }): VNode {
  const text = words.code;
  const { draft } = program;
  const { input, arguments: given = '', files } = draft;
  const [entry, source] = [entryPathOf(draft), joinedSource(draft)];
  const entries = [entry, ...Object.keys(files).filter(languageOfPath)].sort();
  return (
    <div class="starting-fields">
      <label class="program-input row about" hidden={entries.length === 1}>
        {text.entryFile}
        <select
          aria-label={text.entryFile}
          value={entry}
          onChange={({ currentTarget }) =>
            program.reopen(enteredAt({ ...draft, path: entry }, currentTarget.value))
          }
        >
          {entries.map((path) => (
            <option value={path}>{path}</option>
          ))}
        </select>
      </label>
      <label class="program-input row about" hidden={given === '' && !readsArguments(source)}>
        {text.arguments}
        <input
          type="text"
          spellcheck={false}
          value={given}
          onInput={({ currentTarget }) => program.change({ arguments: currentTarget.value })}
        />
      </label>
      <label class="program-input is-whole row about" hidden={input === '' && !READS_INPUT.test(source)}>
        {text.input}
        <textarea
          rows={2}
          spellcheck={false}
          placeholder={text.inputHint}
          value={input}
          onInput={({ currentTarget }) => program.change({ input: currentTarget.value })}
        />
      </label>
    </div>
  );
}
