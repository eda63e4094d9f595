import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { SavedProgram } from '../../document/program-store.ts';
import { dayAndTime, words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { holding } from '../../ui/dom.ts';
import { IconButton } from '../../ui/icons.tsx';
import { filePicker } from '../../ui/incoming.ts';
import { Revision } from '../../ui/revision.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import { EXAMPLES } from './examples.ts';
import type { Workbench } from './workbench.ts';

const LONGEST_NAME = 80;

/** Advances when another tab has saved a program. */
const otherTabs = new Revision();
addEventListener('storage', () => otherTabs.advance());

interface Props {
  readonly bench: Workbench;
  readonly toasts: Toasts;
  receive(files: File[]): Promise<boolean>;
}

export function ProgramBar({ bench, toasts, receive }: Props): VNode {
  const text = words.code;
  const { program, runs } = bench;
  const { draft, saved, store } = program;
  const picker = useMemo(
    () =>
      filePicker((files) => receive(files).then((isTaken) => isTaken || toasts.warn(text.batch.none)), {
        webkitdirectory: true,
      }),
    [],
  );
  const [isNaming, setNaming] = useState(false);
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
      run: () => program.add(removed),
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
      {isNaming && (
        <input
          type="text"
          aria-label={text.name}
          placeholder={text.untitled}
          maxLength={LONGEST_NAME}
          value={draft.name}
          ref={(field) => field?.focus()}
          onInput={({ currentTarget }) => program.change({ name: currentTarget.value })}
          onKeyDown={({ key }) => ['Enter', 'Escape'].includes(key) && setNaming(false)}
          onBlur={() => setNaming(false)}
        />
      )}
      <select
        hidden={isNaming}
        aria-label={text.choose}
        value={chosen}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {chosen === '' && (
          <option value="">{`${text.languages[draft.language]}: ${draft.name || text.untitled}`}</option>
        )}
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
      {saved && <IconButton icon="pencil" label={text.rename} onClick={() => setNaming(true)} />}
      {saved && <IconButton icon="trash" label={text.remove} onClick={() => remove(saved)} />}
      {bench.classResults.value && <Button onClick={() => bench.showClass()}>{text.batch.reopen}</Button>}
      <Button class="folder-button" onClick={() => picker.click()}>
        {text.openFolder}
      </Button>
      <span hidden ref={holding(picker)} />
    </div>
  );
}

function labelOf({ language, name, savedAt }: SavedProgram): string {
  const when = dayAndTime(savedAt);
  return `${words.code.languages[language]}: ${name || words.code.untitled}, ${when}`;
}
