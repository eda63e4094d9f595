import { unzipSync } from 'fflate';
import { decodeText } from '../../../formats/text/lines.ts';
import { isPage } from '../../../programs/protocol/sources.ts';
import { isTraceFile } from '../../../programs/trace-file.ts';
import type { Draft } from '../../document/program-store.ts';
import { words } from '../../text/words.ts';
import { type Incoming, isProgramName } from '../../ui/incoming.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import {
  entriesAmong,
  likelyArguments,
  programsAmong,
  projectOf,
  type Texts,
  withoutCommonFolder,
} from './project-files.ts';
import { languageOf } from './source-editor.ts';
import type { Workbench } from './workbench.ts';

const MOST_MEGABYTES = 2;
const MOST_MEGABYTES_UNZIPPED = 64;
/** Hidden files, caches and installed packages are no part of a program. */
const NOT_OWN = /(^|\/)(\.[^/]|(__pycache__|__MACOSX|node_modules|venv|site-packages)\/)/;

const withUnixLines = (content: string): string => content.replace(/\r\n?/g, '\n');
const pathOf = (file: File): string => file.webkitRelativePath || file.name;

/** Opens a dropped or pasted program, a project, a class's programs, or files for the open program. Returns false for anything else. */
export async function takeIn(
  contents: readonly Incoming[],
  bench: Workbench,
  toasts: Toasts,
): Promise<boolean> {
  const { program, runs } = bench;
  const [pasted] = contents.filter((each) => typeof each === 'string');
  if (pasted !== undefined) {
    // A maze as text has neither calls nor assignments.
    if (!/\w\s*[=(]/.test(pasted) || isTraceFile(pasted)) return false;
    const source = withUnixLines(pasted);
    program.add({
      source,
      language: languageOf(source, program.draft.language),
      name: '',
      input: '',
      files: {},
    });
    return true;
  }
  const files = (await Promise.all(contents.filter((each) => typeof each !== 'string').map(unzipped))).flat();
  if (files.length === 1 && isTraceFile(await files[0].slice(0, 100).text())) return false;
  const { source, files: held, arguments: given } = program.draft;
  const isWanted =
    runs.shown.value?.analysis.judgment.findings[0].key === 'needsFile' ||
    files.some(({ name }) => source.includes(name));
  if (!isWanted && !files.some(({ name }) => isProgramName(name) || isPage(name))) return false;

  const dropped = await readFiles(files, toasts.warn);
  const { name: folder, texts } = withoutCommonFolder(dropped);
  const entries = entriesAmong(texts);
  const asProject = (): Draft => projectOf(texts, entries[0], folder || entries[0]);
  if (entries.length > 1) bench.takeClass(programsAmong(texts, entries, folder), asProject());
  else if (entries.length === 1) program.add(asProject());
  else if (dropped.size > 0) {
    const paths = [...dropped.keys()];
    program.change({
      files: { ...held, ...Object.fromEntries(dropped) },
      arguments: given || likelyArguments(source, paths),
    });
    toasts.tell(words.code.givenFile(paths));
  }
  return true;
}

/** The files in a zip, named by their paths. Any other file, and a damaged zip, stays as it is. */
async function unzipped(file: File): Promise<File[]> {
  if (!/\.zip$/i.test(file.name)) return [file];
  let room = MOST_MEGABYTES_UNZIPPED * 1e6;
  try {
    const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter({ name, originalSize }) {
        if (name.endsWith('/') || NOT_OWN.test(name)) return false;
        room -= originalSize;
        return room >= 0;
      },
    });
    const folder = pathOf(file).replace(/\.zip$/i, '');
    const files = Object.entries(entries).map(
      ([path, bytes]) => new File([bytes.slice()], `${folder}/${path.replaceAll('\\', '/')}`),
    );
    return room >= 0 ? files : [file];
  } catch {
    return [file];
  }
}

/** Returns the text of each file that is text and small enough, by its path. */
async function readFiles(files: readonly File[], warn: (problem: string) => void): Promise<Texts> {
  const texts = new Map<string, string>();
  const own = files.filter((file) => !NOT_OWN.test(pathOf(file)));
  for (const file of own.sort((a, b) => pathOf(a).localeCompare(pathOf(b), 'en', { numeric: true }))) {
    if (file.size > MOST_MEGABYTES * 1e6) warn(words.code.fileTooLarge(pathOf(file), MOST_MEGABYTES));
    else if (!/\.(png|jpe?g|gif|bmp|ico|pdf|zip|class|pyc|exe|wav|mp[34]|ttf)$/i.test(file.name))
      texts.set(pathOf(file), withUnixLines(decodeText(new Uint8Array(await file.arrayBuffer()))));
  }
  return texts;
}
