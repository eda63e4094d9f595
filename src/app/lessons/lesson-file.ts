import { unpackText } from '../../formats/json/packed.ts';
import { LANGUAGES, type Language } from '../../messages/languages.ts';
import { InputError, type Message, message, quote, reasonOf } from '../../messages/message.ts';
import { isLinkKey, readLink } from '../document/link.ts';
import { SETTING_NAMES, type SettingName } from '../document/settings.ts';

// A lesson is lines of `key: value`. The manual's page on lessons describes them.

/** A text as it was written, and its translations. */
export type Words = { text: string } & Partial<Record<Language, string>>;

export interface Option {
  readonly words: Words;
  readonly isRight: boolean;
  why?: Words;
}

export type Task =
  | { readonly kind: 'choose'; readonly options: Option[] }
  | { readonly kind: 'predict'; readonly count: number }
  | { readonly kind: 'change'; readonly key: SettingName }
  | { readonly kind: 'reach'; readonly step: Step }
  | { readonly kind: 'verdict'; readonly grade: (typeof GRADES)[number] };

const GRADES = ['right', 'legal', 'wrong'] as const;

type Step = number | 'end';

export interface Beat {
  readonly line: number;
  readonly words: Words;
  /** The link keys of this beat, on top of those of the beats before it. */
  readonly keys: URLSearchParams;
  /** Whether the beat has a link or a program of its own. */
  setsPage: boolean;
  playsTo?: Step;
  program?: string;
  task?: Task;
  /** Claims that the project's tests check against the run. */
  readonly checks: string[];
}

export interface Lesson {
  readonly title: Words;
  about?: Words;
  readonly beats: Beat[];
}

interface Entry {
  readonly key: string;
  value: string;
  readonly line: number;
}

/** A number that the words claim of the run, such as `{moves=12}`. The page shows the value. */
export const CLAIM = /\{([\w.-]+)=([^{}]+)\}/g;

export const wordsIn = (words: Words, language: Language): string =>
  (words[language] ?? words.text).replace(CLAIM, '$2');

const KEYS = [
  'lesson',
  'about',
  'say',
  'link',
  'play',
  'program',
  'right',
  'wrong',
  'why',
  'predict',
  'reach',
  'change',
  'verdict',
  'check',
  ...LANGUAGES,
];
const LONGEST_LESSON = 200_000;

function fail(reason: Message, line: number): never {
  throw new InputError({ ...reason, line });
}

