import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SavedProgram } from '../../document/program-store.ts';
import { dayAndTime, words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { holding } from '../../ui/dom.ts';
import { IconButton } from '../../ui/icons.tsx';
import { filePicker, isProgramFile } from '../../ui/incoming.ts';
import { Revision } from '../../ui/revision.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import { EXAMPLES } from './examples.ts';
import type { OpenProgram } from './open-program.ts';
import type { Workbench } from './workbench.ts';

const READS_INPUT = /\b(input|prompt)\s*\(|stdin|readline['"]|readFileSync\(0/;

/** Advances when another tab has saved a program. */
const otherTabs = new Revision();
addEventListener('storage', () => otherTabs.advance());

interface Props {
  readonly bench: Workbench;
  readonly toasts: Toasts;
  receive(files: File[]): unknown;
}

export function ProgramBar({ bench, toasts, receive }: Props): VNode {
  const text = words.code;
  const { program, runs } = bench;
  const { draft, saved, store } = program;
  const picker = useMemo(
    () =>
      filePicker((files) => (files.some(isProgramFile) ? receive(files) : toasts.warn(text.batch.none)), {
        webkitdirectory: true,
      }),
    [],
  );
  const own = otherTabs.follow(store).list();
  const example = EXAMPLES.findIndex(({ source }) => source === draft.source);
  const chosen = saved?.id ?? (example < 0 ? '' : `example ${example}`);
  const choose = (value: string): void => {
    const stored = store.get(value);
    const wanted = stored ?? EXAMPLES[Number(value.replace('example ', ''))];
    if (wanted && value !== '') program.open(wanted, stored);
  };
  const remove = (removed: SavedProgram): void => {
    store.remove(removed.id);
    program.open(EXAMPLES[0]);
    toasts.tell(text.removed, {
      label: text.undo,
      run: () => program.open(removed, store.save(removed, undefined)),
    });
  };
  return (
    <div class="program-bar row">
      <Button class="is-primary" onClick={() => (runs.isRunning.value ? runs.stop() : bench.run())}>
        {runs.isRunning.value ? text.stop : text.run}
      </Button>
      {program.hasChangedLesson && (
        <Button class="in-lesson" onClick={() => program.restoreLesson()}>
          {words.lessonProgram.restore}
        </Button>
      )}
      <select
        aria-label={text.choose}
        value={chosen}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {chosen === '' && <option value="">{`${text.languages[draft.language]}: ${text.untitled}`}</option>}
        {EXAMPLES.map(({ language, name }, i) => (
          <option value={`example ${i}`}>{`${text.languages[language]}: ${name}`}</option>
        ))}
        {own.length > 0 && (
          <optgroup label={text.saved}>
            {own.map((each) => (
              <option value={each.id}>{labelOf(each)}</option>
            ))}
          </optgroup>
        )}
      </select>
      {saved && <IconButton icon="trash" label={text.remove} onClick={() => remove(saved)} />}
      <Button class="folder-button" onClick={() => picker.click()}>
        {text.openFolder}
      </Button>
      <span hidden ref={holding(picker)} />
    </div>
  );
}

export function GivenToProgram({ program }: { program: OpenProgram }): VNode {
  const text = words.code;
  const { input, source, files } = program.draft;
  const without = (name: string): typeof files =>
    Object.fromEntries(Object.entries(files).filter(([other]) => other !== name));
  return (
    <div>
      <label class="program-input row about" hidden={input === '' && !READS_INPUT.test(source)}>
        {text.input}
        <textarea
          rows={2}
          spellcheck={false}
          placeholder={text.inputHint}
          value={input}
          onInput={({ currentTarget }) => program.change({ input: currentTarget.value })}
        />
      </label>
      <div class="program-files row is-quiet">
        {Object.keys(files).map((name) => (
          <span class="row">
            {name}
            <IconButton
              icon="close"
              label={text.removeFile(name)}
              onClick={() => program.change({ files: without(name) })}
            />
          </span>
        ))}
      </div>
    </div>
  );
}

function labelOf({ language, name, savedAt }: SavedProgram): string {
  const when = dayAndTime(savedAt);
  return `${words.code.languages[language]}: ${name || words.code.untitled}, ${when}`;
}
