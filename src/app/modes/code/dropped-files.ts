import { decodeText } from '../../../formats/text/lines.ts';
import type { Draft } from '../../document/program-store.ts';
import { words } from '../../text/words.ts';
import { type Incoming, isProgramFile, isProgramName } from '../../ui/incoming.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import { showBatch } from './batch-dialog.tsx';
import type { OpenProgram } from './open-program.ts';
import { languageOf } from './source-editor.ts';

const MOST_MEGABYTES = 2;

const withUnixLines = (content: string): string => content.replace(/\r\n?/g, '\n');
const pathOf = (file: File): string => file.webkitRelativePath || file.name;
const folderOf = (path: string): string => path.replace(/[^/]*$/, '');

interface Needs {
  readonly program: OpenProgram;
  readonly toasts: Toasts;
  readonly seed: string;
  /** Whether the last run tried to open a file that it was not given. */
  readonly lacksFile: boolean;
}

/** Opens a dropped or pasted program, a class's programs, or files for the open program. Returns false for anything else. */
export async function takeIn(
  contents: readonly Incoming[],
  { program, toasts, seed, lacksFile }: Needs,
): Promise<boolean> {
  const open = (draft: Draft): void => program.open(draft, program.store.save(draft, undefined));
  const [pasted] = contents.filter((each) => typeof each === 'string');
  if (pasted !== undefined) {
    // A maze as text has neither calls nor assignments.
    if (!/\w\s*[=(]/.test(pasted)) return false;
    const source = withUnixLines(pasted);
    open({ source, language: languageOf(source, program.draft.language), name: '', input: '', files: {} });
    return true;
  }
  const files = contents.filter((each) => typeof each !== 'string');
  const isWanted = lacksFile || files.some(({ name }) => program.draft.source.includes(name));
  if (!isWanted && !files.some(isProgramFile)) return false;
  const texts = await readFiles(files, toasts.warn);
  const drafts = programsAmong(texts);
  if (drafts.length > 1) showBatch(drafts, seed, open);
  else if (drafts.length === 1) open(drafts[0]);
  else if (texts.size > 0) {
    program.change({ files: { ...program.draft.files, ...Object.fromEntries(texts) } });
    toasts.tell(words.code.givenFile([...texts.keys()]));
  }
  return true;
}

/** Returns the text of each file that is small enough, by its path. */
async function readFiles(
  files: readonly File[],
  warn: (problem: string) => void,
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const file of files.toSorted((a, b) => pathOf(a).localeCompare(pathOf(b), 'en', { numeric: true }))) {
    if (file.size > MOST_MEGABYTES * 1e6) warn(words.code.fileTooLarge(pathOf(file), MOST_MEGABYTES));
    else texts.set(pathOf(file), withUnixLines(decodeText(new Uint8Array(await file.arrayBuffer()))));
  }
  return texts;
}

/** Gives each program the data files near it and the programs that it imports. A program that is only imported is left out. */
function programsAmong(texts: ReadonlyMap<string, string>): Draft[] {
  const importsOf = (source: string): string[] =>
    [...source.matchAll(/^\s*(?:from|import)\s+(\w+)/gm)].map(([, name]) => `${name}.py`);
  const drafts = [...texts]
    .filter(([path]) => isProgramName(path))
    .map(([path, source]): Draft => {
      const beside = [...texts].flatMap(([other, content]) => {
        const name = other.slice(folderOf(other).length);
        const isNear = other !== path && path.startsWith(folderOf(other));
        return isNear && (!isProgramName(other) || importsOf(source).includes(name)) ? [[name, content]] : [];
      });
      return {
        name: path,
        source,
        language: /\.py$/i.test(path) ? 'python' : 'javascript',
        input: '',
        files: Object.fromEntries(beside),
      };
    });
  const main = drafts.filter(
    ({ name }) =>
      !drafts.some(
        (other) =>
          folderOf(other.name) === folderOf(name) &&
          Object.hasOwn(other.files, name.slice(folderOf(name).length)),
      ),
  );
  return main.length > 0 ? main : drafts;
}