/** An indented line goes on with the one above. A program's lines begin with a bar, which keeps their indentation. */
function entriesIn(file: string): Entry[] {
  const entries: Entry[] = [];
  for (const [index, text] of file.split(/\r\n?|\n/).entries()) {
    const [line, last] = [index + 1, entries.at(-1)];
    const [, word = '', value = ''] = /^\s*([a-z]+)\s*[:：](.*)$/is.exec(text) ?? [];
    const key = word.toLowerCase();
    if (last?.key === 'program' && /^\s*\|/.test(text)) last.value += `${text.replace(/^\s*\| ?/, '')}\n`;
    else if (/^\s*(#|$)/.test(text)) continue;
    else if (KEYS.includes(key)) entries.push({ key, value: value.trim(), line });
    else if (last && /^\s/.test(text)) last.value += ` ${text.trim()}`;
    else fail(message('notALessonLine', quote(text), KEYS), line);
  }
  return entries;
}

export function readLesson(file: string): Lesson {
  if (file.length > LONGEST_LESSON) fail(message('lessonTooLong', LONGEST_LESSON), 1);
  const [first, ...entries] = entriesIn(file);
  if (first?.key !== 'lesson')
    fail(message('lessonKeyNeeds', first?.key ?? 'say', 'lesson'), first?.line ?? 1);
  let words: Words | undefined = { text: first.value.trim() };
  const lesson: Lesson = { title: words, beats: [] };
  for (const entry of [first, ...entries]) {
    const { key, line } = entry;
    const value = key === 'program' ? entry.value : entry.value.trim();
    const language = LANGUAGES.find((each) => each === key);
    if (value === '') fail(message('lessonKeyEmpty', key), line);
    if (entry === first) continue;
    if (language) (words ?? fail(message('lessonKeyNeeds', key, 'say'), line))[language] = value;
    else {
      words = ['about', 'say', 'right', 'wrong', 'why'].includes(key) ? { text: value } : undefined;
      if (key === 'about') lesson.about = words;
      else if (key === 'say' && words) lesson.beats.push(beatAfter(lesson.beats.at(-1), words, line));
      else
        addTo(
          lesson.beats.at(-1) ?? fail(message('lessonKeyNeeds', key, 'say'), line),
          { key, value, line },
          words,
        );
    }
  }
  if (lesson.beats.length === 0) fail(message('lessonHasNoBeats'), first.line);
  for (const { task, line } of lesson.beats)
    if (task?.kind === 'choose' && !task.options.some(({ isRight }) => isRight))
      fail(message('noRightAnswer'), line);
  return lesson;
}

/** A new beat begins at the step where the last one ended. */
function beatAfter(last: Beat | undefined, words: Words, line: number): Beat {
  const keys = new URLSearchParams(last?.keys ?? 'seed=lesson&width=12&height=8&step=0');
  const end = last?.task?.kind === 'reach' ? last.task.step : last?.playsTo;
  if (end !== undefined) keys.set('step', String(end));
  return { line, words, keys, setsPage: !last, program: last?.program, checks: [] };
}

function addTo(beat: Beat, { key, value, line }: Entry, words: Words | undefined): void {
  const whole = (least: number): number =>
    /^\d{1,9}$/.test(value) && Number(value) >= least
      ? Number(value)
      : fail(message('notAWholeNumber', key, quote(value), least, 999_999_999), line);
  const step = (): Step => (value === 'end' ? value : whole(0));
  const assign = (task: Task): void => {
    if (beat.task) fail(message('twoTasks'), line);
    beat.task = task;
  };
  if (key === 'link') addLink(beat, value, line);
  else if (key === 'play') beat.playsTo = step();
  else if (key === 'program') [beat.program, beat.setsPage] = [value, true];
  else if (key === 'check') beat.checks.push(value);
  else if (key === 'predict') assign({ kind: key, count: whole(1) });
  else if (key === 'reach') assign({ kind: key, step: step() });
  else if (key === 'change')
    assign({
      kind: key,
      key:
        SETTING_NAMES.find((name) => name === value) ??
        fail(message('unknownOption', quote(value), SETTING_NAMES), line),
    });
  else if (key === 'verdict')
    assign({
      kind: key,
      grade:
        GRADES.find((grade) => grade === value) ??
        fail(message('notAChoice', key, quote(value), GRADES), line),
    });
  else if (key === 'why') {
    const option = beat.task?.kind === 'choose' ? beat.task.options.at(-1) : undefined;
    (option ?? fail(message('lessonKeyNeeds', key, 'right'), line)).why = words;
  } else if (words) {
    if (beat.task?.kind !== 'choose') assign({ kind: 'choose', options: [] });
    if (beat.task?.kind === 'choose') beat.task.options.push({ words, isRight: key === 'right' });
  } else fail(message('notALessonLine', quote(`${key}: ${value}`), KEYS.slice(1)), line);
}

/** A link that was copied from the page says everything. Bare keys change only what they name. */
function addLink(beat: Beat, link: string, line: number): void {
  const { keys } = beat;
  const given = new URLSearchParams(link.replace(/^.*?#/, ''));
  if (link.includes('#')) for (const key of [...keys.keys()]) if (key !== 'seed') keys.delete(key);
  if (link.includes('#') && !given.has('step')) keys.set('step', '0');
  for (const [key, value] of given) keys.set(key, value);
  if (!link.includes('=') || given.has('drawing')) fail(message('notALessonLink', quote(link)), line);
  for (const key of given.keys())
    if (!isLinkKey(key)) fail(message('unknownOption', quote(key), SETTING_NAMES), line);
  try {
    for (const packed of [given.get('maze'), given.get('program')]) if (packed) unpackText(packed);
  } catch (error) {
    fail(reasonOf(error), line);
  }
  if (given.has('program')) beat.program = undefined;
  readLink(String(keys), (problem) => fail(problem, line));
  beat.setsPage = true;
}
